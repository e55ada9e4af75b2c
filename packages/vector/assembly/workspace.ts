// This thread's temporary arrays.
import { aligned } from './lanes'
import { padded } from './rows'

/** The most candidates that are checked in one go. */
export const BATCH: i32 = 2048
export const MOST_QUERIES: i32 = 512
/** The points that are projected together. */
export const STAGED: i32 = 8

/** int32 slots: a batch of them, and four with room for their distances. `listRange` runs over into those. */
export let slots: usize = 0
export let fourSlots: usize = 0
/** Four bytes for each of `slots`. */
export let products: usize = 0
/** Eight bytes for each of `slots`. */
export let estimates: usize = 0
export let margins: usize = 0
export let keys: usize = 0
/** Lists of probes: all of them, those at a panel, and those that got through it. */
export let everyone: usize = 0
export let visitors: usize = 0
export let passed: usize = 0
/** A word for each query, or two for each range of `scanRanges`. */
export let marks: usize = 0
/** Room for one vector in float64, and for one in int16. */
export let doubles: usize = 0
export let integers: usize = 0
/** Room for one embedded or normalised point, in float64. */
export let converted: usize = 0
/** `STAGED` probes of one level, each with all of a point's coordinates. */
export let staged: usize = 0
export let stagedSize: usize = 0
/** The rest, for a group of queries or for a step of the build. */
export let spare: usize = 0
export let spareSize: usize = 0

export function useWorkspace(address: usize, size: usize): void {
  const list: usize = MOST_QUERIES * 4 + 64
  slots = address
  fourSlots = slots + BATCH * 4
  products = fourSlots + 64
  estimates = products + BATCH * 4
  margins = estimates + BATCH * 8 + 64
  keys = margins + BATCH * 8 + 64
  everyone = keys + BATCH * 8
  visitors = everyone + list
  passed = visitors + list
  marks = passed + list
  doubles = marks + list
  converted = doubles + padded * 8
  integers = converted + padded * 8
  staged = aligned(integers + padded * 2)
  stagedSize = aligned(128 + padded * 2)
  spare = staged + STAGED * stagedSize
  spareSize = address + size - spare
}

export function itemAt(list: usize, position: i32): usize {
  return load<usize>(list + (position << 2))
}

export function setItem(list: usize, position: i32, item: usize): void {
  store<usize>(list + (position << 2), item)
}
