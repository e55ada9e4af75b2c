import {
  type BatchOptions,
  checkCount,
  checkOptions,
  checkPoints,
  type Neighborhoods,
  type Points,
  repeatable,
  type Searcher,
} from '@nigh/metric-space'

export interface RecallOptions<Id = number>
  extends Pick<BatchOptions<Id>, 'filter' | 'signal' | 'threads'> {
  /** 10 by default. */
  readonly k?: number
  /** The most queries to try, evenly spaced: 1,000 by default. */
  readonly sample?: number
}

/**
 * The share of the true k nearest that a searcher finds. Any point as near as the true k-th counts,
 * so both searchers must give true distances.
 */
export async function measureRecall<T, Id>(
  searcher: Searcher<T, Id>,
  exact: Searcher<T, Id>,
  queries: Points<NoInfer<T>>,
  options: RecallOptions<Id> = {},
): Promise<number> {
  if (![searcher, exact].every((each) => typeof each?.nearestAll === 'function'))
    throw new TypeError('measureRecall() takes a searcher, then an exact one, then the queries')
  checkOptions(options, ['k', 'sample', 'filter', 'signal', 'threads'], 'measureRecall')
  const { asked, k, batch } = sampleFor(queries, options)
  const [found, truth] = await Promise.all(
    [searcher, exact].map((each) => each.nearestAll(asked, k, batch)),
  )
  return recallAmong(found, truth)
}

/** The queries to try, and how to search for them. */
export function sampleFor<T, Id>(
  queries: Points<T>,
  options: RecallOptions<Id>,
): { asked: T[]; k: number; batch: BatchOptions<Id> } {
  checkPoints(queries, 'queries')
  const { k = 10, sample = 1000, ...rest } = options
  checkCount(sample, 'sample')
  const count = Math.min(sample, queries.length)
  const asked = Array.from(
    { length: count },
    (_, i) => queries.at(Math.floor((i * queries.length) / count)) as T,
  )
  return { asked, k, batch: repeatable(rest) }
}

export function recallAmong<Id>(found: Neighborhoods<Id>, truth: Neighborhoods<Id>): number {
  let [hits, wanted] = [0, 0]
  for (let query = 0; query < truth.length; query++) {
    const nearest = truth.row(query)
    const farthest = nearest.at(-1)?.distance ?? -1
    hits += Math.min(
      found.row(query).filter(({ distance }) => distance <= farthest).length,
      nearest.length,
    )
    wanted += nearest.length
  }
  if (wanted === 0)
    throw new RangeError('No query has any neighbour, so there is no recall to measure')
  return hits / wanted
}
