// The two steps of shape context that the kernel takes over: pricing every pair of points, and matching them.
import { assign } from './assignment.js'
import { BINS, DESCRIPTION_LENGTH } from './contexts.js'
import { MOST_POINTS } from './outline.js'

/** Costs are whole numbers, so that the best assignment is found exactly. This one stands for 1. */
export const FULL_COST = 1 << 14

/** The length of a row of costs, which has room for the dummies too. */
export const STRIDE = 128

export interface Solver {
  /** The two descriptions, which the caller writes. */
  readonly query: Float32Array
  readonly point: Float32Array
  readonly costs: Int32Array
  /** Writes the cost of pairing each of the query's points, by row, with each of the point's. It may spoil the rest of those rows. */
  fillCosts(rows: number, columns: number): void
  /** Each row's column, in the cheapest assignment of a square of the costs. */
  assign(size: number): Int32Array
}

export function plainSolver(): Solver {
  const [query, point] = [0, 1].map(() => new Float32Array(DESCRIPTION_LENGTH))
  const costs = new Int32Array(STRIDE * STRIDE)
  return {
    query,
    point,
    costs,
    fillCosts(rows, columns) {
      for (let i = 0; i < rows; i++) {
        for (let j = 0; j < columns; j++) costs[i * STRIDE + j] = costOf(query, i, point, j)
      }
    },
    assign: (size) => assign(costs, STRIDE, size),
  }
}

/**
 * 0.9 × ½χ² + 0.1 × ½(1 − cos Δθ), where ½χ² = 1 − 2 Σ ab / (a + b) for shares that sum to 1. Each
 * step is rounded to float32, as a SIMD lane's is.
 */
function costOf(query: Float32Array, i: number, point: Float32Array, j: number): number {
  const { fround } = Math
  let overlap = 0
  for (let start = 0; start < BINS * MOST_POINTS; start += MOST_POINTS) {
    const a = query[start + i]
    const b = point[start + j]
    if (a > 0) overlap = fround(overlap + fround(fround(a * b) / fround(a + b)))
  }
  const [across, down] = [BINS * MOST_POINTS, (BINS + 1) * MOST_POINTS]
  const cosine = fround(
    fround(query[across + i] * point[across + j]) + fround(query[down + i] * point[down + j]),
  )
  const likeness = fround(
    fround(overlap * fround(1.8 * FULL_COST)) + fround(cosine * fround(0.05 * FULL_COST)),
  )
  return Math.trunc(fround(fround(0.95 * FULL_COST + 0.5) - likeness))
}
