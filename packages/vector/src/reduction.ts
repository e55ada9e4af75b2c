import type { Measure } from '@nigh/metric-space'
import type { Vector } from './vector.js'

/**
 * Gives a distance between vectors a kernel, by bounding it with something that the kernel can
 * bound in turn. The definition measures the points that are left, so it alone sets the answers.
 */
export interface Reduction {
  readonly definition: Measure<Vector>
  /**
   * What is bounded, between a query's embedding and a point's: the lp distance for this p, the
   * number of coordinates that differ for 0, or minus their product.
   */
  readonly bound: number | 'product'
  /** By default a vector is its own. `direction` scales it to length 1, and suits a bound of 2. */
  readonly embedding?: Embedding | 'direction'
  /**
   * For a query, the most that the bounded measure can be at a point within a limit, rounding
   * included. Without it or an embedding, the distance must be that measure itself.
   */
  readonly reach?: (query: Vector) => (limit: number) => number
  /** Throws if the distance does not take this vector of finite numbers, and calls it by `name`. */
  readonly check?: (vector: Vector, name: () => string) => void
}

export interface Embedding {
  /** How many more coordinates it has than the vector: 0 by default, and at most 8. */
  readonly extra?: number
  /** Writes finite numbers. */
  point(vector: Vector, out: Float64Array): void
  /** By default, as for a point. */
  query?(vector: Vector, out: Float64Array): void
}
