// Turns one point into int16.
import { largestOfIntegers, sumOfDoubles, sumOfIntegers } from './lanes'
import { dimensions, loadPair, padded } from './rows'

/** The longest that an int16 vector is made, so that products and squared distances fit int32. */
export const RADIUS: f64 = 32000

/** Adding this leaves a double's nearest integer in its low bits. */
export const ROUNDER: f64 = 1.5 * 2 ** 52.0

/**
 * Writes (point − origin) × `unit`, rounded and padded with zeros. An outlier is pulled in to
 * `RADIUS` by a smaller factor than `unit`. Returns the factor used.
 */
function quantise<T>(point: usize, origin: usize, unit: f64, out: usize): f64 {
  let length = scaleInto<T>(point, origin, unit, out)
  if (length <= RADIUS) return unit
  let factor = unit
  while (length === Infinity) {
    factor = min(factor * 2 ** -300.0, 1)
    length = scaleInto<T>(point, origin, factor, out)
  }
  factor *= RADIUS / length
  scaleInto<T>(point, origin, factor, out)
  return factor
}

/** The same, for a point whose elements take `size` bytes. */
export function quantiseAny(point: usize, size: i32, origin: usize, unit: f64, out: usize): f64 {
  if (size === 1) return quantise<u8>(point, origin, unit, out)
  if (size === 4) return quantise<f32>(point, origin, unit, out)
  return quantise<f64>(point, origin, unit, out)
}

/** Writes (bytes − origin) × `unit` for an int16 origin, padded with zeros. Returns |bytes − origin|². */
export function scaleBytes(bytes: usize, origin: usize, unit: i32, out: usize): i32 {
  const scale = i16x8.splat(<i16>unit)
  const whole = dimensions & ~7
  let squares = i32x4.splat(0)
  for (let i = 0; i < whole; i += 8) {
    const centred = i16x8.sub(v128.load8x8_u(bytes + i), v128.load(origin + (i << 1)))
    squares = i32x4.add(squares, i32x4.dot_i16x8_s(centred, centred))
    v128.store(out + (i << 1), i16x8.mul(centred, scale))
  }
  let sum = sumOfIntegers(squares)
  for (let i = whole; i < padded; i++) {
    const centred =
      i < dimensions ? <i32>load<u8>(bytes + i) - <i32>load<i16>(origin + (i << 1)) : 0
    sum += centred * centred
    store<i16>(out + (i << 1), <i16>(centred * unit))
  }
  return sum
}

/** Returns the length before rounding. If that is past `RADIUS`, what is written means nothing. */
function scaleInto<T>(point: usize, origin: usize, factor: f64, out: usize): f64 {
  const scale = f64x2.splat(factor)
  let lowSum = f64x2.splat(0)
  let highSum = lowSum
  const whole = dimensions & ~3
  const end = origin + (whole << 3)
  for (; origin < end; origin += 32) {
    const first = inline.always(loadPair<T>(point))
    const second = inline.always(loadPair<T>(point + 2 * sizeof<T>()))
    const low = f64x2.mul(f64x2.sub(first, v128.load(origin)), scale)
    const high = f64x2.mul(f64x2.sub(second, v128.load(origin, 16)), scale)
    lowSum = f64x2.add(lowSum, f64x2.mul(low, low))
    highSum = f64x2.add(highSum, f64x2.mul(high, high))
    inline.always(storeRounded(out, low, high))
    point += 4 * sizeof<T>()
    out += 8
  }
  let sum = sumOfDoubles(f64x2.add(lowSum, highSum))
  for (let i = 0; i < padded - whole; i++) {
    let value: f64 = 0
    if (whole + i < dimensions) {
      value = (<f64>load<T>(point + i * sizeof<T>()) - load<f64>(origin + (i << 3))) * factor
    }
    sum += value * value
    store<i16>(out + (i << 1), <i16>nearest(value))
  }
  return sqrt(sum)
}

/** Stores four doubles as the nearest int16. */
export function storeRounded(out: usize, low: v128, high: v128): void {
  const rounder = f64x2.splat(ROUNDER)
  const whole = i32x4.shuffle(f64x2.add(low, rounder), f64x2.add(high, rounder), 0, 2, 4, 6)
  v128.store64_lane(out, i16x8.narrow_i32x4_s(whole, whole), 0)
}

/** The most that rounding can move a point. */
export function roundingError(): f64 {
  return sqrt(<f64>dimensions) / 2
}

export function squaredLengthOf(vector: usize, length: i32): i32 {
  let sum = i32x4.splat(0)
  const end = vector + (length << 1)
  for (; vector < end; vector += 16) {
    const eight = v128.load(vector)
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(eight, eight))
  }
  return sumOfIntegers(sum)
}

export function largestOf(vector: usize, length: i32): i32 {
  let largest = i16x8.splat(0)
  const end = vector + (length << 1)
  for (; vector < end; vector += 16) largest = i16x8.max_s(largest, i16x8.abs(v128.load(vector)))
  const four = i32x4.max_s(i32x4.extend_low_i16x8_s(largest), i32x4.extend_high_i16x8_s(largest))
  return largestOfIntegers(four)
}
