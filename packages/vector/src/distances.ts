// The distances that take no settings. The README has their formulas.
import {
  type Distance,
  type HashFamily,
  type Laws,
  METRIC,
  type Metric,
  portable,
  WHOLE_METRIC,
} from '@nigh/metric-space'
import { minHashing } from './approximate/hashing.js'
import { SYMMETRIC, vectorDistance } from './declare.js'
import { recipe } from './recipes.js'
import type { Reduction } from './reduction.js'
import * as sums from './reductions/bray-curtis.js'
import * as counts from './reductions/counts.js'
import * as directions from './reductions/directions.js'
import * as sphere from './reductions/haversine.js'
import * as norms from './reductions/lp.js'
import type * as thread from './thread.js'
import type { Vector } from './vector.js'

type Exports = typeof thread
/** What a worker can make with no settings. */
type Name = { [N in keyof Exports]: Exports[N] extends () => Reduction ? N : never }[keyof Exports]

/** The square of `euclidean`. It ranks points alike, but is no metric. */
export const squaredEuclidean: Distance<Vector, true> = /* @__PURE__ */ builtIn(
  'squaredEuclidean',
  norms.squaredEuclidean,
  SYMMETRIC,
)

/** 1 less the cosine of the angle between two vectors: from 0 to 2. */
export const cosine: Distance<Vector, true> = /* @__PURE__ */ builtIn(
  'cosine',
  directions.cosine,
  SYMMETRIC,
)

/** The angle between two vectors, in radians. It ranks points as `cosine` does, and is a metric. */
export const angular: Metric<Vector> = /* @__PURE__ */ builtIn(
  'angular',
  directions.angular,
  METRIC,
)

/** The number of coordinates that differ. */
export const hamming: Metric<Vector, true> = /* @__PURE__ */ builtIn(
  'hamming',
  counts.hamming,
  WHOLE_METRIC,
)

/** Of the coordinates that are not zero in either vector, the share that are zero in one. */
export const jaccard: Metric<Vector> = /* @__PURE__ */ builtIn(
  'jaccard',
  counts.jaccard,
  METRIC,
  minHashing,
)

/** Σ|aᵢ − bᵢ| / Σ|aᵢ + bᵢ|, for counts such as those of species. */
export const brayCurtis: Distance<Vector, true> = /* @__PURE__ */ builtIn(
  'brayCurtis',
  sums.brayCurtis,
  SYMMETRIC,
)

/** The kilometres over the Earth between two places, each [latitude, longitude] in degrees. */
export const haversine: Metric<Vector> = /* @__PURE__ */ builtIn(
  'haversine',
  sphere.haversine,
  METRIC,
)

function builtIn<Triangle extends boolean, Integer extends boolean = boolean>(
  name: Name,
  reduce: () => Reduction,
  laws: Laws<true, Triangle, Integer>,
  hashing?: () => HashFamily<Vector>,
): Distance<Vector, true, Triangle, Integer> {
  return vectorDistance(
    name,
    portable(reduce(), () => recipe(name, undefined)),
    { ...laws, hashing: hashing?.() },
  )
}
