// Encodes points for the screen. Every step is a contraction, rounding aside, so records are never
// farther apart than their points.
//
// A projected level ends in two residuals: the length of what no level so far has covered, and the
// previous level's, which a probe holds negated so that the old product cancels.
import { sumOfDoubles, sumOfIntegers } from './lanes'
import { CUTOFF, compare, NO_CUTOFF, PANEL, RECORD } from './panel'
import { squaredLengthOf, storeRounded } from './quantise'
import { padded } from './rows'
import { basis, basisRecordSize, levelWords, projected, shrinkage, width } from './screen'
import { passed, setItem, staged, stagedSize, visitors } from './workspace'

/** Where a staged probe keeps the squared length that is still to be covered: past its last word. */
function restOf(probe: usize): usize {
  return probe + stagedSize - 8
}

/** Readies a place among the staged points, and returns where its int16 coordinates go. */
export function openStage(place: i32): usize {
  const probe = staged + place * stagedSize
  store<i32>(probe, NO_CUTOFF, CUTOFF)
  store<i32>(probe, 0, RECORD)
  setItem(visitors, place, probe)
  return probe + RECORD + 4
}

/** Leaves the staged points' products with one level's basis vectors in their sums. */
export function multiplyByBasis(count: i32, level: i32): void {
  compare(visitors, count, basis + level * PANEL * basisRecordSize, 1, 1 + padded / 2, passed)
}

/** Writes the records of the staged points, `step` bytes apart. */
export function encodeStaged(count: i32, levels: i32, records: usize, step: usize): void {
  for (let place = 0; place < count && projected; place++) {
    const probe = staged + place * stagedSize
    store<f64>(restOf(probe), <f64>squaredLengthOf(probe + RECORD + 4, padded))
  }
  for (let level = 0; level < levels; level++) {
    if (projected) multiplyByBasis(count, level)
    for (let place = 0; place < count; place++) {
      const probe = staged + place * stagedSize
      const out = coordinatesOf(records + place * step, level)
      if (projected) writeLevel(probe, out, level)
      else memory.copy(out, probe + RECORD + 4, width * 2)
    }
  }
  for (let place = 0; place < count; place++) seal(records + place * step, levels)
}

function writeLevel(probe: usize, out: usize, level: i32): void {
  const factor = f64x2.splat(load<f64>(shrinkage))
  let covered = f64x2.splat(0)
  for (let i = 0; i < PANEL; i += 4) {
    const low = f64x2.mul(f64x2.convert_low_i32x4_s(v128.load64_zero(probe + (i << 2))), factor)
    const high = f64x2.mul(f64x2.convert_low_i32x4_s(v128.load64_zero(probe + (i << 2), 8)), factor)
    covered = f64x2.add(covered, f64x2.add(f64x2.mul(low, low), f64x2.mul(high, high)))
    inline.always(storeRounded(out + (i << 1), low, high))
  }
  const rest = load<f64>(restOf(probe)) - sumOfDoubles(covered)
  store<f64>(restOf(probe), rest)
  const residuals = out + PANEL * 2
  store<i16>(residuals, <i16>nearest(sqrt(abs(rest))))
  store<i16>(residuals, level > 0 ? load<i16>(residuals - levelWords * 4) : 0, 2)
}

/** Fills in each level's first word, so that those so far sum to minus half the squared length so far. */
export function seal(record: usize, levels: i32): void {
  let covered = 0
  let previousHalf = 0
  for (let level = 0; level < levels; level++) {
    const coordinates = coordinatesOf(record, level)
    let squares = i32x4.splat(0)
    const end = coordinates + width * 2
    let at = coordinates
    for (; at + 16 <= end; at += 16) {
      const eight = v128.load(at)
      squares = i32x4.add(squares, i32x4.dot_i16x8_s(eight, eight))
    }
    for (; at < end; at += 4) {
      const pair = v128.load32_zero(at)
      squares = i32x4.add(squares, i32x4.dot_i16x8_s(pair, pair))
    }
    covered += inline.always(sumOfIntegers(squares))
    const residual = projected ? <i32>load<i16>(coordinates + width * 2) : 0
    const half = (covered + residual * residual) >> 1
    store<i32>(coordinates - 4, previousHalf - half)
    previousHalf = half
  }
}

/** Turns the sealed record in a probe into the form that `compare` needs. */
export function makeProbe(probe: usize, levels: i32): void {
  store<i32>(probe, NO_CUTOFF, CUTOFF)
  let half = 0
  for (let level = 0; level < levels; level++) {
    const coordinates = coordinatesOf(probe + RECORD, level)
    half -= load<i32>(coordinates - 4)
    store<i32>(coordinates - 4, half)
    if (level === 0) continue
    const previous = coordinates + width * 2 + 2
    store<i16>(previous, -load<i16>(previous))
  }
}

function coordinatesOf(record: usize, level: i32): usize {
  return record + level * levelWords * 4 + 4
}
