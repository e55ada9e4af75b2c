// The products of two images' tangents, as `src/tangent/method.ts` defines them.
//
// A canvas has three blank rows above and below, and eight blank columns that serve as the right
// margin of one row and the left of the next. A vector has rows of whole SIMD steps, and no margin.
import { paste } from './paste'

const TANGENTS: i32 = 7
const DIFFERENCE: i32 = 2 * TANGENTS
const VECTORS: i32 = DIFFERENCE + 1

/** Values are at most 1,443, so an int32 lane can sum this many bytes of them. */
const RUN: usize = 8192

let width: i32 = 0
let height: i32 = 0
let twoSided: bool = false
let stride: usize = 0
let vectorSize: usize = 0
/** The lower triangle of a float64 matrix. */
let products: usize = 0
/** The places of the first pixel in a canvas of bytes, and in two of int16. */
let pixels: usize = 0
let across: usize = 0
let blurred: usize = 0
/** By column, in int16: its fraction from the centre, and all ones if it is in the image. */
let fractions: usize = 0
let inside: usize = 0
/** Those that the products are of, then the query's blurred image, and then the image as given. */
let vectors: usize = 0

/** Returns the address that each image must be written to. */
export function useTangents(workspace: usize, columns: i32, rows: i32, both: bool): usize {
  width = columns
  height = rows
  twoSided = both
  stride = ((columns + 7) & ~7) + 8
  vectorSize = 2 * (stride - 8) * rows
  const canvas = stride * (rows + 8)
  const start = workspace + 2048
  products = workspace
  pixels = start + 4 * stride
  across = start + canvas + 8 * stride
  blurred = across + 2 * canvas
  fractions = start + 5 * canvas
  inside = fractions + 2 * stride
  vectors = inside + 2 * stride
  memory.fill(start, 0, vectors - start)
  for (let column = 0; column < columns; column++) {
    store<i16>(fractions + 2 * column, fromCentre(column, columns))
    store<i16>(inside + 2 * column, -1)
  }
  return vectorAt(VECTORS + 1)
}

export function aimTangents(): void {
  blur()
  writeImage(vectorAt(VECTORS), false)
  writeTangents(vectorAt(0))
  for (let row = 0; row < TANGENTS; row++) multiplyRow(row, row + 1)
}

export function multiplyTangents(): void {
  blur()
  writeImage(vectorAt(DIFFERENCE), true)
  if (twoSided) {
    writeTangents(vectorAt(TANGENTS))
    for (let row = TANGENTS; row < VECTORS; row++) multiplyRow(row, row + 1)
  } else {
    multiplyRow(DIFFERENCE, TANGENTS)
    multiplyFour(DIFFERENCE, DIFFERENCE - 3)
  }
}

function vectorAt(position: i32): usize {
  return vectors + position * vectorSize
}

function fromCentre(position: i32, side: i32): i16 {
  return <i16>(((2 * position + 1 - side) << 15) / side)
}

/** It takes in the margins too, since the gradient at an edge looks one pixel out. */
function blur(): void {
  paste(vectorAt(VECTORS + 1), width, height, pixels, stride)
  const step: usize = 2 * stride
  const count = stride * height
  for (let at: usize = 0; at < count + 8; at += 8) {
    const from = pixels + at - 8
    const outer = i16x8.add(v128.load8x8_u(from - 2), v128.load8x8_u(from + 2))
    const inner = i16x8.add(v128.load8x8_u(from - 1), v128.load8x8_u(from + 1))
    const sides = i16x8.add(i16x8.shl(outer, 1), i16x8.mul(inner, i16x8.splat(28)))
    v128.store(
      across + 2 * at - 16,
      i16x8.add(sides, i16x8.mul(v128.load8x8_u(from), i16x8.splat(68))),
    )
  }
  const offset = blurred - across
  for (let at = across - step - 16; at < across + 2 * count + step - 16; at += 16) {
    const outer = i16x8.add(
      inline.always(tap(at - 2 * step, 2)),
      inline.always(tap(at + 2 * step, 2)),
    )
    const inner = i16x8.add(inline.always(tap(at - step, 28)), inline.always(tap(at + step, 28)))
    v128.store(at + offset, i16x8.add(i16x8.add(outer, inner), inline.always(tap(at, 68))))
  }
}

