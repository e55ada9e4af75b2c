export type { Distance, DistanceOptions, Measure, Metric } from './distance.js'
export { distance, metric } from './distance.js'
export type { Collector, Kernel, PointSet, Portable, Recipe, Scanner } from './kernel.js'
export { plainKernel, plainScanner } from './plain-kernel.js'
export type {
  BatchOptions,
  Index,
  Neighbor,
  Neighborhoods,
  Points,
  Searcher,
  SearchOptions,
} from './search.js'
