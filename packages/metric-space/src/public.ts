/** @module @mergeModuleWith <project> */

export type { Codes, Coding, Estimator, Hash, HashFamily } from './approximation.js'
export { checkOptions } from './checks.js'
export { flip, type Joined, max, on, scale, sum, symmetrise, weightedSum } from './combinators.js'
export type {
  Codec,
  Distance,
  DistanceOptions,
  Laws,
  Lp,
  LpMetric,
  Measure,
  Metric,
  ScalableMetric,
} from './distance.js'
export { distance, metric } from './distance.js'
export type {
  Answerer,
  Answers,
  Collector,
  Coordinates,
  Dump,
  Kernel,
  PointSet,
  Question,
  Scanner,
  Selection,
} from './kernel.js'
export { plainScanner } from './plain-scanner.js'
export type { Portable, Recipe, RecipeBook, RecipeContext } from './recipe.js'
export { portable, recipeBook } from './recipe.js'
export { Relay } from './relay.js'
export type {
  BatchOptions,
  CarriedTargets,
  FlatRow,
  Index,
  Neighbor,
  Neighborhoods,
  OwnNeighborhoods,
  OwnOptions,
  Pair,
  Points,
  RowVisitor,
  Searcher,
  SearchOptions,
  Settles,
} from './search.js'
export { listFrom } from './search.js'
