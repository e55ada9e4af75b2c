// Orders another searcher's shortlist by a costlier distance.
import {
  type Answers,
  type BatchOptions,
  checkBatchOptions,
  checkCount,
  checkOptions,
  checkPoints,
  type Distance,
  type Index,
  listFrom,
  type Neighbor,
  type Neighborhoods,
  type Points,
  type Portable,
  repeatable,
  type Searcher,
  type SearchOptions,
  type Settles,
  show,
  slice,
  visitRows,
} from '@nigh/metric-space'
import { runJob } from '@nigh/runtime'
import { LEAST_WORK_FOR_THREADS } from './batch.js'
import { NearestCollector } from './collector.js'
import { PackedRows } from './neighborhoods.js'
import { Packer } from './packer.js'
import { recipe } from './recipes.js'
import { nearestRequest, type Request, withinRequest } from './request.js'
import { type PointLookUp, rerankCarried } from './rerank-carried.js'
import type { Segment } from './segment.js'
import { EXHAUSTIVE, settingsFor } from './settings.js'
import { createShortlistTask, gatherIds, Shortlists } from './shortlists.js'

/** Turns a point into the form that the shortlister holds. A batch uses `all`, if there is one. */
export interface Representation<T, Cheap> {
  (point: T): Cheap
  all?(points: Points<T>, options: Pick<BatchOptions, 'signal' | 'threads'>): Promise<Points<Cheap>>
}

export interface RerankOptions<T, Cheap> {
  /** How many points the costly distance sees for each query: 100 by default, and at least k. */
  readonly shortlist?: number
  readonly represent?: Representation<T, Cheap>
}

/** The candidates to hold at once. */
const MOST_HELD = 1 << 21

/**
 * An approximate searcher: it finds the nearest of `points` by `distance`, but only among those that
 * the shortlister ranks first. The shortlister's ids are positions in `points`.
 */
export function rerank<T>(
  shortlister: Searcher<NoInfer<T>>,
  distance: Distance<T>,
  points: Points<NoInfer<T>>,
  options?: Omit<RerankOptions<T, T>, 'represent'>,
): Reranker<T>
export function rerank<T, Cheap>(
  shortlister: Searcher<Cheap>,
  distance: Distance<T>,
  points: Points<NoInfer<T>>,
  options: RerankOptions<NoInfer<T>, Cheap> & { readonly represent: unknown },
): Reranker<T>
/** With a look-up in place of a list, it holds no points, takes any ids, and answers only batches. */
export function rerank<T, Id, Cheap = T>(
  shortlister: Searcher<Cheap, Id>,
  distance: Distance<T>,
  pointOf: PointLookUp<NoInfer<T>, Id>,
  options?: RerankOptions<NoInfer<T>, Cheap>,
): Searcher<T, Id>
export function rerank<T, Cheap>(
  shortlister: Searcher<Cheap>,
  distance: Distance<T>,
  points: Points<T> | PointLookUp<T, number>,
  options: RerankOptions<T, Cheap> = {},
): Searcher<T> {
  if (typeof shortlister?.nearestAll !== 'function')
    throw new TypeError(
      'rerank() takes an index for the shortlist, then a distance, then the points',
    )
  const packer = new Packer(distance, settingsFor('bruteForce', distance, {}))
  checkOptions(options, ['shortlist', 'represent'], 'rerank')
  const { shortlist = 100, represent } = options
  checkCount(shortlist, 'shortlist')
  if (represent !== undefined && typeof represent !== 'function')
    throw new TypeError(`represent must be a function of a point, not ${show(represent)}`)
  if (typeof points === 'function') {
    const cheapen = (queries: Points<T>, batch: BatchOptions): Promise<Points<unknown>> =>
      representAll(queries, shortlister, represent, batch)
    return rerankCarried({ shortlister, distance, pointOf: points, shortlist, cheapen })
  }
  checkPoints(points, 'points')
  const { nextId = points.length } = shortlister as Partial<Index<Cheap>>
  if (nextId !== points.length)
    throw new RangeError(`The shortlister has ${nextId} ids, but there are ${points.length} points`)
  if (!represent && points.length > 0) checkComparable(shortlister, points.at(0))
  const segments = packer.arrange(packer.pack(points), (position) => position)
  return new Reranker({ shortlister, represent, shortlist, packer, segments, count: points.length })
}

