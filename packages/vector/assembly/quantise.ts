// Turns one point into small integers, by way of the workspace's `doubles`.
import { sumOfDoubles } from './lanes'
import { dimensions, elementSize, loadPair, padded, rowAt } from './rows'
import { doubles } from './workspace'

/** The longest that an int16 vector is made, so that products and squared distances fit int32. */
export const RADIUS: f64 = 32000

/** Adding this leaves a double's nearest integer in its low bits. */
const ROUNDER: f64 = 1.5 * 2 ** 52.0

/** Of what `doubles` holds: its length, Infinity on overflow, and its largest magnitude. */
export let length: f64 = 0
export let largest: f64 = 0

/** Puts a row, less `origin`, into `doubles`. */
export function centreRow(slot: i32, origin: usize): void {
  if (elementSize === 1) centre<u8>(rowAt(slot), origin)
  else if (elementSize === 4) centre<f32>(rowAt(slot), origin)
  else centre<f64>(rowAt(slot), origin)
}

export function centre<T>(point: usize, origin: usize): void {
  const out = doubles
  const whole = dimensions & ~3
  let lowSum = f64x2.splat(0)
  let highSum = lowSum
  let peak = lowSum
  for (let i = 0; i < whole; i += 4) {
    const from = point + (<usize>i << alignof<T>())
    const low = f64x2.sub(inline.always(loadPair<T>(from)), v128.load(origin + (i << 3)))
    const next = inline.always(loadPair<T>(from + 2 * sizeof<T>()))
    const high = f64x2.sub(next, v128.load(origin + (i << 3), 16))
    v128.store(out + (i << 3), low)
    v128.store(out + (i << 3), high, 16)
    const lowSquare = f64x2.mul(low, low)
    const highSquare = f64x2.mul(high, high)
    lowSum = f64x2.add(lowSum, lowSquare)
    highSum = f64x2.add(highSum, highSquare)
    peak = f64x2.pmax(peak, f64x2.pmax(lowSquare, highSquare))
  }
  let sum = sumOfDoubles(f64x2.add(lowSum, highSum))
  let most = max(f64x2.extract_lane(peak, 0), f64x2.extract_lane(peak, 1))
  for (let i = whole; i < padded; i++) {
    let value: f64 = 0
    if (i < dimensions) {
      value = <f64>load<T>(point + (<usize>i << alignof<T>())) - load<f64>(origin + (i << 3))
    }
    store<f64>(out + (i << 3), value)
    sum += value * value
    most = max(most, value * value)
  }
  length = sqrt(sum)
  largest = sqrt(most)
}

/** What to multiply `doubles` by to make it `RADIUS` long, even if its length overflowed. */
export function factorToRadius(): f64 {
  if (length < Infinity) return RADIUS / length
  const down: f64 = 2 ** -600.0
  let sum: f64 = 0
  for (let i = 0; i < dimensions; i++) {
    const value = load<f64>(doubles + (i << 3)) * down
    sum += value * value
  }
  return (RADIUS / sqrt(sum)) * down
}

/** Writes `doubles` × `factor` as int16, rounded. Returns the length of the rounding error. */
export function quantise(factor: f64, out: usize): f64 {
  const scale = f64x2.splat(factor)
  const rounder = f64x2.splat(ROUNDER)
  let lowError = f64x2.splat(0)
  let highError = lowError
  const end = doubles + (padded << 3)
  for (let from = doubles; from < end; from += 32) {
    const low = f64x2.mul(v128.load(from), scale)
    const high = f64x2.mul(v128.load(from, 16), scale)
    const lowRounded = f64x2.add(low, rounder)
    const highRounded = f64x2.add(high, rounder)
    const whole = i32x4.shuffle(lowRounded, highRounded, 0, 2, 4, 6)
    v128.store64_lane(out, i16x8.narrow_i32x4_s(whole, whole), 0)
    const lowRest = f64x2.sub(low, f64x2.sub(lowRounded, rounder))
    const highRest = f64x2.sub(high, f64x2.sub(highRounded, rounder))
    lowError = f64x2.add(lowError, f64x2.mul(lowRest, lowRest))
    highError = f64x2.add(highError, f64x2.mul(highRest, highRest))
    out += 8
  }
  return sqrt(sumOfDoubles(f64x2.add(lowError, highError)))
}
