import { type Metric, metric } from '@nigh/metric-space'
import { euclideanKernel } from './kernel.js'
import { checkShape, checkVector, isList, type Vector } from './vector.js'

/** Below this, squares that underflowed may have mattered. */
const LEAST_SAFE_SUM = 1e-290

/** Scaling by a power of two changes no digit. */
const RESCALE = 2 ** 600

/** The straight-line distance: √Σ(aᵢ − bᵢ)², summed in float64 from first to last. */
export const euclidean: Metric<Vector> = /* @__PURE__ */ metric('euclidean', define, {
  kernel: /* @__PURE__ */ euclideanKernel(define),
})

function define(a: Vector, b: Vector): number {
  if (!isList(a) || !isList(b) || a.length !== b.length) {
    checkShape(a, 'The first vector')
    checkShape(b, 'The second vector', a.length)
  }
  const sum = sumOfSquares(a, b, 1)
  if (sum < LEAST_SAFE_SUM) return Math.sqrt(sumOfSquares(a, b, RESCALE)) / RESCALE
  if (sum < Infinity) return Math.sqrt(sum)
  checkVector(a, 'The first vector')
  checkVector(b, 'The second vector')
  return Math.sqrt(sumOfSquares(a, b, 1 / RESCALE)) * RESCALE
}

function sumOfSquares(a: Vector, b: Vector, scale: number): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) {
    const difference = (a[i] - b[i]) * scale
    sum += difference * difference
  }
  return sum
}
