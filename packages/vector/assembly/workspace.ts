// This thread's temporary arrays.
import { aligned } from './lanes'
import { padded } from './rows'

/** The most candidates that are checked in one go. */
export const BATCH: i32 = 2048

/** int32 slots. */
export let slots: usize = 0
/** A float64 for each of `slots`. */
export let estimates: usize = 0
export let margins: usize = 0
export let keys: usize = 0
/** The int32 results of comparing with panels: room for eight, and for one. */
export let manyScores: usize = 0
export let scores: usize = 0
/** One point as float64, and as int16 after a zero word. */
export let doubles: usize = 0
export let integers: usize = 0
/** The rest, for a group of queries or for a step of the build. */
export let spare: usize = 0
export let spareSize: usize = 0

export function useWorkspace(address: usize, size: usize): void {
  slots = address
  estimates = slots + BATCH * 4 + 64
  margins = estimates + BATCH * 8 + 64
  keys = margins + BATCH * 8 + 64
  manyScores = keys + BATCH * 8
  scores = manyScores + 1024
  doubles = scores + 128
  integers = doubles + padded * 8
  spare = aligned(integers + 4 + padded * 2)
  spareSize = address + size - spare
}
