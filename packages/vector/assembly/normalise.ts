// Scales a point to length 1, for the distances that see only its direction.
import { sumOfDoubles } from './lanes'
import { dimensions, loadPair } from './rows'
import { converted } from './workspace'

const LEAST_SAFE_SUM: f64 = 1e-290

/** Returns the address of the direction, in float64. That of a zero vector is zero. */
export function normalise(point: usize, size: i32): usize {
  let sum: f64
  if (size === 1) sum = convert<u8>(point, 1)
  else sum = size === 4 ? convert<f32>(point, 1) : convert<f64>(point, 1)
  if (sum < LEAST_SAFE_SUM) sum = convert<f64>(converted, 2 ** 600.0)
  else if (sum === Infinity) sum = convert<f64>(converted, 2 ** -600.0)
  if (sum > 0) convert<f64>(converted, 1 / sqrt(sum))
  return converted
}

/** Writes `factor` times the point, and returns its squared length. */
function convert<T>(point: usize, factor: f64): f64 {
  const scale = f64x2.splat(factor)
  let lowSum = f64x2.splat(0)
  let highSum = lowSum
  let out = converted
  for (const end = out + ((dimensions & ~3) << 3); out < end; out += 32) {
    const low = f64x2.mul(inline.always(loadPair<T>(point)), scale)
    const high = f64x2.mul(inline.always(loadPair<T>(point + 2 * sizeof<T>())), scale)
    lowSum = f64x2.add(lowSum, f64x2.mul(low, low))
    highSum = f64x2.add(highSum, f64x2.mul(high, high))
    v128.store(out, low)
    v128.store(out, high, 16)
    point += 4 * sizeof<T>()
  }
  let sum = sumOfDoubles(f64x2.add(lowSum, highSum))
  for (let i = 0; i < (dimensions & 3); i++) {
    const value = <f64>load<T>(point + i * sizeof<T>()) * factor
    store<f64>(out + (i << 3), value)
    sum += value * value
  }
  return sum
}
