// A sketch has one byte for each coordinate, and brackets the true distance for a fraction of the
// work and memory traffic. A row of bytes is its own sketch, with no origin and no error.
import { FULL_LENGTH, frame, origin, quantiseSeen, zeros } from './frame'
import { bound, normalised, PRODUCT } from './geometry'
import { aligned, sumOfIntegers } from './lanes'
import { FETCHED, fetch, multiply } from './products'
import { largestOf, roundingError, scaleBytes, squaredLengthOf } from './quantise'
import { Query, valueSize } from './query'
import { dimensions, elementOf, elementSize, padded, rowAt, rowCount, rows } from './rows'
import { estimates, integers, itemAt, margins, products } from './workspace'

/** A point that needs a smaller factor is too far out to square, so its sketch tells nothing. */
const LEAST_FACTOR: f64 = 1e-140

/** Covers the rounding of float64, in int16 units. */
const ROUNDING: f64 = 0.01

/** The unit of a query among bytes that does not come as bytes itself. */
const FRACTIONS_OF_A_BYTE: f64 = 128

/** `scale` × the int8 sketch, plus the origin, is within `scale` × `error` of the row. */
@unmanaged
class Header {
  scale: f64
  error: f32
  squaredLength: i32
}

export let sketched: bool = false
/** For rows of bytes, just their squared lengths, and for a grid one float32 each. */
export let headers: usize = 0
export let sketches: usize = 0

/** Returns the end of the memory that it takes. */
export function useSketches(address: usize, ready: bool): usize {
  sketched = ready
  headers = address
  if (elementSize === 1) {
    sketches = rows
    return aligned(headers + rowCount * 4)
  }
  sketches = aligned(headers + rowCount * (bound > PRODUCT ? 4 : offsetof<Header>()))
  return aligned(sketches + rowCount * dimensions + 16)
}

export function sketchBytes(slot: i32): void {
  store<i32>(headers + (slot << 2), scaleBytes(rowAt(slot), zeros, 1, integers))
}

/** Sketches a row of floats from the int16 `vector` that `factor` made of it. */
export function sketchFloats(slot: i32, vector: usize, factor: f64): void {
  const step = largestOf(vector, padded) / 126 + 1
  const steps = i16x8.splat(<i16>step)
  const inverse = i16x8.splat(<i16>(32767 / step))
  const out = sketches + slot * dimensions
  let errors = i32x4.splat(0)
  let squares = errors
  const length = dimensions
  for (let i = 0; i < length; i += 8) {
    const fine = v128.load(vector + (i << 1))
    const coarse = i16x8.q15mulr_sat_s(fine, inverse)
    const error = i16x8.sub(fine, i16x8.mul(coarse, steps))
    errors = i32x4.add(errors, i32x4.dot_i16x8_s(error, error))
    squares = i32x4.add(squares, i32x4.dot_i16x8_s(coarse, coarse))
    // The next row may be another thread's, so the last few bytes go by way of the workspace.
    v128.store64_lane(i + 8 <= length ? out + i : products, i8x16.narrow_i16x8_s(coarse, coarse), 0)
  }
  for (let i = length & ~7; i < length; i++) store<i8>(out + i, load<i8>(products + (i & 7)))
  const header = headerAt(slot)
  header.scale = scaleOf(factor) * step
  header.error = <f32>((sqrt(<f64>sumOfIntegers(errors)) + errorOf(factor)) / step)
  header.squaredLength = sumOfIntegers(squares)
}

export function sketchQuery(query: Query): void {
  const values = query.values
  query.scale = 1
  query.error = 0
  if (elementSize === 1 && valueSize === 1 && !normalised)
    scaleBytes(values, zeros, 1, query.sketch)
  else {
    let factor: f64
    if (bound === PRODUCT || (elementSize === 1 && normalised)) {
      factor = quantiseSeen(values, valueSize, zeros, FULL_LENGTH, query.sketch)
    } else if (elementSize === 1) {
      factor = quantiseSeen(values, valueSize, zeros, FRACTIONS_OF_A_BYTE, query.sketch)
    } else factor = frame(values, valueSize, query.sketch)
    query.scale = scaleOf(factor)
    query.error = errorOf(factor) * query.scale
  }
  query.offset = 0
  for (let i = 0; i < dimensions && bound === PRODUCT; i++) {
    query.offset -= elementOf(values, valueSize, i) * load<f64>(origin + (i << 3))
  }
  query.squaredLength = <f64>squaredLengthOf(query.sketch, padded) * query.scale * query.scale
}