function tap(at: usize, weight: i16): v128 {
  return i16x8.q15mulr_sat_s(v128.load(at), i16x8.splat(8 * weight))
}

/** The blurred image, or its difference from the query's. */
function writeImage(out: usize, lessQuery: bool): void {
  const offset = vectorAt(VECTORS) - out
  const end: usize = 2 * (stride - 8)
  for (let row = 0; row < height; row++) {
    const start = blurred + 2 * stride * row
    for (let at: usize = 0; at < end; at += 16, out += 16) {
      const values = v128.and(v128.load(start + at), v128.load(inside + at))
      v128.store(out, lessQuery ? i16x8.sub(values, v128.load(out + offset)) : values)
    }
  }
}

function writeTangents(out: usize): void {
  const step: usize = 2 * stride
  const size = vectorSize
  for (let row = 0; row < height; row++) {
    const y = i16x8.splat(fromCentre(row, height))
    for (let column: usize = 0; column < step - 16; column += 16, out += 16) {
      const at = blurred + step * row + column
      const mask = v128.load(inside + column)
      const x = v128.load(fractions + column)
      const gx = v128.and(i16x8.sub(v128.load(at + 2), v128.load(at - 2)), mask)
      const gy = v128.and(i16x8.sub(v128.load(at + step), v128.load(at - step)), mask)
      v128.store(out, gx)
      v128.store(out + size, gy)
      v128.store(out + 2 * size, i16x8.q15mulr_sat_s(gx, x))
      v128.store(out + 3 * size, i16x8.q15mulr_sat_s(gy, x))
      v128.store(out + 4 * size, i16x8.q15mulr_sat_s(gx, y))
      v128.store(out + 5 * size, i16x8.q15mulr_sat_s(gy, y))
      const low = inline.always(lengths(i16x8.shuffle(gx, gy, 0, 8, 1, 9, 2, 10, 3, 11)))
      const high = inline.always(lengths(i16x8.shuffle(gx, gy, 4, 12, 5, 13, 6, 14, 7, 15)))
      v128.store(out + 6 * size, i16x8.narrow_i32x4_s(low, high))
    }
  }
}

/** Of four pairs, rounded down. Float32 is fine enough that none rounds up to a whole number. */
function lengths(pairs: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(pairs, pairs))))
}

/** It may write up to three more than `count`, which are above the diagonal or not read. */
function multiplyRow(row: i32, count: i32): void {
  for (let first = 0; first < count; first += 4) multiplyFour(row, min(first, VECTORS - 4))
}

function multiplyFour(row: i32, first: i32): void {
  const size = vectorSize
  const own = vectorAt(row)
  const offset = vectorAt(first) - own
  let low = f64x2.splat(0)
  let high = low
  for (let start = own; start < own + size; start += RUN) {
    let a = i32x4.splat(0)
    let b = a
    let c = a
    let d = a
    for (let at = start, end = min(start + RUN, own + size); at < end; at += 16) {
      const values = v128.load(at)
      const other = at + offset
      a = i32x4.add(a, i32x4.dot_i16x8_s(values, v128.load(other)))
      b = i32x4.add(b, i32x4.dot_i16x8_s(values, v128.load(other + size)))
      c = i32x4.add(c, i32x4.dot_i16x8_s(values, v128.load(other + 2 * size)))
      d = i32x4.add(d, i32x4.dot_i16x8_s(values, v128.load(other + 3 * size)))
    }
    low = f64x2.add(low, inline.always(totalsOf(a, b)))
    high = f64x2.add(high, inline.always(totalsOf(c, d)))
  }
  const out = products + ((row * VECTORS + first) << 3)
  v128.store(out, low)
  v128.store(out, high, 16)
}

/** The sums of two vectors of int32, in float64. */
function totalsOf(a: v128, b: v128): v128 {
  const low = i32x4.shuffle(a, b, 0, 4, 1, 5)
  const high = i32x4.shuffle(a, b, 2, 6, 3, 7)
  return f64x2.add(inline.always(halvesAdded(low)), inline.always(halvesAdded(high)))
}

function halvesAdded(x: v128): v128 {
  return f64x2.add(
    f64x2.convert_low_i32x4_s(x),
    f64x2.convert_low_i32x4_s(i64x2.shuffle(x, x, 1, 1)),
  )
}
