// A search through the screen, for a group of queries. Each panel is visited once, by all the
// queries that need it.
import { frame, unit } from './frame'
import { openLeaves } from './gaps'
import { bound, exact, PRODUCT } from './geometry'
import { accepts, offer } from './host'
import { payloadAt, rankAt, selectSmallest, storeKey } from './keys'
import { largestOfIntegers, lowBits } from './lanes'
import { CUTOFF, compare, halfOf, lanesWithin, NO_CUTOFF, NO_SCORE, PANEL, RECORD } from './panel'
import { RADIUS } from './quantise'
import { patience, probeOf, Query, queryAt, queryOf, valueSize } from './query'
import { encodeStaged, makeProbe, openStage } from './record'
import { rowCount } from './rows'
import {
  centresOf,
  flat,
  guideLevels,
  guideSize,
  LEAF,
  leafCount,
  levels,
  levelWords,
  order,
  panelAt,
  pivots,
  regionCount,
  regionLeaves,
  slack,
  width,
} from './screen'
import { sketched } from './sketch'
import { ROUNDING_ROOM, tighten, verify } from './verify'
import {
  BATCH,
  everyone,
  itemAt,
  marks,
  passed,
  STAGED,
  setItem,
  slots,
  visitors,
} from './workspace'

/** The fewest leaves that are tried for a first limit. */
const LEAST_SEED_LEAVES: i32 = 32

/** With these, the last score that is kept is rarely within rounding of the k-th. */
const SPARE_GUESSES: i32 = 6

const NO_REGION: usize = usize.MAX_VALUE

/** Encodes the first `count` queries, wholly or just enough to find the region of each. */
export function locate(count: i32, wholly: bool): void {
  if (bound === PRODUCT) {
    for (let i = 0; i < count; i++) makeProductProbe(queryAt(i))
    return
  }
  const levelCount = wholly ? levels : guideLevels
  const step = changetype<usize>(queryAt(1)) - changetype<usize>(queryAt(0))
  for (let first = 0; first < count; first += STAGED) {
    const size = min(STAGED, count - first)
    for (let place = 0; place < size; place++) {
      frame(queryAt(first + place).values, valueSize, openStage(place))
    }
    encodeStaged(size, levelCount, probeOf(queryAt(first)) + RECORD, step)
  }
  for (let i = 0; i < count; i++) makeProbe(itemAt(everyone, i), levelCount)
  if (flat) return
  for (let first = 0; first < regionCount; first += PANEL) {
    compare(everyone, count, pivots + first * guideSize, guideLevels, levelWords, passed)
    for (let i = 0; i < count; i++) {
      const query = queryAt(i)
      for (let at = 0; at < PANEL * 4; at += 16) {
        v128.store(query.pivotSums + (first << 2) + at, v128.load(probeOf(query) + at))
      }
    }
  }
  for (let i = 0; i < count; i++) {
    const query = queryAt(i)
    query.region = nearestRegion(query)
    query.regionSum = load<i32>(query.pivotSums + (query.region << 2))
  }
}

/** A half of 0, and the coordinates that the query's sketch already has. */
function makeProductProbe(query: Query): void {
  store<i32>(probeOf(query), 0, RECORD)
  memory.copy(probeOf(query) + RECORD + 4, query.sketch, width * 2)
}

export function regionOf(position: i32): i32 {
  return queryAt(position).region
}

/**
 * Gives each query a first limit from the regions nearest to it. The sweep does not know which
 * points were tried, so where only the host can measure them it must pass over a second offer.
 */
export function seed(count: i32, k: i32): void {
  for (let i = 0; i < count; i++) followLimit(queryAt(i))
  if (k > BATCH / 2) return
  const budget = max(max(LEAST_SEED_LEAVES, min(regionLeaves, leafCount / 64)), k)
  for (let tried = 0; tried < min(budget, leafCount / 4); tried += regionLeaves) {
    seedFromNextRegions(count, min(regionLeaves, budget - tried))
  }
  for (let i = 0; i < count; i++) {
    const query = queryAt(i)
    keepBest(query)
    if (!exact) finish(i)
    const found = takePending(query)
    if (found >= query.k) tighten(query, slots, found)
    // Asking costs about a quarter of what ruling a point out does.
    query.asksLast = exact && query.leniency > 0
    followLimit(query)
  }
}

/**
 * Takes the queries past every panel of a flat screen. Where the host measures, a first pass guesses
 * each cutoff from the best scores so far, and only a query whose guess was too low goes again.
 */
export function sweepFlat(count: i32, k: i32): void {
  const guesses = !exact && k <= BATCH / 2
  for (let i = 0; i < count; i++) followLimit(queryAt(i))
  for (let leaf = 0; leaf < leafCount && guesses; leaf++) visit(leaf, everyone, count, true)
  let unsure = 0
  for (let i = 0; i < count; i++) {
    const query = queryAt(i)
    const guess = load<i32>(probeOf(query), CUTOFF)
    const keptAll = query.pendingCount <= query.k
    finish(i)
    followLimit(query)
    if (!guesses || (!keptAll && query.cutoff >= guess)) setItem(visitors, unsure++, probeOf(query))
  }
  for (let leaf = 0; leaf < leafCount && unsure > 0; leaf++) visit(leaf, visitors, unsure, false)
}

