// The lp distances. Each sum is taken in float64, from first to last.
import type { Measure } from '@nigh/metric-space'
import type { Reduction } from '../reduction.js'
import { checkPair, checkShape, checkValues, type Vector } from '../vector.js'
import { LEAST_SAFE_SUM, linearReach, RESCALE, tame } from './range.js'

export interface Lp {
  readonly p: number
  readonly weights?: readonly number[]
  readonly factors?: readonly number[]
}

export function lp(settings: Lp): Reduction {
  const { p } = settings
  const factors = factorsOf(settings)
  if (factors) return weightedLp(p, factors)
  const known = p === 1 ? manhattan : p === 2 ? euclidean : p === Infinity ? chebyshev : undefined
  return { definition: known ?? minkowski(p), bound: p }
}

export function squaredEuclidean(): Reduction {
  return {
    definition(a, b) {
      checkPair(a, b)
      const sum = sumOfSquares(a, b, 1)
      if (!(sum < Infinity)) checkValues(a, b)
      return sum
    },
    bound: 2,
    // Any square below the least double is 0.
    reach: (query) => (limit) => Math.sqrt(limit + query.length * Number.MIN_VALUE),
  }
}

export function euclidean(a: Vector, b: Vector): number {
  checkPair(a, b)
  const sum = sumOfSquares(a, b, 1)
  return sum >= LEAST_SAFE_SUM && sum < Infinity ? Math.sqrt(sum) : rescaledRoot(a, b, sum)
}

function rescaledRoot(a: Vector, b: Vector, sum: number): number {
  if (sum < LEAST_SAFE_SUM) return Math.sqrt(sumOfSquares(a, b, RESCALE)) / RESCALE
  checkValues(a, b)
  return Math.sqrt(sumOfSquares(a, b, 1 / RESCALE)) * RESCALE
}

function sumOfSquares(a: Vector, b: Vector, scale: number): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) {
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    const difference = (a[i] - b[i]) * scale
    sum += difference * difference
  }
  return sum
}

function manhattan(a: Vector, b: Vector): number {
  checkPair(a, b)
  let sum = 0
  for (let i = 0; i < a.length; i++) {
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    sum += Math.abs(a[i] - b[i])
  }
  if (!(sum < Infinity)) checkValues(a, b)
  return sum
}

function chebyshev(a: Vector, b: Vector): number {
  checkPair(a, b)
  let most = 0
  for (let i = 0; i < a.length; i++) {
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    const gap = Math.abs(a[i] - b[i])
    if (gap <= most) continue
    if (!(gap < Infinity)) checkValues(a, b)
    most = gap
  }
  return most
}

/** With `factors`, each gap is multiplied by its own first. */
function minkowski(p: number, factors?: Float64Array): Measure<Vector> {
  function gapAt(a: Vector, b: Vector, i: number): number {
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    const gap = Math.abs(a[i] - b[i])
    if (!factors) return gap
    // Halves cannot overflow, and a small factor may bring their gap back into range.
    return gap === Infinity ? Math.abs(a[i] / 2 - b[i] / 2) * factors[i] * 2 : gap * factors[i]
  }

  function normInUnitsOf(a: Vector, b: Vector, unit: number): number {
    let sum = 0
    for (let i = 0; i < a.length; i++) {
      const gap = gapAt(a, b, i)
      sum += power(unit === 1 ? gap : gap / unit, p)
    }
    if (!(sum >= LEAST_SAFE_SUM)) return Number.NaN
    return unit * (p === 2 ? Math.sqrt(sum) : p === 3 ? Math.cbrt(sum) : sum ** (1 / p))
  }

  return (a, b) => {
    checkPair(a, b)
    if (factors && a.length !== factors.length) checkShape(a, 'The first vector', factors.length)
    const norm = p < Infinity ? normInUnitsOf(a, b, 1) : Number.NaN
    if (norm < Infinity) return norm
    let most = 0
    for (let i = 0; i < a.length; i++) most = Math.max(most, gapAt(a, b, i))
    if (!(most < Infinity)) checkValues(a, b)
    return p === Infinity || most === 0 || most === Infinity ? most : normInUnitsOf(a, b, most)
  }
}

/** Multiplying is many times faster than `**`. */
function power(x: number, p: number): number {
  return p === 1 ? x : p === 2 ? x * x : p === 3 ? x * x * x : p === 4 ? x * x * (x * x) : x ** p
}

/** What each gap is multiplied by. */
export function factorsOf({ p, weights, factors }: Lp): Float64Array | undefined {
  if (factors) return Float64Array.from(factors)
  return weights && Float64Array.from(weights, (weight) => (weight > 0 ? weight ** (1 / p) : 0))
}

function weightedLp(p: number, factors: Float64Array): Reduction {
  return {
    definition: minkowski(p, factors),
    bound: p,
    embedding: {
      point(vector, out) {
        for (let i = 0; i < out.length; i++) out[i] = tame(vector[i] * factors[i])
      },
    },
    reach: (query) =>
      linearReach(factors.reduce((sum, factor, i) => sum + factor * Math.abs(query[i]), 0)),
    check(vector, name) {
      if (vector.length !== factors.length) checkShape(vector, name(), factors.length)
    },
  }
}
