// The lp family, its weighted forms and its norms.
import { METRIC, type Metric, portable, show } from '@nigh/metric-space'
import { vectorDistance } from './declare.js'
import { recipe } from './recipes.js'
import { type Lp, lp } from './reductions/lp.js'
import { checkVector, type Vector } from './vector.js'

/** The p of each metric that has no weights. */
const orders = /* @__PURE__ */ new WeakMap<Metric<Vector>, number>()

/** The straight-line distance: √Σ(aᵢ − bᵢ)². */
export const euclidean: Metric<Vector> = /* @__PURE__ */ declare('euclidean', { p: 2 })

/** Σ|aᵢ − bᵢ|. */
export const manhattan: Metric<Vector> = /* @__PURE__ */ declare('manhattan', { p: 1 })

/** The largest |aᵢ − bᵢ|. */
export const chebyshev: Metric<Vector> = /* @__PURE__ */ declare('chebyshev', { p: Infinity })

/** (Σ|aᵢ − bᵢ|ᵖ)^(1/p), for any p from 1 to Infinity. */
export function minkowski(p: number): Metric<Vector> {
  if (typeof p !== 'number' || !(p >= 1)) {
    throw new RangeError(`p must be at least 1, or the distance is no metric; not ${show(p)}`)
  }
  const named = [manhattan, euclidean, chebyshev].find((metric) => orders.get(metric) === p)
  return named ?? declare('minkowski', { p }, { p })
}

/** An lp distance with a weight for each feature: (Σ wᵢ|aᵢ − bᵢ|ᵖ)^(1/p). */
export function weighted(metric: Metric<Vector>, weights: Vector): Metric<Vector> {
  const p = orders.get(metric)
  if (p === undefined) {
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

function declare(name: string, settings: Lp, parameters = {}): Metric<Vector> {
  const reduction = portable(lp(settings), () => recipe('lp', settings))
  const metric = vectorDistance(name, reduction, { ...METRIC, parameters })
  if (!settings.weights) orders.set(metric, settings.p)
  return metric
}
