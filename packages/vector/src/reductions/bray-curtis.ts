import type { Reduction } from '../reduction.js'
import { checkPair, checkValues, type Vector } from '../vector.js'
import { RESCALE } from './range.js'

/** With m the Manhattan distance, Σ|qᵢ + xᵢ| is at most m + 2 Σ|qᵢ|. */
export function brayCurtis(): Reduction {
  return {
    definition(a, b) {
      checkPair(a, b)
      return ratio(a, b, 1)
    },
    bound: 1,
    reach(query) {
      let size = 0
      for (let i = 0; i < query.length; i++) size += Math.abs(query[i])
      return (limit) => {
        const share = limit * (1 + 1e-9) + 1e-300
        return share < 1 ? (2 * share * size) / (1 - share) : Infinity
      }
    },
  }
}

function ratio(a: Vector, b: Vector, scale: number): number {
  let gaps = 0
  let sums = 0
  for (let i = 0; i < a.length; i++) {
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    const x = a[i] * scale
    const y = b[i] * scale
    gaps += Math.abs(x - y)
    sums += Math.abs(x + y)
  }
  if (gaps + sums < Infinity) return gaps > 0 ? gaps / sums : 0
  checkValues(a, b)
  return ratio(a, b, 1 / RESCALE)
}
