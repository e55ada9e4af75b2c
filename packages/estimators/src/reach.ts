// Which neighbours count, and the searches that find them.
import {
  type BatchOptions,
  checkDistance,
  type FlatRow,
  flatten,
  type Index,
  type Neighbor,
  type Points,
  type RowVisitor,
  repeatable,
  type Searcher,
  type SearchOptions,
  show,
  slice,
  visitRows,
} from '@nigh/metric-space'

export interface ReachOptions {
  /** The most neighbours that count. By default 5, or all of those within a radius. */
  readonly k?: number | 'all'
  /** Only neighbours at most this far away count. */
  readonly radius?: number
}

/** The `k` nearest within `radius`. Either may be Infinity. */
export interface Reach {
  readonly k: number
  readonly radius: number
  /** Whether all of them must come nearest first. */
  readonly sorted: boolean
}

export type SingleSearcher<T, Id> = Searcher<T, Id> & {
  nearest(query: T, k: number, options?: SearchOptions<Id>): Neighbor<Id>[]
  within(query: T, radius: number, options?: SearchOptions<Id>): Neighbor<Id>[]
}

export function readReach({ k, radius }: ReachOptions, sorted: boolean): Reach {
  if (radius !== undefined) checkDistance(radius, 'radius')
  const count = k === 'all' ? Infinity : k === undefined ? (radius === undefined ? 5 : Infinity) : k
  if (count === Infinity || (Number.isInteger(count) && count >= 1))
    return { k: count, radius: radius ?? Infinity, sorted }
  throw new RangeError(`k must be a whole number of at least 1, or 'all', not ${show(k)}`)
}

export function checkSearcher(searcher: unknown, caller: string): void {
  if (typeof (searcher as Searcher<unknown>)?.nearestAll === 'function') return
  throw new TypeError(`${caller}() takes an index first, such as createIndex(distance, points)`)
}

export function isIndex<T, Id>(source: Searcher<T, Id>): source is Searcher<T, Id> & Index<T> {
  return typeof (source as Partial<Index<T>>).point === 'function'
}

export function searchOne<T, Id>(
  searcher: Searcher<T, Id>,
  query: T,
  reach: Reach,
  options: SearchOptions<Id>,
): FlatRow<Id> {
  const single = searcher as SingleSearcher<T, Id>
  if (typeof single.nearest !== 'function')
    throw new TypeError('This searcher answers only batches, so use a method that ends in All')
  const narrowed = narrow(options, reach)
  return flatten(
    reach.k < Infinity
      ? single.nearest(query, reach.k, narrowed)
      : single.within(query, reach.radius, narrowed),
  )
}

/** The neighbours to hold at once, where k bounds their number and where only a radius does. */
export const MOST_HELD = 1 << 23
const USUALLY_HELD = 1 << 20

/** Where rows may be any length, batches start small and grow while they find little. */
const [FIRST_BLIND_BATCH, LARGEST_BLIND_BATCH] = [16, 1 << 15]

/**
 * Visits each query's neighbours, in as many batches as keep their number bounded. An error calls
 * a query by its `numberOf`.
 */
export async function searchEach<T, Id>(
  searcher: Searcher<T, Id>,
  queries: Points<T>,
  reach: Reach,
  visitor: RowVisitor<Id>,
  options: BatchOptions<Id>,
  numberOf = (query: number): number => query,
): Promise<void> {
  const total = queries.length
  const longest = Math.max(Math.min(reach.k, (searcher as Partial<Index<T>>).size ?? Infinity), 1)
  const safe = Math.ceil((reach.k < Infinity ? MOST_HELD : USUALLY_HELD) / longest)
  let size = longest < Infinity ? safe : FIRST_BLIND_BATCH
  const frozen = size < total ? (searcher.snapshot?.() ?? searcher) : searcher
  const kept = size < total ? ((searcher.keep?.(queries) as Points<T>) ?? queries) : queries
  const shared = narrow(size < total ? repeatable(options) : options, reach)
  let from = 0
  do {
    const [first, end] = [from, Math.min(from + size, total)]
    const part = end - first === total ? queries : slice(kept, first, end)
    const batch = withProgress(shared, first, total)
    const found = await (reach.k < Infinity
      ? frozen.nearestAll(part, reach.k, batch)
      : frozen.withinAll(part, reach.radius, batch)
    ).catch((error) => rethrow(error, (query) => numberOf(first + query)))
    let held = 1
    visitRows(found, (row, query) => {
      held += row.to - row.from
      visitor(row, first + query)
    })
    const affordable = Math.min(size * Math.min(4, USUALLY_HELD / held), LARGEST_BLIND_BATCH)
    size = Math.max(safe, Math.ceil(affordable))
    from = end
  } while (from < total)
}

/** How many of a row's neighbours, from the first on, are within reach. */
export function countWithin(
  { distances, from, to }: FlatRow<unknown>,
  { k, radius }: Reach,
): number {
  let count = Math.min(k, to - from)
  while (count > 0 && distances[from + count - 1] > radius) count--
  return count
}

/** Reports a part's progress as that of the whole, which has `before` done already. */
export function withProgress<Options extends Pick<BatchOptions, 'onProgress'>>(
  options: Options,
  before: number,
  total: number,
): Options {
  const { onProgress } = options
  if (typeof onProgress !== 'function') return options
  return { ...options, onProgress: (done: number) => onProgress(before + done, total) }
}

function narrow<Id>(options: BatchOptions<Id>, { k, radius, sorted }: Reach): BatchOptions<Id> {
  if (k === Infinity) return sorted ? options : { ...options, sorted }
  if (radius === Infinity) return options
  const { maxDistance = Infinity } = options
  checkDistance(maxDistance, 'maxDistance')
  return { ...options, maxDistance: Math.min(radius, maxDistance) }
}

/** A searcher counts the rows of the batch that it was given, which may be only part of the user's. */
function rethrow(error: unknown, numberOf: (query: number) => number): never {
  if (error instanceof Error && /(?<=Query row )\d+/.test(error.message))
    error.message = error.message.replace(/(?<=Query row )\d+/, (row) => `${numberOf(+row)}`)
  throw error
}
