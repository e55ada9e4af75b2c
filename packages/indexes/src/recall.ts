import {
  type BatchOptions,
  checkCount,
  checkOptions,
  checkPoints,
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
  checkPoints(queries, 'queries')
  checkOptions(options, ['k', 'sample', 'filter', 'signal', 'threads'], 'measureRecall')
  const { k = 10, sample = 1000, ...rest } = options
  checkCount(sample, 'sample')
  const count = Math.min(sample, queries.length)
  const asked = Array.from(
    { length: count },
    (_, i) => queries.at(Math.floor((i * queries.length) / count)) as T,
  )
  const batch = repeatable(rest)
  const [found, truth] = await Promise.all(
    [searcher, exact].map((each) => each.nearestAll(asked, k, batch)),
  )

  let [hits, wanted] = [0, 0]
  for (let query = 0; query < count; query++) {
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
