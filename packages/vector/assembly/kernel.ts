// The vector kernel's entry. `src/program.ts` has the same list, as JavaScript sees it.

import { measure } from './exact'
import { bound, PRODUCT } from './geometry'
import { encodeQuery } from './grid'
import { accepts } from './host'
import { queryAt, setCollector, widened } from './query'
import { sketched, sketchQuery } from './sketch'
import { verify } from './verify'
import { BATCH, doubles, fourSlots, itemAt, marks, setItem, slots, spare } from './workspace'

export { encodeRows, measureBasis, packRegions, setBasisVector, sortParts } from './build'
export {
  aimAtCode,
  aimCodes,
  blur,
  encodeAimed,
  estimate,
  estimatesAddress,
  project,
  useCodes,
} from './codes'
export { copyMatrix, dot, multiplyFourRows, orthonormalise } from './dense'
export { answerFew, idsAddress } from './few'
export { addToOrigin, distanceFromOrigin, roundOrigin, sampleRow, seenRow, useFrame } from './frame'
export { measureGaps } from './gaps'
export { useGeometry } from './geometry'
export { openQuery, setCollector, useGroup } from './query'
export { areFinite, useRows } from './rows'
export { useNoScreen, useScreen } from './screen'
export { useSketches } from './sketch'
export { arrange, split } from './sort'
export { finish, locate, regionOf, seed, sweep, sweepFlat } from './sweep'
export { useWorkspace } from './workspace'

export function slotsAddress(): usize {
  return slots
}

/** Where the caller puts the ranges for `scanRanges`. */
export function boundsAddress(): usize {
  return marks
}

export function doublesAddress(): usize {
  return doubles
}

export function spareAddress(): usize {
  return spare
}

export function aim(position: i32): void {
  if (bound > PRODUCT) encodeQuery(queryAt(position))
  else if (sketched || bound === PRODUCT) sketchQuery(queryAt(position))
}

export function scan(position: i32, from: i32, to: i32): void {
  cover(position, listRange(position, 0, from, to), false)
}

/** `setCollector` and a scan of `count` ranges for the first query, in one call: a tree makes many. */
export function scanRanges(count: i32, k: i32, limit: f64, selective: bool): void {
  setCollector(0, k, limit, selective)
  let listed = 0
  for (let at = marks; at < marks + (count << 3); at += 8)
    listed = inline.always(listRange(0, listed, load<i32>(at), load<i32>(at, 4)))
  cover(0, listed, false)
}

/** Adds to the `listed` slots, and covers them whenever they fill a batch. Returns how many are left. */
function listRange(position: i32, listed: i32, from: i32, to: i32): i32 {
  const step = i32x4.splat(4)
  // What this writes past the end of the slots falls in `fourSlots`, which is not in use.
  for (let first = from; first < to;) {
    if (listed === BATCH) {
      cover(position, listed, false)
      listed = 0
    }
    const count = min(min(to - first, BATCH - listed), 16)
    let four = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3))
    for (let i = 0; i < 4; i++, four = i32x4.add(four, step))
      v128.store(slots + (listed << 2) + (i << 4), four)
    first += count
    listed += count
  }
  return listed
}

/** Covers the first `count` of the workspace's slots. */
export function gather(position: i32, count: i32): void {
  cover(position, count, true)
}

/** The Euclidean distance from the first query. */
export function measureOne(slot: i32): f64 {
  store<i32>(fourSlots, slot)
  measure(widened(queryAt(0)), fourSlots, 1, fourSlots + 16)
  return load<f64>(fourSlots, 16)
}

function cover(position: i32, count: i32, scattered: bool): void {
  const query = queryAt(position)
  let accepted = query.selective ? 0 : count
  for (let i = accepted; i < count; i++) {
    const slot = itemAt(slots, i)
    if (accepts(position, <i32>slot)) setItem(slots, accepted++, slot)
  }
  verify(query, slots, accepted, scattered)
}
