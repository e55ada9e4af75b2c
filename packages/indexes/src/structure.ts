import type { Collector, Recipe, Scanner } from '@nigh/metric-space'
import type { Scope } from './scope.js'

/** Searches one segment for each query. The same function runs on every thread. */
export type Walk = <T>(
  scanner: Scanner<T>,
  scope: Scope,
  queries: readonly T[],
  collectors: readonly Collector[],
) => void

/** What tells one kind of index from another. The shell does the rest. */
export interface Structure {
  readonly walk: Walk
  /** Makes `walk` in a worker. */
  readonly recipe: Recipe
  /** About what share of a segment one query has the scanner cover. */
  coverage(scope: Scope): number
}