export function sweep(block: i32, count: i32): void {
  // The centres are not points, so no cutoff applies to them.
  for (let i = 0; i < count; i++) store<i32>(itemAt(everyone, i), NO_CUTOFF, CUTOFF)
  compare(everyone, count, centresOf(block), guideLevels, levelWords, passed)
  let wanted: u32 = 0
  for (let i = 0; i < count; i++) {
    const query = queryOf(itemAt(everyone, i))
    const open = openLeaves(query, block)
    store<i32>(probeOf(query), query.cutoff, CUTOFF)
    setItem(marks, i, open)
    wanted |= open
  }
  for (wanted &= lowBits(leafCount - block * PANEL); wanted !== 0; wanted &= wanted - 1) {
    const lane = ctz(wanted)
    let visitorCount = 0
    for (let i = 0; i < count; i++) {
      setItem(visitors, visitorCount, itemAt(everyone, i))
      visitorCount += (<u32>itemAt(marks, i) >> lane) & 1
    }
    visit(block * PANEL + lane, visitors, visitorCount, false)
  }
}

export function finish(position: i32): void {
  const query = queryAt(position)
  // A flat screen's scores are finer than the sketches.
  if (!exact && (flat || !sketched)) offerPending(query)
  else verify(query, slots, takePending(query), true)
}

function offerPending(query: Query): void {
  const count = query.pendingCount
  if (count > query.k) selectSmallest(query.pending, count, query.k)
  for (let i = 0; i < count; i++) {
    if (rankAt(query.pending, i) > query.cutoff) continue
    query.limit = offer(query.position, payloadAt(query.pending, i), 0)
    followLimit(query)
  }
  query.pendingCount = 0
}

function nearestRegion(query: Query): i32 {
  const start = query.pivotSums
  const end = start + (regionCount << 2)
  let most = i32x4.splat(i32.MIN_VALUE)
  v128.store(end, most)
  for (let at = start; at < end; at += 16) most = i32x4.max_s(most, v128.load(at))
  const best = i32x4.splat(largestOfIntegers(most))
  let at = start
  while (!v128.any_true(i32x4.eq(best, v128.load(at)))) at += 16
  return (<i32>(at - start) >> 2) + ctz(i32x4.bitmask(i32x4.eq(best, v128.load(at))))
}

/** Takes each query through the first `leaves` of the nearest region that it has not tried. */
function seedFromNextRegions(count: i32, leaves: i32): void {
  for (let i = 0; i < count; i++) {
    const query = queryAt(i)
    const region = nearestRegion(query)
    store<i32>(query.pivotSums + (region << 2), i32.MIN_VALUE)
    setItem(marks, i, region)
  }
  for (let first = 0; first < count; first++) {
    const region = itemAt(marks, first)
    if (region === NO_REGION) continue
    let visitorCount = 0
    for (let i = first; i < count; i++) {
      if (itemAt(marks, i) !== region) continue
      setItem(visitors, visitorCount++, itemAt(everyone, i))
      setItem(marks, i, NO_REGION)
    }
    const start = <i32>region * regionLeaves
    for (let leaf = start; leaf < min(start + leaves, leafCount); leaf++) {
      visit(leaf, visitors, visitorCount, true)
    }
  }
}

function visit(leaf: i32, probes: usize, visitorCount: i32, seeding: bool): void {
  for (let first = leaf * LEAF; first < min((leaf + 1) * LEAF, rowCount); first += PANEL) {
    const count = compare(probes, visitorCount, panelAt(first), levels, levelWords, passed)
    for (let i = 0; i < count; i++) {
      const query = queryOf(itemAt(passed, i))
      addPending(query, first)
      if (query.pendingCount < patience) continue
      if (seeding) keepBest(query)
      else {
        finish(query.position)
        followLimit(query)
      }
    }
  }
}

/** Adds the survivors of the panel that starts at position `first`. */
function addPending(query: Query, first: i32): void {
  const probe = probeOf(query)
  const half = halfOf(probe, levels, levelWords)
  let lanes = lanesWithin(probe, half) & lowBits(rowCount - first)
  for (; lanes !== 0; lanes &= lanes - 1) {
    const lane = <i32>ctz(lanes)
    const slot = flat ? first + lane : payloadAt(order, first + lane)
    if (query.selective && !query.asksLast) {
      const accepted = accepts(query.position, slot)
      query.leniency += accepted ? 1 : -3
      if (!accepted) continue
    }
    storeKey(query.pending, query.pendingCount++, half - load<i32>(probe + (lane << 2)), slot)
  }
}

/** Scores only estimate distances, so half as many again as `k` are kept. */
function keepBest(query: Query): void {
  const wanted = query.k + query.k / 2 + (flat ? SPARE_GUESSES : 0)
  if (query.pendingCount <= wanted) return
  selectSmallest(query.pending, query.pendingCount, wanted)
  query.pendingCount = wanted
  store<i32>(probeOf(query), rankAt(query.pending, wanted - 1), CUTOFF)
}

/** Moves the pending points to `slots`, and counts them. */
function takePending(query: Query): i32 {
  const count = query.pendingCount
  for (let i = 0; i < count; i++) setItem(slots, i, payloadAt(query.pending, i))
  query.pendingCount = 0
  return count
}

function followLimit(query: Query): void {
  const reach = query.limit * unit * ROUNDING_ROOM + slack
  query.reach = <f32>reach
  let score = (reach * reach) / 2
  if (bound === PRODUCT) {
    score = ((query.limit - query.offset) * unit) / query.scale + slack * (RADIUS + slack)
  }
  query.cutoff = score < NO_CUTOFF ? <i32>max(score, <f64>NO_SCORE) : NO_CUTOFF
  store<i32>(probeOf(query), query.cutoff, CUTOFF)
}
