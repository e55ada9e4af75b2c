// A search through the screen.
import { scorePivots } from './build'
import { accepts } from './host'
import { payloadAt, rankAt, selectSmallest, storeKey } from './keys'
import { lowBits } from './lanes'
import { compare, lanesWithin, NO_CUTOFF, PANEL } from './panel'
import { centre } from './quantise'
import { ENOUGH_PENDING, Query, queryAt } from './query'
import { encode, makeProbe } from './record'
import { rowCount } from './rows'
import {
  centres,
  gapsAt,
  guideLevels,
  guideSize,
  leafAt,
  leafCount,
  levels,
  levelWords,
  order,
  origin,
  regionCount,
  regionLeaves,
  slack,
  unit,
} from './screen'
import { ROUNDING_ROOM, tighten, verify } from './verify'
import { BATCH, keys, manyScores, scores, slots } from './workspace'

/** The fewest leaves that are tried for a first limit. */
const LEAST_SEED_LEAVES: i32 = 24

/** The region nearest to a query. Queries that share one visit much the same memory. */
export function locate(position: i32): i32 {
  const query = queryAt(position)
  encodeQuery(query, guideLevels)
  return query.region
}

/** Encodes a query, and gives it a first limit from the regions nearest to it. */
export function begin(position: i32): void {
  const query = queryAt(position)
  encodeQuery(query, levels)
  if (query.k <= BATCH / 2) seed(query)
}

/** Passes each of the first `count` queries over one block, which so stays in cache. */
export function sweep(block: i32, count: i32): void {
  for (let position = 0; position < count; position++) sweepOne(queryAt(position), block)
}

export function finish(position: i32): void {
  flush(queryAt(position))
}

/** Leaves the scores of the pivots in `manyScores`. */
function encodeQuery(query: Query, levelCount: i32): void {
  centre<f64>(query.values, origin)
  encode(query.record, levelCount)
  makeProbe(query.record, levelCount)
  scorePivots(query.record)
  query.region = nearestRegion()
  query.pivotScore = load<i32>(manyScores + (query.region << 2))
}

function nearestRegion(): i32 {
  let nearest = 0
  let least = i32.MAX_VALUE
  for (let region = 0; region < regionCount; region++) {
    const score = load<i32>(manyScores + (region << 2))
    if (score < least) {
      least = score
      nearest = region
    }
  }
  return nearest
}

/** Offers nothing, so the sweep need not remember which points were tried. */
function seed(query: Query): void {
  const wanted = query.k + query.k / 2 + 1
  let budget = min(max(max(LEAST_SEED_LEAVES, min(regionLeaves, leafCount / 64)), query.k), leafCount)
  let cutoff = cutoffFor(reachOf(query))
  let count = 0
  while (budget > 0) {
    const region = nearestRegion()
    store<i32>(manyScores + (region << 2), i32.MAX_VALUE)
    const first = region * regionLeaves
    const end = min(first + min(regionLeaves, budget), leafCount)
    budget -= end - first
    for (let leaf = first; leaf < end; leaf++) {
      for (let lanes = survivors(query, leaf, cutoff); lanes !== 0; lanes &= lanes - 1) {
        const lane = <i32>ctz(lanes)
        const slot = payloadAt(order, leaf * PANEL + lane)
        if (query.selective && !accepts(query.position, slot)) continue
        storeKey(keys, count++, load<i32>(scores + (lane << 2)), slot)
      }
      if (count < wanted + wanted / 4 + 8) continue
      selectSmallest(keys, count, wanted)
      count = wanted
      cutoff = rankAt(keys, wanted - 1)
    }
  }
  if (count < query.k) return
  for (let i = 0; i < count; i++) store<i32>(slots + (i << 2), payloadAt(keys, i))
  tighten(query, slots, count)
}

function sweepOne(query: Query, block: i32): void {
  const reach = reachOf(query)
  let cutoff = cutoffFor(reach)
  for (let open = openLeaves(query, block, reach); open !== 0; open &= open - 1) {
    const leaf = block * PANEL + <i32>ctz(open)
    let lanes = inline.always(survivors(query, leaf, cutoff))
    if (lanes === 0) continue
    for (; lanes !== 0; lanes &= lanes - 1) {
      const slot = payloadAt(order, leaf * PANEL + <i32>ctz(lanes))
      store<i32>(query.pending + (query.pendingCount++ << 2), slot)
    }
    if (query.pendingCount < ENOUGH_PENDING) continue
    flush(query)
    cutoff = cutoffFor(reachOf(query))
  }
}

/** One bit for each leaf of a block that its gap from the query's pivot does not rule out. */
function openLeaves(query: Query, block: i32, reach: f64): u32 {
  const panel = centres + block * PANEL * guideSize
  compare(query.record, panel, guideLevels, levelWords, NO_CUTOFF, scores)
  const gaps = gapsAt(query.region, block)
  const pivotScore = i32x4.splat(query.pivotScore)
  const reaches = f32x4.splat(<f32>reach)
  let open: u32 = 0
  for (let lane = 0; lane < PANEL; lane += 4) {
    const at = lane << 2
    const own = i32x4.shr_s(i32x4.sub(pivotScore, v128.load(scores + at)), 1)
    const climb = f32x4.convert_i32x4_s(i32x4.sub(v128.load(gaps + at), own))
    const most = f32x4.mul(reaches, v128.load(gaps + at, PANEL * 4))
    open |= i32x4.bitmask(f32x4.le(climb, most)) << lane
  }
  return open & lowBits(leafCount - block * PANEL)
}

/** One bit for each point of a leaf whose score is within the cutoff. The scores are kept. */
function survivors(query: Query, leaf: i32, cutoff: i32): u32 {
  if (!compare(query.record, leafAt(leaf), levels, levelWords, cutoff, scores)) return 0
  return lanesWithin(scores, cutoff) & lowBits(rowCount - leaf * PANEL)
}

function flush(query: Query): void {
  verify(query, query.pending, query.pendingCount)
  query.pendingCount = 0
}

/** How far from the query's record that of a point within the limit can be. */
function reachOf(query: Query): f64 {
  return query.limit * unit * ROUNDING_ROOM + slack
}

function cutoffFor(reach: f64): i32 {
  return <i32>min((reach * reach) / 2, <f64>NO_CUTOFF)
}
