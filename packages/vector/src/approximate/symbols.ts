// Hash functions that give one bit of a symbol, for the distances that count coordinates.
import type { Hash } from '@nigh/metric-space'
import type { Vector } from '../vector.js'

/** Each function is a coordinate and a salt. */
export function sampledBits(parameters: Float64Array): Hash<Vector> {
  const bits = new Float64Array(parameters.length / 2)
  return (point) => {
    for (let i = 0; i < bits.length; i++)
      bits[i] = bitOf(point[parameters[2 * i]], parameters[2 * i + 1])
    return bits
  }
}

/** Each function is a salt, which orders the coordinates. It gives a bit of the first that is not zero. */
export function minHashes(parameters: Float64Array): Hash<Vector> {
  const salts = Int32Array.from(parameters)
  const least = new Int32Array(salts.length)
  const bits = new Float64Array(salts.length)
  return (point) => {
    least.fill(2 ** 31 - 1)
    for (let column = 0; column < point.length; column++) {
      if (point[column] === 0) continue
      const mixed = mix(column)
      for (let i = 0; i < salts.length; i++)
        least[i] = Math.min(least[i], (Math.imul(mixed, salts[i] | 1) + salts[i]) | 0)
    }
    for (let i = 0; i < bits.length; i++) bits[i] = mix(least[i]) >>> 31
    return bits
  }
}

const double = /* @__PURE__ */ new Float64Array(1)
const halves = /* @__PURE__ */ new Int32Array(double.buffer)

export function bitOf(value: number, salt: number): number {
  // −0 equals 0, but its bits differ.
  double[0] = value + 0
  return mix(mix(halves[1] ^ salt) ^ halves[0]) >>> 31
}

function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x9e3779b1)
  return Math.imul(once ^ (once >>> 15), 0x9e3779b1)
}
