// A sketch has one byte for each coordinate, and brackets the true distance for a fraction of the
// work and memory traffic. A row of bytes is its own sketch, with no error.
import { aligned, sumOfIntegers, sumsOfFour } from './lanes'
import { centre, largest, length, quantise, RADIUS } from './quantise'
import { Query } from './query'
import { dimensions, elementSize, padded, rowAt, rowCount, rows } from './rows'
import { estimates, integers, margins } from './workspace'

/** Scales stay inside this range, so that their squares do. */
const LEAST_SCALE: f64 = 1e-140
const MOST_SCALE: f64 = 1e135

/** Covers float64 rounding, in units of a sketch's scale. */
const ROUNDING: f64 = 0.01

/** `scale` × the int8 sketch, plus the origin, is within `scale` × `error` of the row. */
@unmanaged
class Header {
  scale: f64
  error: f32
  squaredLength: i32
}

export let sketched: bool = false
export let sketchOrigin: usize = 0
/** For rows of bytes, just their squared lengths. */
let headers: usize = 0
let sketches: usize = 0

/** Returns the end of the memory that it takes. Rows of bytes need an `originAddress` of zeros. */
export function useSketches(address: usize, originAddress: usize, ready: bool): usize {
  sketched = ready
  sketchOrigin = originAddress
  headers = address
  if (elementSize === 1) {
    sketches = rows
    return aligned(headers + rowCount * 4)
  }
  sketches = aligned(headers + rowCount * offsetof<Header>())
  return aligned(sketches + rowCount * dimensions + 8)
}

/** For floats, `doubles` must hold the row less the origin. */
export function sketchRow(slot: i32): void {
  if (elementSize === 1) {
    store<i32>(headers + (slot << 2), squaredLengthOfBytes(rowAt(slot)))
    return
  }
  const header = changetype<Header>(headers + slot * offsetof<Header>())
  header.scale = sketchInto(integers, largest / 127)
  header.error = <f32>lastError
  header.squaredLength = squaredLengthOf(integers)
  const out = sketches + slot * dimensions
  const whole = dimensions & ~7
  for (let i = 0; i < whole; i += 8) {
    const eight = v128.load(integers + (i << 1))
    v128.store64_lane(out + i, i8x16.narrow_i16x8_s(eight, eight), 0)
  }
  // The next row may be another thread's, so nothing is written past this one.
  for (let i = whole; i < dimensions; i++) store<i8>(out + i, <i8>load<i16>(integers + (i << 1)))
}

export function sketchQuery(query: Query): void {
  centre<f64>(query.values, sketchOrigin)
  if (elementSize === 1 && areBytes(query.values)) {
    quantise(1, query.sketch)
    query.scale = 1
    query.error = 0
  } else {
    query.scale = sketchInto(query.sketch, length / RADIUS)
    query.error = lastError * query.scale
  }
  query.squaredLength = <f64>squaredLengthOf(query.sketch) * query.scale * query.scale
}

/**
 * For each slot, writes an estimate of the squared distance and a margin. The true distance is
 * within the margin of the estimate's root, give or take a relative 1e-12.
 */
export function bracket(query: Query, slots: usize, count: i32): void {
  if (elementSize === 1) bracketAs<u8>(query, slots, count)
  else bracketAs<i8>(query, slots, count)
}

function bracketAs<T>(query: Query, slots: usize, count: i32): void {
  const sketch = query.sketch
  const steps = <usize>padded
  const last = slots + ((count - 1) << 2)
  for (let i = 0; i < count; i += 4) {
    const four = slots + (i << 2)
    const a = sketches + load<i32>(four) * dimensions
    const b = sketches + load<i32>(min(four + 4, last)) * dimensions
    const c = sketches + load<i32>(min(four + 8, last)) * dimensions
    const d = sketches + load<i32>(min(four + 12, last)) * dimensions
    let sumA = i32x4.splat(0)
    let sumB = sumA
    let sumC = sumA
    let sumD = sumA
    // The query's padding is zero, which cancels whatever follows a row.
    for (let at: usize = 0; at < steps; at += 8) {
      const q = v128.load(sketch + (at << 1))
      sumA = i32x4.add(sumA, i32x4.dot_i16x8_s(q, v128.load_ext<T>(a + at)))
      sumB = i32x4.add(sumB, i32x4.dot_i16x8_s(q, v128.load_ext<T>(b + at)))
      sumC = i32x4.add(sumC, i32x4.dot_i16x8_s(q, v128.load_ext<T>(c + at)))
      sumD = i32x4.add(sumD, i32x4.dot_i16x8_s(q, v128.load_ext<T>(d + at)))
    }
    v128.store(margins + (i << 3), sumsOfFour(sumA, sumB, sumC, sumD))
  }
  const twiceScale = 2 * query.scale
  // Backwards, since each margin overwrites products that come after its own.
  for (let i = count - 1; i >= 0; i--) {
    const slot = load<i32>(slots + (i << 2))
    const product = twiceScale * <f64>load<i32>(margins + ((i & ~3) << 3) + ((i & 3) << 2))
    let estimate = query.squaredLength
    let margin = query.error
    if (isSigned<T>()) {
      const header = changetype<Header>(headers + slot * offsetof<Header>())
      estimate += header.scale * (header.scale * <f64>header.squaredLength - product)
      margin += header.scale * <f64>header.error
    } else estimate += <f64>load<i32>(headers + (slot << 2)) - product
    store<f64>(estimates + (i << 3), abs(estimate))
    store<f64>(margins + (i << 3), margin)
  }
}

/** The error of the last `sketchInto`, in units of its scale. */
let lastError: f64 = 0

/** Quantises `doubles` and returns the scale used. What is too large to sketch tells nothing. */
function sketchInto(out: usize, wantedScale: f64): f64 {
  const usable = wantedScale < MOST_SCALE
  const scale = usable ? max(wantedScale, LEAST_SCALE) : 1
  const error = quantise(usable ? 1 / scale : 0, out)
  lastError = usable ? error + ROUNDING : Infinity
  return scale
}

export function squaredLengthOf(vector: usize): i32 {
  let sum = i32x4.splat(0)
  for (let i = 0; i < padded; i += 8) {
    const eight = v128.load(vector + (i << 1))
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(eight, eight))
  }
  return sumOfIntegers(sum)
}

function squaredLengthOfBytes(row: usize): i32 {
  for (let i = 0; i < padded; i += 8) v128.store(integers + (i << 1), v128.load8x8_u(row + i))
  for (let i = dimensions; i < padded; i++) store<i16>(integers + (i << 1), 0)
  return squaredLengthOf(integers)
}

function areBytes(values: usize): bool {
  for (let i = 0; i < dimensions; i++) {
    const value = load<f64>(values + (i << 3))
    if (value < 0 || value > 255 || value !== floor(value)) return false
  }
  return true
}