interface Parts<T> {
  readonly shortlister: Searcher<unknown>
  readonly represent: Representation<T, unknown> | undefined
  readonly shortlist: number
  readonly packer: Packer<T>
  readonly segments: readonly Segment<T>[]
  readonly count: number
  readonly settles?: Settles
}

export class Reranker<T> implements Searcher<T> {
  readonly #parts: Parts<T>

  constructor(parts: Parts<T>) {
    this.#parts = parts
  }

  nearest(query: T, k: number, options: SearchOptions = {}): Neighbor[] {
    return this.#searchOne(query, nearestRequest(k, options, EXHAUSTIVE))
  }

  within(query: T, radius: number, options: SearchOptions = {}): Neighbor[] {
    return this.#searchOne(query, withinRequest(radius, options, EXHAUSTIVE))
  }

  async nearestAll(
    queries: Points<T>,
    k: number,
    options: BatchOptions = {},
  ): Promise<Neighborhoods> {
    return this.#searchAll(queries, nearestRequest(k, options, EXHAUSTIVE), options)
  }

  async withinAll(
    queries: Points<T>,
    radius: number,
    options: BatchOptions = {},
  ): Promise<Neighborhoods> {
    return this.#searchAll(queries, withinRequest(radius, options, EXHAUSTIVE), options)
  }

  ids(): number[] | undefined {
    return this.#parts.shortlister.ids?.()
  }

