// The inner loop of the screen.
//
// A record is a list of levels, each of the same number of 32-bit words: half a squared length,
// then pairs of int16 coordinates. A panel is 32 records interleaved word by word. The score of two
// records is the sum of their halves less the product of their coordinates, which is within 1 of
// half their squared distance, and never above it.
import { bitsOfFour } from './lanes'

export const PANEL: i32 = 32

/** No score is above this. */
export const NO_CUTOFF: i32 = 2_100_000_000

/**
 * Writes the scores of a record against a panel. Gives up and returns false after any level at which
 * all 32 are above `cutoff`.
 */
export function compare(
  record: usize,
  panel: usize,
  levels: i32,
  words: i32,
  cutoff: i32,
  out: usize,
): bool {
  let a = i32x4.splat(0)
  let b = a
  let c = a
  let d = a
  let e = a
  let f = a
  let g = a
  let h = a
  let half = 0
  do {
    const end = record + (words << 2)
    half += load<i32>(record)
    a = i32x4.sub(a, v128.load(panel))
    b = i32x4.sub(b, v128.load(panel, 16))
    c = i32x4.sub(c, v128.load(panel, 32))
    d = i32x4.sub(d, v128.load(panel, 48))
    e = i32x4.sub(e, v128.load(panel, 64))
    f = i32x4.sub(f, v128.load(panel, 80))
    g = i32x4.sub(g, v128.load(panel, 96))
    h = i32x4.sub(h, v128.load(panel, 112))
    record += 4
    panel += 128
    do {
      const pair = v128.load32_splat(record)
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(panel)))
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(panel, 16)))
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(panel, 32)))
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(panel, 48)))
      e = i32x4.add(e, i32x4.dot_i16x8_s(pair, v128.load(panel, 64)))
      f = i32x4.add(f, i32x4.dot_i16x8_s(pair, v128.load(panel, 80)))
      g = i32x4.add(g, i32x4.dot_i16x8_s(pair, v128.load(panel, 96)))
      h = i32x4.add(h, i32x4.dot_i16x8_s(pair, v128.load(panel, 112)))
      record += 4
      panel += 128
    } while (record < end)
    const best = i32x4.max_s(
      i32x4.max_s(i32x4.max_s(a, b), i32x4.max_s(c, d)),
      i32x4.max_s(i32x4.max_s(e, f), i32x4.max_s(g, h)),
    )
    if (!v128.any_true(i32x4.gt_s(best, i32x4.splat(half - cutoff - 1)))) return false
  } while (--levels)
  const own = i32x4.splat(half)
  v128.store(out, i32x4.sub(own, a))
  v128.store(out, i32x4.sub(own, b), 16)
  v128.store(out, i32x4.sub(own, c), 32)
  v128.store(out, i32x4.sub(own, d), 48)
  v128.store(out, i32x4.sub(own, e), 64)
  v128.store(out, i32x4.sub(own, f), 80)
  v128.store(out, i32x4.sub(own, g), 96)
  v128.store(out, i32x4.sub(own, h), 112)
  return true
}

/** One bit for each of 32 scores that is at most `cutoff`. */
export function lanesWithin(scores: usize, cutoff: i32): u32 {
  const above = i32x4.splat(cutoff + 1)
  let bits: u32 = 0
  for (let half = 0; half < 2; half++) {
    const at = scores + (half << 6)
    const sixteen = bitsOfFour(
      i32x4.gt_s(above, v128.load(at)),
      i32x4.gt_s(above, v128.load(at, 16)),
      i32x4.gt_s(above, v128.load(at, 32)),
      i32x4.gt_s(above, v128.load(at, 48)),
    )
    bits |= sixteen << (half << 4)
  }
  return bits
}

/** Copies a record of `size` bytes into place `position` of a list of panels. */
export function putRecord(panels: usize, position: i32, record: usize, size: usize): void {
  const lane = laneAt(panels, position, size)
  for (let at: usize = 0; at < size; at += 4) store<i32>(lane + at * PANEL, load<i32>(record + at))
}

export function getRecord(panels: usize, position: i32, record: usize, size: usize): void {
  const lane = laneAt(panels, position, size)
  for (let at: usize = 0; at < size; at += 4) store<i32>(record + at, load<i32>(lane + at * PANEL))
}

function laneAt(panels: usize, position: i32, size: usize): usize {
  return panels + (position & -PANEL) * size + ((position & (PANEL - 1)) << 2)
}

export function panelsFor(records: i32): i32 {
  return (records + PANEL - 1) / PANEL
}
