// The lp family, its weighted forms and its norms.
import { type LpMetric, METRIC, portable, show } from '@nigh/metric-space'
import { vectorDistance } from './declare.js'
import { recipe } from './recipes.js'
import { factorsOf, type Lp, lp } from './reductions/lp.js'
import { checkVector, type Vector } from './vector.js'

/** The straight-line distance: √Σ(aᵢ − bᵢ)². */
export const euclidean: LpMetric<Vector> = /* @__PURE__ */ declare('euclidean', { p: 2 })

/** Σ|aᵢ − bᵢ|. */
export const manhattan: LpMetric<Vector> = /* @__PURE__ */ declare('manhattan', { p: 1 })

/** The largest |aᵢ − bᵢ|. */
export const chebyshev: LpMetric<Vector> = /* @__PURE__ */ declare('chebyshev', { p: Infinity })

/** (Σ|aᵢ − bᵢ|ᵖ)^(1/p), for any p from 1 to Infinity. */
export function minkowski(p: number): LpMetric<Vector> {
  if (typeof p !== 'number' || !(p >= 1)) {
    throw new RangeError(`p must be at least 1, or the distance is no metric; not ${show(p)}`)
  }
  const named = [manhattan, euclidean, chebyshev].find((metric) => metric.lp.p === p)
  return named ?? declare('minkowski', { p }, { p })
}

/** An lp distance with a weight for each feature: (Σ wᵢ|aᵢ − bᵢ|ᵖ)^(1/p). */
export function weighted(metric: LpMetric<Vector>, weights: Vector): LpMetric<Vector> {
  const { p, factors } = metric?.lp ?? {}
  if (p === undefined || factors || metric.name.includes('(')) {
    throw new TypeError('weighted() takes euclidean, manhattan, chebyshev or minkowski(p) first')
  }
  checkVector(weights, 'weights')
  const settings = { p, weights: Object.freeze(Array.from(weights)) }
  const negative = settings.weights.findIndex((weight) => weight < 0)
  if (negative >= 0)
    throw new RangeError(`weights, column ${negative} is ${weights[negative]}, below 0`)
  return declare(`weighted(${metric.name})`, settings, settings)
}

export function euclideanNorm(vector: Vector): number {
  return minkowskiNorm(2)(vector)
}

export function manhattanNorm(vector: Vector): number {
  return minkowskiNorm(1)(vector)
}

export function chebyshevNorm(vector: Vector): number {
  return minkowskiNorm(Infinity)(vector)
}

/** A vector's distance from the origin. */
export function minkowskiNorm(p: number): (vector: Vector) => number {
  const metric = minkowski(p)
  return (vector) => {
    checkVector(vector, 'The vector')
    return metric(vector, new Array(vector.length).fill(0))
  }
}

function declare(name: string, settings: Lp, parameters = {}): LpMetric<Vector> {
  const reduction = portable(lp(settings), () => recipe('lp', settings))
  const options = { ...METRIC, parameters, lp: { p: settings.p, factors: factorsOf(settings) } }
  return vectorDistance(name, reduction, options) as LpMetric<Vector>
}
