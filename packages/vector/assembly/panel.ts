// The inner loop of the screen.
//
// A record is a list of levels, each of the same number of 32-bit words: minus a share of
// half the squared length, then pairs of int16 coordinates. A panel is 16 records interleaved word by word.
// The score of two records is the sum of their halves less their product, which is at most half
// their squared distance and within 1 of it.
//
// A probe is a record on its way past panels. It is preceded by its cutoff and by 16 sums, each of
// which is its product with one of the panel's records less that record's half. Each level of a
// probe starts with its whole half so far, not with minus a share.
import { bitsOfFour } from './lanes'

export const PANEL: i32 = 16

/** No score is above this. */
export const NO_CUTOFF: i32 = 2_100_000_000

/** Where the halves are 0, and so a score is minus a product, no score is below this. */
export const NO_SCORE: i32 = -1_100_000_000

/** Offsets into a probe. */
export const CUTOFF: usize = 64
export const RECORD: usize = 68

/**
 * Takes a list of probes through a panel's levels. Lists in `out`, and counts, those that had a
 * score within their cutoff at every level.
 */
export function compare(
  probes: usize,
  count: i32,
  panel: usize,
  levels: i32,
  words: i32,
  out: usize,
): i32 {
  let left = advance(probes, count, panel, 0, words, out)
  for (let level = 1; level < levels && left > 0; level++) {
    left = advance(out, left, panel, (level * words) << 2, words, out)
  }
  return left
}

/** One level, for two probes at a time: a tile of eight sums, which just fits the registers. */
function advance(
  probes: usize,
  count: i32,
  panel: usize,
  level: usize,
  words: i32,
  out: usize,
): i32 {
  const start = panel + level * PANEL
  const end = start + words * PANEL * 4
  const last = probes + ((count - 1) << 2)
  let kept = out
  for (let at = probes; at <= last; at += 8) {
    const p = load<usize>(at)
    const q = load<usize>(min(at + 4, last))
    let p0 = v128.load(start)
    let p1 = v128.load(start, 16)
    let p2 = v128.load(start, 32)
    let p3 = v128.load(start, 48)
    let q0 = p0
    let q1 = p1
    let q2 = p2
    let q3 = p3
    if (level > 0) {
      p0 = i32x4.add(p0, v128.load(p))
      p1 = i32x4.add(p1, v128.load(p, 16))
      p2 = i32x4.add(p2, v128.load(p, 32))
      p3 = i32x4.add(p3, v128.load(p, 48))
      q0 = i32x4.add(q0, v128.load(q))
      q1 = i32x4.add(q1, v128.load(q, 16))
      q2 = i32x4.add(q2, v128.load(q, 32))
      q3 = i32x4.add(q3, v128.load(q, 48))
    }
    let fromP = p + level
    let fromQ = q + level
    let row = start + PANEL * 4
    do {
      const pairOfP = v128.load32_splat(fromP, RECORD + 4)
      const pairOfQ = v128.load32_splat(fromQ, RECORD + 4)
      const x0 = v128.load(row)
      const x1 = v128.load(row, 16)
      const x2 = v128.load(row, 32)
      const x3 = v128.load(row, 48)
      p0 = i32x4.add(p0, i32x4.dot_i16x8_s(pairOfP, x0))
      q0 = i32x4.add(q0, i32x4.dot_i16x8_s(pairOfQ, x0))
      p1 = i32x4.add(p1, i32x4.dot_i16x8_s(pairOfP, x1))
      q1 = i32x4.add(q1, i32x4.dot_i16x8_s(pairOfQ, x1))
      p2 = i32x4.add(p2, i32x4.dot_i16x8_s(pairOfP, x2))
      q2 = i32x4.add(q2, i32x4.dot_i16x8_s(pairOfQ, x2))
      p3 = i32x4.add(p3, i32x4.dot_i16x8_s(pairOfP, x3))
      q3 = i32x4.add(q3, i32x4.dot_i16x8_s(pairOfQ, x3))
      fromP += 4
      fromQ += 4
      row += PANEL * 4
    } while (row < end)
    const keepP = inline.always(settle(p, level, p0, p1, p2, p3))
    const keepQ = inline.always(settle(q, level, q0, q1, q2, q3))
    // Listing every probe, and advancing past those that stay, leaves no branch to mispredict.
    store<usize>(kept, p)
    kept += keepP << 2
    store<usize>(kept, q)
    kept += (keepQ & i32(p !== q)) << 2
  }
  return <i32>(kept - out) >> 2
}

/** Stores a probe's sums, and returns 1 if any score is within its cutoff. */
function settle(probe: usize, level: usize, a: v128, b: v128, c: v128, d: v128): i32 {
  v128.store(probe, a)
  v128.store(probe, b, 16)
  v128.store(probe, c, 32)
  v128.store(probe, d, 48)
  const best = i32x4.max_s(i32x4.max_s(a, b), i32x4.max_s(c, d))
  const score = i32x4.sub(v128.load32_splat(probe + level, RECORD), best)
  return i32(i32x4.bitmask(i32x4.gt_s(score, v128.load32_splat(probe, CUTOFF))) !== 15)
}

/** Half the squared length of a probe's first `levels` levels. */
export function halfOf(probe: usize, levels: i32, words: i32): i32 {
  return load<i32>(probe + (((levels - 1) * words) << 2), RECORD)
}

/** One bit for each of a probe's scores that is within its cutoff. */
export function lanesWithin(probe: usize, half: i32): u32 {
  const below = i32x4.splat(half - load<i32>(probe, CUTOFF) - 1)
  return bitsOfFour(
    i32x4.gt_s(v128.load(probe), below),
    i32x4.gt_s(v128.load(probe, 16), below),
    i32x4.gt_s(v128.load(probe, 32), below),
    i32x4.gt_s(v128.load(probe, 48), below),
  )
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