  snapshot(): Reranker<T> {
    const { shortlister } = this.#parts
    return new Reranker({ ...this.#parts, shortlister: shortlister.snapshot?.() ?? shortlister })
  }

  keep(queries: Points<T>): Points<unknown> {
    const { packer, segments } = this.#parts
    return packer.kernel.keep?.(queries, segments[0]?.points) ?? listFrom(queries, 0)
  }

  lazy(settles: Settles): Reranker<T> {
    return new Reranker({ ...this.#parts, settles })
  }

  #searchOne(query: T, request: Request): Neighbor[] {
    const { shortlister, represent, packer, segments, count } = this.#parts
    const { k, radius, filter, sorted } = request
    const { nearest } = shortlister as Partial<Index<unknown>>
    if (!nearest)
      throw new TypeError('The shortlister answers only batches, so use a method that ends in All')
    const admitted = packer.kernel.admit(query, 'The query', segments[0]?.points)
    const found = nearest.call(
      shortlister,
      represent ? represent(query) : query,
      this.#lengthFor(request),
      { filter },
    )
    const ids = found.map(({ id }) => checkId(id, count))
    if (this.#isSettled(ids, request)) return ids.slice(0, k).map((id) => ({ id, distance: 0 }))
    const collector = new NearestCollector(k, radius, sorted)
    for (const segment of segments) {
      const { value } = segment.points.scanner(ids.length / count, true)
      gatherIds(value, segment.scope(), admitted, ids, collector)
    }
    return collector.drain()
  }

  async #searchAll(
    queries: Points<T>,
    request: Request,
    options: BatchOptions,
  ): Promise<Neighborhoods> {
    checkPoints(queries, 'queries')
    checkBatchOptions(options)
    const { shortlister, represent, packer, segments, count } = this.#parts
    const { filter, signal, threads, onProgress } = repeatable(options)
    const frozen = shortlister.snapshot?.() ?? shortlister
    const snapshot = packer.kernel.snapshot(queries, segments[0]?.points, threads)
    const total = queries.length
    const cheap = await representAll(queries, shortlister, represent, { signal, threads })
    const length = this.#lengthFor(request)
    const step = Math.ceil(MOST_HELD / Math.min(length, count || 1))
    const [parts, order]: [Answers[], number[]] = [[], []]
    for (let from = 0; from < total; from += step) {
      const to = Math.min(from + step, total)
      // Each of the two stages is half of a query's progress.
      const stage = (half: number): BatchOptions => ({
        signal,
        threads,
        onProgress: (done, of) =>
          onProgress?.(from + Math.floor(((half + done / of) * (to - from)) / 2), total),
      })
      const [settled, open] = [new Shortlists(), new Shortlists()]
      const found = await frozen.nearestAll(slice(cheap, from, to), length, { ...stage(0), filter })
      visitRows(found, (row, query) => {
        const ids: number[] = []
        for (let i = row.from; i < row.to; i++) ids.push(checkId(row.ids[i], count))
        if (this.#isSettled(ids, request)) settled.add(from + query, ids.slice(0, request.k))
        else open.add(from + query, ids)
      })
      for (const part of [
        settled.asAnswers(),
        ...(await this.#order(open, snapshot, request, stage(1))),
      ])
        parts.push(part)
      for (const query of settled.queries.concat(open.queries)) order.push(query)
      if (open.queries.length === 0) onProgress?.(to, total)
    }
    return new PackedRows(total, parts, Uint32Array.from(order))
  }

  async #order(
    lists: Shortlists,
    queries: Portable<Points<unknown>>,
    { k, radius, sorted }: Request,
    options: BatchOptions,
  ): Promise<Answers[]> {
    const { segments, count } = this.#parts
    const { ids, starts, order } = lists.pack()
    const scanners = segments.map(({ points }) => points.scanner(ids.length / count, true))
    const batch = {
      k,
      radius,
      sorted,
      scopes: segments.map((segment) => segment.scope()),
      ids,
      starts,
      order,
    }
    const isLong =
      ids.length * (segments[0]?.points.cost(queries.value) ?? 0) >= LEAST_WORK_FOR_THREADS
    const job = {
      count: order.length,
      grain: 1,
      task: createShortlistTask(
        batch,
        queries.value,
        scanners.map(({ value }) => value),
      ),
      recipe:
        isLong && options.threads !== 1
          ? recipe('shortlists', batch, [queries, ...scanners])
          : undefined,
      mayBeShort: true,
    }
    return (await runJob(job, options)).map(({ result }) => result)
  }

  #lengthFor({ k }: Request): number {
    return Math.max(this.#parts.shortlist, k < Infinity ? k : 0)
  }

  /** Within a radius, it takes the distances to tell which points count at all. */
  #isSettled(ids: readonly number[], { k, radius }: Request): boolean {
    return k < Infinity && radius === Infinity && this.#parts.settles?.(ids) === true
  }
}

async function representAll<T>(
  queries: Points<T>,
  shortlister: Searcher<unknown>,
  represent: Representation<T, unknown> | undefined,
  options: BatchOptions,
): Promise<Points<unknown>> {
  const { length } = queries
  if (!represent) return shortlister.keep?.(queries) ?? queries
  if (!represent.all) return Array.from({ length }, (_, i) => represent(queries.at(i) as T))
  const cheap = await represent.all(queries, options)
  if (cheap?.length === length) return cheap
  throw new RangeError(`represent.all gave ${cheap?.length} rows for ${length} queries`)
}

function checkId(id: number, count: number): number {
  if (Number.isInteger(id) && id >= 0 && id < count) return id
  throw new RangeError(
    `The shortlister found the id ${show(id)}, but there are only ${count} points to re-rank`,
  )
}

function checkComparable(shortlister: Searcher<unknown>, point: unknown): void {
  try {
    shortlister.keep?.([point])
  } catch (cause) {
    throw new TypeError(
      'The shortlister holds another kind of point, so give the option represent',
      { cause },
    )
  }
}
