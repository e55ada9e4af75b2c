// Answers queries, on whichever thread it is called.
import type { Points, Scanner } from '@nigh/metric-space'
import { forEachGroup, type Task } from '@nigh/runtime'
import { NearestCollector } from './collector.js'
import type { Scope } from './scope.js'
import type { Walk } from './structure.js'

/** The part of a batch that is plain data. */
export interface Batch {
  readonly k: number
  readonly radius: number
  readonly scopes: readonly Scope[]
  /** The position of the query that each item of the job stands for. */
  readonly order?: Uint32Array
}

/** The neighbours of consecutive items, one item's after another's. */
export interface Answers {
  readonly counts: Uint32Array
  readonly ids: Float64Array
  readonly distances: Float64Array
}

/** Bounds the collectors that are alive at once. */
const MOST_IN_GROUP = 512

export function searchSegment<T>(
  walk: Walk,
  scanner: Scanner<T>,
  scope: Scope,
  queries: readonly T[],
  collectors: readonly NearestCollector[],
): void {
  for (let i = 0; i < queries.length; i++) collectors[i].enter(scope)
  walk(scanner, scope, queries, collectors)
}

export function createSearchTask<T>(
  { k, radius, scopes, order }: Batch,
  walk: Walk,
  queries: Points<T>,
  scanners: readonly Scanner<T>[],
): Task<Answers[]> {
  const collectors: NearestCollector[] = []

  function answer(from: number, to: number): Answers {
    const group: T[] = []
    for (let item = from; item < to; item++) group.push(queries.at(order ? order[item] : item) as T)
    while (collectors.length < group.length) collectors.push(new NearestCollector(k, radius))
    for (let i = 0; i < scopes.length; i++)
      searchSegment(walk, scanners[i], scopes[i], group, collectors)

    const counts = new Uint32Array(group.length).map((_, i) => collectors[i].size)
    const total = counts.reduce((sum, count) => sum + count, 0)
    const ids = new Float64Array(total)
    const distances = new Float64Array(total)
    for (let i = 0, start = 0; i < counts.length; start += counts[i++]) {
      collectors[i].drainInto(ids, distances, start)
    }
    return { counts, ids, distances }
  }

  return (from, to) => {
    const answers: Answers[] = []
    forEachGroup(to - from, MOST_IN_GROUP, (first, size) => {
      answers.push(answer(from + first, from + first + size))
    })
    return answers
  }
}
