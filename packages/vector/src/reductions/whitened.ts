import type { Reduction } from '../reduction.js'
import { checkPair, checkShape, checkValues, type Vector } from '../vector.js'
import { euclidean } from './lp.js'
import { linearReach, tame } from './range.js'

/** The Euclidean length of W(a − b), for a square matrix W that is zero outside a triangle. */
export function whitened(rows: readonly Float64Array[]): Reduction {
  const { length } = rows
  const spans = rows.map((row) => [row.findIndex(Boolean), row.findLastIndex(Boolean) + 1])
  const [gaps, image, zeros] = [0, 1, 2].map(() => new Float64Array(length))

  function transform(vector: Vector, out: Float64Array): void {
    for (let i = 0; i < length; i++) {
      const row = rows[i]
      let sum = 0
      for (let j = spans[i][0], end = spans[i][1]; j < end; j++) sum += row[j] * vector[j]
      out[i] = sum
    }
  }

  return {
    definition(a, b) {
      checkPair(a, b)
      if (a.length !== length) checkShape(a, 'The first vector', length)
      for (let i = 0; i < length; i++) {
        if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
        gaps[i] = a[i] - b[i]
      }
      transform(gaps, image)
      if (image.every(Number.isFinite)) return euclidean(image, zeros)
      checkValues(a, b)
      // A gap may have overflowed, which half of it cannot.
      for (let i = 0; i < length; i++) gaps[i] = a[i] / 2 - b[i] / 2
      transform(gaps, image)
      return image.every(Number.isFinite) ? 2 * euclidean(image, zeros) : Infinity
    },
    bound: 2,
    embedding: {
      point(vector, out) {
        transform(vector, out)
        for (let i = 0; i < length; i++) out[i] = tame(out[i])
      },
    },
    reach(query) {
      let size = 0
      for (const row of rows) for (let j = 0; j < length; j++) size += Math.abs(row[j] * query[j])
      return linearReach(size * length)
    },
    check(vector, name) {
      if (vector.length !== length) checkShape(vector, name(), length)
    },
  }
}
