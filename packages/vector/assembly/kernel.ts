// The Euclidean kernel's entry. `src/program.ts` has the same list, as JavaScript sees it.
import { queryAt } from './query'
import { sketched, sketchQuery } from './sketch'
import { verify } from './verify'
import { BATCH, doubles, slots } from './workspace'

export { encodeRows, measureBasis, measureGaps, packRegions, setBasisVector, sortParts } from './build'
export { dot, multiplyFourRows, orthonormalise, transpose } from './dense'
export { groupCapacity, openQuery, setCollector } from './query'
export { areFinite, useRows } from './rows'
export { addRow, distanceFrom, quantiseRow } from './sample'
export { useNoScreen, useScreen } from './screen'
export { useSketches } from './sketch'
export { arrange, split } from './sort'
export { begin, finish, locate, sweep } from './sweep'
export { useWorkspace } from './workspace'

export function slotsAddress(): usize {
  return slots
}

export function doublesAddress(): usize {
  return doubles
}

/** Call once a query's coordinates are written. */
export function aim(position: i32): void {
  if (sketched) sketchQuery(queryAt(position))
}

export function scan(position: i32, from: i32, to: i32): void {
  for (let first = from; first < to; first += BATCH) {
    const count = min(BATCH, to - first)
    for (let i = 0; i < count; i++) store<i32>(slots + (i << 2), first + i)
    verify(queryAt(position), slots, count)
  }
}

/** Covers the first `count` of the workspace's slots. */
export function gather(position: i32, count: i32): void {
  verify(queryAt(position), slots, count)
}
