import type { Collector, Recipe, Scanner } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import type { Pace } from './pace.js'
import type { Scope } from './scope.js'

/**
 * Searches one segment for each query. The same function runs on every thread. It pauses only if
 * given a `pace`, and then after each slice of work that the pace sets.
 */
export type Walk = <Query>(
  scanner: Scanner<Query>,
  scope: Scope,
  queries: readonly Query[],
  collectors: readonly Collector[],
  pace?: Pace,
) => Steps<void>

/** What tells one kind of index from another. The shell does the rest. */
export interface Structure {
  readonly walk: Walk
  /** Makes `walk` in a worker. */
  readonly recipe?: Recipe
  /** About what share of a segment one query has the scanner cover. */
  coverage(scope: Scope): number
}
