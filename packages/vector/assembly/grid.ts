// Bounds the lp distances other than the Euclidean, and Hamming's. A point's codes are its
// coordinates on a grid of 256 steps, and clamping them to its edges moves no two points apart.
// For a count, a code is a hash instead. A row of bytes is its own codes.
import { origin, unit } from './frame'
import { bound, COUNT, MAXIMUM, SUM } from './geometry'
import { sumOfDoubles, sumOfIntegers } from './lanes'
import { ROUNDER } from './quantise'
import { Query, valueSize } from './query'
import { dimensions, elementOf, elementSize, loadPair, padded, rowAt } from './rows'
import { headers, sketches } from './sketch'
import { integers } from './workspace'

/** Covers the rounding of floats in one point's error, in steps. */
const ROUNDING: f64 = 0.01

/** The last point's sum of codes, and how far in all they are from its clamped coordinates. */
let codeSum: f64 = 0
let codeError: f64 = 0

/** Since Σ|q − x| = 2 Σ max(q − x, 0) − Σq + Σx, the header keeps Σx, less the row's error. */
export function encodeRow(slot: i32): void {
  encode(rowAt(slot), elementSize, integers)
  store<f32>(headers + (slot << 2), <f32>floor(codeSum - codeError))
  if (elementSize === 1) return
  const out = sketches + slot * dimensions
  const length = dimensions
  let i = 0
  for (; i + 16 <= length; i += 16) v128.store(out + i, v128.load(integers + i))
  for (; i < length; i++) store<u8>(out + i, load<u8>(integers + i))
}

export function encodeQuery(query: Query): void {
  encode(query.values, valueSize, query.sketch)
  query.offset = 0
  if (bound === SUM) query.offset = -ceil(codeSum + codeError)
  if (bound === MAXIMUM) query.offset = elementSize === 1 && codeError === 0 ? 0 : -1 - ROUNDING
}

/** Writes a point's codes, padded with zeros. */
function encode(point: usize, size: i32, out: usize): void {
  if (bound === COUNT && elementSize > 1) hash(point, size, out)
  else if (size === 1 && elementSize === 1) copyBytes(point, out)
  else if (size === 1) round<u8>(point, out)
  else if (size === 4) round<f32>(point, out)
  else round<f64>(point, out)
  for (let i = dimensions; i < padded; i++) store<u8>(out + i, 0)
}

function copyBytes(point: usize, out: usize): void {
  let sums = i32x4.splat(0)
  for (let i = 0; i < padded; i += 16) {
    const bytes = v128.and(v128.load(point + i), firstBytes(dimensions - i))
    sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes)))
    v128.store(out + i, bytes)
  }
  codeSum = sumOfIntegers(sums)
  codeError = 0
}

function round<T>(point: usize, out: usize): void {
  const scale = f64x2.splat(unit)
  const rounder = f64x2.splat(ROUNDER)
  const lowest = f64x2.splat(0)
  const highest = f64x2.splat(255)
  let sums = lowest
  let errors = lowest
  const length = dimensions
  for (let i = 0; i < length; i += 2) {
    const pair = inline.always(loadPair<T>(point + (i << alignof<T>())))
    let steps = f64x2.mul(f64x2.sub(pair, v128.load(origin + (i << 3))), scale)
    if (i + 1 === length) steps = f64x2.replace_lane(steps, 1, 0)
    steps = f64x2.pmin(f64x2.pmax(steps, lowest), highest)
    const shifted = f64x2.add(steps, rounder)
    const whole = f64x2.sub(shifted, rounder)
    sums = f64x2.add(sums, whole)
    errors = f64x2.add(errors, f64x2.abs(f64x2.sub(steps, whole)))
    v128.store8_lane(out + i, shifted, 0)
    v128.store8_lane(out + i, shifted, 8, 1)
  }
  codeSum = sumOfDoubles(sums)
  codeError = sumOfDoubles(errors) + ROUNDING
}

function hash(point: usize, size: i32, out: usize): void {
  for (let i = 0; i < dimensions; i++) {
    const value = elementOf(point, size, i)
    // −0 equals 0, but its bits differ.
    const bits = reinterpret<u64>(value === 0 ? 0 : value)
    const mixed = (<u32>(bits >> 32) ^ <u32>(bits >> 44) ^ <u32>bits) * 0x9e3779b1
    store<u8>(out + i, <u8>(mixed >> 24))
  }
}

/** A mask of the first `count` of 16 bytes. */
export function firstBytes(count: i32): v128 {
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
  return i8x16.lt_s(places, i8x16.splat(<i8>min(count, 16)))
}
