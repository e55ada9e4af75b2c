// Encodes a point for the screen. Every step is a contraction, rounding aside, so records are never
// farther apart than their points.
//
// A projected level ends in two residuals: the length of what no level so far has covered, and the
// previous level's, which the probing record holds negated so that the old product cancels.
import { compare, NO_CUTOFF, PANEL } from './panel'
import { factorToRadius, quantise } from './quantise'
import { padded } from './rows'
import {
  basis,
  basisRecordSize,
  levelWords,
  projected,
  shrinkage,
  unit,
  width,
} from './screen'
import { squaredLengthOf } from './sketch'
import { integers, manyScores } from './workspace'

/** Encodes `doubles`, a point less the origin. An outlier is pulled in to the edge of the range. */
export function encode(record: usize, levels: i32): void {
  quantise(min(unit, factorToRadius()), integers + 4)
  if (projected) project(record, levels)
  else memory.copy(record + 4, integers + 4, width * 2)
  seal(record, levels)
}

/** Writes the negated products of `integers` with the first `count` vectors of the basis. */
export function multiplyByBasis(count: i32): void {
  store<i32>(integers, 0)
  for (let i = 0; i < count; i += PANEL) {
    const panel = basis + i * basisRecordSize
    compare(integers, panel, 1, 1 + padded / 2, NO_CUTOFF, manyScores + (i << 2))
  }
}

function project(record: usize, levels: i32): void {
  multiplyByBasis(levels * width)
  const factor = load<f64>(shrinkage)
  let rest = <f64>squaredLengthOf(integers + 4)
  let product = manyScores
  let previous: i16 = 0
  for (let level = 0; level < levels; level++) {
    const out = coordinatesOf(record, level)
    for (let i = 0; i < width; i++) {
      const coordinate = <f64>load<i32>(product) * factor
      rest -= coordinate * coordinate
      store<i16>(out + (i << 1), <i16>nearest(coordinate))
      product += 4
    }
    const residual = <i16>nearest(sqrt(abs(rest)))
    store<i16>(out + (width << 1), residual)
    store<i16>(out + (width << 1), previous, 2)
    previous = residual
  }
}

/** Fills in each level's first word, so that those so far sum to half the squared length so far. */
export function seal(record: usize, levels: i32): void {
  let covered = 0
  let previousHalf = 0
  for (let level = 0; level < levels; level++) {
    const coordinates = coordinatesOf(record, level)
    for (let i = 0; i < width; i++) {
      const value = <i32>load<i16>(coordinates + (i << 1))
      covered += value * value
    }
    const residual = projected ? <i32>load<i16>(coordinates + (width << 1)) : 0
    const half = (covered + residual * residual) >> 1
    store<i32>(coordinates - 4, half - previousHalf)
    previousHalf = half
  }
}

/** Turns a stored record into one that can be compared with panels. */
export function makeProbe(record: usize, levels: i32): void {
  for (let level = 1; level < levels; level++) {
    const previous = coordinatesOf(record, level) + (width << 1) + 2
    store<i16>(previous, -load<i16>(previous))
  }
}

function coordinatesOf(record: usize, level: i32): usize {
  return record + level * levelWords * 4 + 4
}
