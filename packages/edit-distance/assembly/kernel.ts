// The kernel's entry. `src/program.ts` has the same list, as JavaScript sees it.
import { accepts, offer, trueLimit } from './host'
import { isBeyond, jaroWinklerTo, prepareJaro } from './jaro'
import { editsTo, gapTo, prepareQuery, queryLength } from './myers'
import { outOfOrder } from './order'
import { boundsBetween, signQuery, splat, writeBounds } from './signature'

export { useSet } from './set'
export { writeSignatures } from './signature'

/** The most slots whose bounds are held at once, and the most that wait to be checked. */
const SPAN: i32 = 1 << 18
const BATCH: i32 = 1024

/** Measuring a longer query costs more than asking the collector whether it wants the point. */
const LONGEST_TO_MEASURE_UNASKED: i32 = 32

const ROUNDING: f64 = 1e-12

const NOTHING: i32 = 0
const MEASURE: i32 = 1
const SIFT_BY_JARO: i32 = 2
const SIFT_BY_ORDER: i32 = 3

let slots: usize = 0
let distances: usize = 0
let bounds: usize = 0
/** What follows the signatures. Unless that is `MEASURE`, the host measures what is left. */
let next: i32 = NOTHING

let limit: i32 = 0
let selective: bool = false
let bounded: bool = false

/** `room` holds the slots, four distances, the query's signature, the bounds and Jaro's marks. */
export function aim(query: usize, length: i32, room: usize): void {
  slots = room
  distances = slots + (BATCH + 80) * 4
  const signature = distances + 64
  bounds = signature + 1024
  next = NOTHING
  prepareJaro(bounds + SPAN + 64)
  signQuery(query, length, signature)
}

/** Follows `aim` if the program is to do more than compare signatures. */
export function aimToMeasure(
  query: usize,
  length: i32,
  masks: usize,
  size: usize,
  edge: usize,
  step: i32,
): void {
  next = step
  prepareQuery(query, length, masks, size, edge)
}

export function setCollector(most: i32, isSelective: bool, isBounded: bool): void {
  limit = most
  selective = isSelective
  bounded = isBounded
}

export function scan(from: i32, to: i32): void {
  for (let first = from; first < to; first += SPAN) {
    const count = min(SPAN, to - first)
    writeBounds(first, count, bounds)
    // The lowest bounds go first, and the limit that they leave rules out most of the others.
    for (let least = 0; least <= min(limit, 255);) {
      const most = min(bounded ? least + (least >> 3) : 255, min(limit, 255))
      coverBetween(first, count, least, most)
      least = most + 1
    }
  }
}

/** Covers the first `count` of the slots, up to `BATCH`. Signatures are too scattered to help. */
export function gather(count: i32): void {
  check(count, -1)
}

export function measureOne(slot: i32, most: i32): i32 {
  const gap = gapTo(slot)
  if (gap > most) return gap
  v128.store(slots, i32x4.splat(slot))
  return i32x4.extract_lane(editsTo(slots, most), 0)
}

function coverBetween(first: i32, count: i32, least: i32, most: i32): void {
  const low = splat(least)
  const spread = splat(most - least)
  let waiting = 0
  for (let i = 0; i < count; i += 64) {
    let bits = inline.always(boundsBetween(bounds + i, low, spread))
    if (count - i < 64) bits &= ((<u64>1) << (count - i)) - 1
    for (; bits !== 0; bits &= bits - 1)
      store<i32>(slots + (waiting++ << 2), first + i + <i32>ctz(bits))
    if (waiting < BATCH) continue
    check(waiting, first)
    waiting = 0
  }
  check(waiting, first)
}

/** The bounds start at slot `first`, unless that is −1. */
function check(count: i32, first: i32): void {
  if (next === MEASURE) measure(count)
  else if (next === SIFT_BY_JARO) sift(count, first)
  else {
    for (let i = 0; i < count; i++) {
      const slot = slotAt(i)
      const bound = first < 0 ? 0 : <i32>load<u8>(bounds + slot - first)
      const isSifted = next === SIFT_BY_ORDER && bound <= limit
      offerIfWithin(slot, isSifted ? max(bound, outOfOrder(slot, limit)) : bound)
    }
  }
}

function sift(count: i32, first: i32): void {
  let most = trueLimit() + ROUNDING
  for (let i = 0; i < count; i++) {
    const slot = slotAt(i)
    const unmatched = first < 0 ? 0 : <i32>load<u8>(bounds + slot - first)
    if (inline.always(isBeyond(slot, unmatched, most)) || jaroWinklerTo(slot) > most) continue
    offerIfWithin(slot, 0)
    most = trueLimit() + ROUNDING
  }
}

function measure(count: i32): void {
  const asksFirst = selective && queryLength > LONGEST_TO_MEASURE_UNASKED
  let kept = 0
  for (let i = 0; i < count; i++) {
    const slot = slotAt(i)
    store<i32>(slots + (kept << 2), slot)
    kept += i32(inline.always(gapTo(slot)) <= limit && (!asksFirst || accepts(slot)))
  }
  if (kept === 0) return
  v128.store(slots + (kept << 2), i32x4.splat(slotAt(kept - 1)))
  for (let i = 0; i < kept; i += 4) {
    const four = editsTo(slots + (i << 2), limit)
    if (!v128.any_true(i32x4.le_s(four, i32x4.splat(limit)))) continue
    v128.store(distances, four)
    for (let j = 0; j < min(4, kept - i); j++)
      offerIfWithin(slotAt(i + j), load<i32>(distances + (j << 2)))
  }
}

function offerIfWithin(slot: i32, edits: i32): void {
  if (edits <= limit && (!selective || accepts(slot))) limit = offer(slot, edits)
}

function slotAt(position: i32): i32 {
  return load<i32>(slots + (position << 2))
}
