// Re-ranking where the points are not in memory, so each query's candidates are fetched with them.
import {
  type BatchOptions,
  checkBatchOptions,
  checkCount,
  checkDistance,
  checkPoints,
  checkSearchOptions,
  type Distance,
  type Index,
  kernelOf,
  listFrom,
  type Neighbor,
  type Neighborhoods,
  type Points,
  repeatable,
  rowsOf,
  type Searcher,
  slice,
} from '@nigh/metric-space'
import { runJob } from '@nigh/runtime'
import { bruteForce } from './constructors.js'

/** Gives a candidate's point, from its id or from what the shortlister found with it. */
export type PointLookUp<T, Id> = (id: Id, found?: unknown) => T

interface Parts<T, Id> {
  readonly shortlister: Searcher<unknown, Id>
  readonly distance: Distance<T>
  readonly pointOf: PointLookUp<T, Id>
  readonly shortlist: number
  cheapen(queries: Points<T>, options: BatchOptions<Id>): Promise<Points<unknown>>
}

/** The candidates, and so the points, to hold at once. */
const MOST_HELD = 1 << 14

export function rerankCarried<T, Id>({
  shortlister,
  distance,
  pointOf,
  shortlist,
  cheapen,
}: Parts<T, Id>): Searcher<T, Id> {
  const source = shortlister.withPoints?.() ?? shortlister

  function order(
    query: T,
    candidates: Neighbor<Id>[],
    k: number,
    maxDistance: number,
  ): Neighbor<Id>[] {
    candidates.sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id))
    const index = bruteForce(
      distance,
      candidates.map(({ id, point }) => pointOf(id, point)),
    ) as Index<T>
    return index.nearest(query, k, { maxDistance }).map(({ id, distance }) => {
      const { point: _, ...neighbor } = candidates[id]
      return { ...neighbor, distance }
    })
  }

  async function search(
    given: Points<T>,
    k: number,
    radius: number,
    options: BatchOptions<Id>,
  ): Promise<Neighborhoods<Id>> {
    checkPoints(given, 'queries')
    checkSearchOptions(options)
    checkBatchOptions(options)
    const { filter, signal, threads, onProgress, maxDistance = Infinity } = repeatable(options)
    const queries = kernelOf(distance).keep?.(given) ?? listFrom(given, 0)
    const cheap = await cheapen(queries, { signal, threads })
    const length = Math.max(shortlist, k < Infinity ? k : 0)
    const rows: Neighbor<Id>[][] = []
    while (rows.length < queries.length) {
      const from = rows.length
      const to = Math.min(from + Math.ceil(MOST_HELD / length), queries.length)
      const found = await source.nearestAll(slice(cheap, from, to), length, {
        filter,
        signal,
        threads,
      })
      const task = (first: number, end: number): void => {
        for (let i = first; i < end; i++)
          rows.push(
            order(
              queries.at(from + i) as T,
              found.row(i),
              Math.min(k, length),
              Math.min(radius, maxDistance),
            ),
          )
      }
      await runJob({ count: to - from, grain: 1, task }, { signal })
      onProgress?.(to, queries.length)
    }
    return rowsOf(rows)
  }

  return {
    carries: shortlister.carries,
    async nearestAll(queries, k, options = {}) {
      checkCount(k, 'k')
      return search(queries, k, Infinity, options)
    },
    async withinAll(queries, radius, options = {}) {
      checkDistance(radius, 'radius')
      return search(queries, Infinity, radius, options)
    },
  }
}
