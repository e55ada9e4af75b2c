// The lp family, its weighted forms and its norms.
import { METRIC, portable, type ScalableMetric, show } from '@nigh/metric-space'
import { vectorDistance } from './declare.js'
import { recipe } from './recipes.js'
import { factorsOf, type Lp, lp } from './reductions/lp.js'
import { checkVector, type Vector } from './vector.js'

/** The straight-line distance: √Σ(aᵢ − bᵢ)². */
export const euclidean: ScalableMetric<Vector> = /* @__PURE__ */ declare('euclidean', { p: 2 })

/** Σ|aᵢ − bᵢ|. */
export const manhattan: ScalableMetric<Vector> = /* @__PURE__ */ declare('manhattan', { p: 1 })

/** The largest |aᵢ − bᵢ|. */
export const chebyshev: ScalableMetric<Vector> = /* @__PURE__ */ declare('chebyshev', {
  p: Infinity,
})

/** (Σ|aᵢ − bᵢ|ᵖ)^(1/p), for any p from 1 to Infinity. */
export function minkowski(p: number): ScalableMetric<Vector> {
  if (typeof p !== 'number' || !(p >= 1)) {
    throw new RangeError(`p must be at least 1, or the distance is no metric; not ${show(p)}`)
  }
  const named = [manhattan, euclidean, chebyshev].find((metric) => metric.lp.p === p)
  return named ?? declare('minkowski', { p }, { p })
}

/** An lp distance with a weight for each feature: (Σ wᵢ|aᵢ − bᵢ|ᵖ)^(1/p). */
export function weighted(metric: ScalableMetric<Vector>, weights: Vector): ScalableMetric<Vector> {
  const { p, factors } = metric?.lp ?? {}
  if (p === undefined || factors || metric.name.includes('(')) {
    throw new TypeError('weighted() takes euclidean, manhattan, chebyshev or minkowski(p) first')
  }
  const settings = { p, weights: perFeature(weights, 'weights') }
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

function declare(name: string, settings: Lp, parameters = {}): ScalableMetric<Vector> {
  const reduction = portable(lp(settings), () => recipe('lp', settings))
  const { p } = settings
  function withFactors(factors?: ArrayLike<number>): ScalableMetric<Vector> {
    if (factors === undefined) return minkowski(p)
    const scaled = { p, factors: perFeature(factors as Vector, 'factors') }
    return declare(`scaled(${minkowski(p).name})`, scaled, scaled)
  }
  const own = factorsOf(settings)
  const options = {
    ...METRIC,
    parameters,
    lp: { p, factors: own && Object.freeze([...own]) },
    withFactors,
  }
  return vectorDistance(name, reduction, options) as ScalableMetric<Vector>
}

function perFeature(values: Vector, name: string): readonly number[] {
  checkVector(values, name)
  const copy = Object.freeze(Array.from(values))
  const negative = copy.findIndex((value) => value < 0)
  if (negative < 0) return copy
  throw new RangeError(`${name}, column ${negative} is ${copy[negative]}, below 0`)
}
