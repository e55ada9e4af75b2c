// Codes for approximate search. A code is a point less the origin, on a basis if there is one, in
// int8 or int16 with a scale of its own. An estimate is a squared distance between such points.
import { FULL_LENGTH, origin, quantiseSeen, unit } from './frame'
import { fetch, loadEight, multiply } from './products'
import { largestOf, RADIUS, squaredLengthOf } from './quantise'
import { padded } from './rows'
import { estimates, integers, itemAt, products, setItem, slots, spare, staged } from './workspace'

/** Keeps a wild point's scale within float32. */
const MOST_SCALE: f64 = 1e30

/** What follows a code's integers. */
@unmanaged
class Footer {
  scale: f32
  squaredLength: i32
}

/** `width` rows of int16, each of length `RADIUS`. Without it, a code has every coordinate. */
let basis: usize = 0
let width: i32 = 0
let table: usize = 0
let stride: usize = 0
/** Whether codes are in int16. */
let fine: bool = false

/** What is aimed from is `scale` times the int16 vector at `staged`. */
let scale: f64 = 0
let square: f64 = 0

export function useCodes(
  basisAddress: usize,
  coordinates: i32,
  tableAddress: usize,
  codeSize: usize,
  isFine: bool,
): void {
  basis = basisAddress
  width = coordinates
  table = tableAddress
  stride = codeSize
  fine = isFine
}

export function estimatesAddress(): usize {
  return estimates
}

/** Writes, as estimates, the coordinates on the basis of the point at `spare`. */
export function project(size: i32): void {
  const factor = 1 / (multiplyByBasis(size) * RADIUS)
  for (let i = 0; i < width; i++)
    store<f64>(estimates + (i << 3), factor * <f64>load<i32>(products + (i << 2)))
}

/** Aims from the point at `spare`, whose elements take `size` bytes. */
export function aimCodes(size: i32): void {
  let factor: f64
  if (basis === 0) factor = quantiseSeen(spare, size, origin, FULL_LENGTH, staged)
  else {
    factor = multiplyByBasis(size)
    const inverse = f32x4.splat(<f32>(1 / RADIUS))
    for (let i = 0; i < width; i += 4) {
      const four = f32x4.mul(f32x4.convert_i32x4_s(v128.load(products + (i << 2))), inverse)
      const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(four))
      v128.store64_lane(staged + (i << 1), i16x8.narrow_i32x4_s(whole, whole), 0)
    }
    pad()
  }
  scale = min(unit / factor, MOST_SCALE)
  square = scale * scale * <f64>squaredLengthOf(staged, width)
}

export function aimAtCode(position: usize): void {
  const code = table + position * stride
  for (let i = 0; i < width; i += 8)
    v128.store(staged + (i << 1), fine ? loadEight<i16>(code + (i << 1)) : loadEight<i8>(code + i))
  pad()
  scale = footerAt(position).scale
  square = scale * scale * <f64>footerAt(position).squaredLength
}

/** Stores the code of what is aimed from, which loses the aim. */
export function encodeAimed(position: usize): void {
  const code = table + position * stride
  if (fine) memory.copy(code, staged, stride - offsetof<Footer>())
  else {
    const inverse = min((127 << 15) / max(largestOf(staged, width), 1), 32767)
    for (let i = 0; i < width; i += 8) {
      const coarse = i16x8.q15mulr_sat_s(v128.load(staged + (i << 1)), i16x8.splat(<i16>inverse))
      v128.store(staged + (i << 1), coarse)
      v128.store64_lane(code + i, i8x16.narrow_i16x8_s(coarse, coarse), 0)
    }
    scale *= 32768 / <f64>inverse
  }
  footerAt(position).scale = <f32>scale
  footerAt(position).squaredLength = squaredLengthOf(staged, width)
}

/** Writes an estimate for each of the first `count` of the workspace's slots. */
export function estimate(count: i32): void {
  const length = (width + 15) & ~15
  fetch(table, stride, slots, count)
  if (fine) multiply<i16>(staged, length, table, stride, slots, count, products)
  else multiply<i8>(staged, length, table, stride, slots, count, products)
  for (let i = 0; i < count; i++) {
    const footer = inline.always(footerAt(itemAt(slots, i)))
    const own = <f64>footer.scale
    const product = scale * own * <f64>load<i32>(products + (i << 2))
    store<f64>(estimates + (i << 3), square + own * own * <f64>footer.squaredLength - 2 * product)
  }
}

/** The mean square of what rounding does to a code like the aimed vector. */
export function blur(): f64 {
  const step = fine ? scale : (scale * <f64>largestOf(staged, width)) / 127
  return (step * step * <f64>width) / 12
}

/** Leaves the products with the point at `spare` times the factor that it returns. */
function multiplyByBasis(size: i32): f64 {
  const factor = quantiseSeen(spare, size, origin, FULL_LENGTH, integers)
  for (let i = 0; i < width; i++) setItem(slots, i, i)
  multiply<i16>(integers, padded, basis, padded << 1, slots, width, products)
  return factor
}

/** Zeros after the aimed vector cancel the footer that follows a code. */
function pad(): void {
  v128.store(staged + (width << 1), i16x8.splat(0))
  v128.store(staged + (width << 1), i16x8.splat(0), 16)
}

function footerAt(position: usize): Footer {
  return changetype<Footer>(table + (position + 1) * stride - offsetof<Footer>())
}