/**
 * For each slot, writes an estimate of the squared distance and a margin. The true distance is
 * within the margin of the estimate's root, give or take a relative 1e-12. For a product, it is
 * the estimate itself that is within the margin.
 */
export function bracket(query: Query, slots: usize, count: i32, scattered: bool): void {
  const step = scattered ? FETCHED : count
  for (let first = 0; first < count; first += step) {
    const some = slots + (first << 2)
    const size = min(step, count - first)
    const out = products + (first << 2)
    if (scattered) fetch(sketches, dimensions, some, size)
    if (elementSize === 1) multiply<u8>(query.sketch, padded, sketches, dimensions, some, size, out)
    else multiply<i8>(query.sketch, padded, sketches, dimensions, some, size, out)
  }
  if (bound === PRODUCT) bracketProducts(query, slots, count)
  else if (elementSize === 1) bracketBytes(query, slots, count)
  else bracketFloats(query, slots, count)
}

function bracketBytes(query: Query, slots: usize, count: i32): void {
  for (let i = 0; i < count; i++) {
    let square = <f64>load<i32>(headers + (itemAt(slots, i) << 2))
    let product = 2 * query.scale * <f64>load<i32>(products + (i << 2))
    if (normalised && square > 0) {
      product /= sqrt(square)
      square = 1
    }
    store<f64>(estimates + (i << 3), abs(query.squaredLength + (square - product)))
    store<f64>(margins + (i << 3), query.error)
  }
}

/** Two slots at a time. An odd one out goes twice. */
function bracketFloats(query: Query, slots: usize, count: i32): void {
  const doubled = f64x2.splat(2 * query.scale)
  const ownSquare = f64x2.splat(query.squaredLength)
  const ownError = f64x2.splat(query.error)
  for (let i = 0; i < count; i += 2) {
    const first = v128.load(changetype<usize>(headerAt(itemAt(slots, i))))
    const second = v128.load(changetype<usize>(headerAt(itemAt(slots, min(i + 1, count - 1)))))
    const scales = f64x2.shuffle(first, second, 0, 2)
    const errors = f64x2.promote_low_f32x4(f32x4.shuffle(first, second, 2, 6, 3, 7))
    const squares = f64x2.convert_low_i32x4_s(i32x4.shuffle(first, second, 3, 7, 3, 7))
    const product = f64x2.convert_low_i32x4_s(v128.load64_zero(products + (i << 2)))
    const rest = f64x2.sub(f64x2.mul(scales, squares), f64x2.mul(doubled, product))
    v128.store(estimates + (i << 3), f64x2.abs(f64x2.add(ownSquare, f64x2.mul(scales, rest))))
    v128.store(margins + (i << 3), f64x2.add(ownError, f64x2.mul(scales, errors)))
  }
}

function bracketProducts(query: Query, slots: usize, count: i32): void {
  const length = sqrt(query.squaredLength) + query.error
  for (let i = 0; i < count; i++) {
    const header = headerAt(itemAt(slots, i))
    const product = query.scale * <f64>load<i32>(products + (i << 2))
    const margin = length * <f64>header.error + query.error * <f64>sqrt(<f32>header.squaredLength)
    store<f64>(estimates + (i << 3), query.offset - header.scale * product)
    store<f64>(margins + (i << 3), header.scale * margin)
  }
}

function headerAt(slot: usize): Header {
  return changetype<Header>(headers + slot * offsetof<Header>())
}

export function sketchAt(slots: usize, position: i32): usize {
  return sketches + itemAt(slots, position) * dimensions
}

function scaleOf(factor: f64): f64 {
  return 1 / max(factor, LEAST_FACTOR)
}

function errorOf(factor: f64): f64 {
  return factor < LEAST_FACTOR ? Infinity : roundingError() + ROUNDING
}
