import {
  type BatchOptions,
  checkBatchOptions,
  checkPoints,
  type Index,
  listFrom,
  type Neighbor,
  type Neighborhoods,
  type OwnNeighborhoods,
  type OwnOptions,
  type Pair,
  type Points,
  type Searcher,
  type SearchOptions,
  show,
} from '@nigh/metric-space'
import { searchBatch, targetsOf, type View } from './batch.js'
import { filterOf } from './filter.js'
import { type Cell, cellsOf, type Trace, trace } from './inspection.js'
import { nearestRequest, type Request, withinRequest } from './request.js'
import type { Segments } from './segments.js'
import { nearestOthers, pairsWithin } from './self-search.js'
import { type Budget, budgetFor, type Structure, type Tuning } from './settings.js'
import { searchOne } from './single.js'
import { thinned, type Workload } from './thinning.js'

/** An index that can show how it is arranged and how it searches. */
export interface InspectableIndex<T, Query = T, Own = unknown> extends Index<T, Query, Own> {
  /** What holds most of the points. */
  readonly structure: Structure
  /** `nearest`, with the work that it took. With `maxDistance`, k may be Infinity. */
  trace(query: Query, k: number, options?: SearchOptions & Own): Trace
  /** Each cell comes after its parent. A scan has one for each of its segments. */
  cells(): Cell[]
}

type Single = SearchOptions & Tuning
type Batch = BatchOptions & Tuning

/** Everything that indexes have in common: checks, ids, updates, filters and batches. */
export class Shell<T> implements InspectableIndex<T, T, Tuning> {
  readonly #segments: Segments<T>

  constructor(segments: Segments<T>) {
    this.#segments = segments
  }

  /** Undefined for an index that this package did not make. */
  static segmentsOf(index: object): Segments<unknown> | undefined {
    return #segments in index ? (index as Shell<unknown>).#segments : undefined
  }

  get size(): number {
    return this.#segments.size
  }

  get nextId(): number {
    return this.#segments.nextId
  }

  get structure(): Structure {
    const { list, packer } = this.#segments
    const { structure } = packer.settings
    if (structure !== 'auto') return structure
    return list.toSorted((a, b) => b.liveCount - a.liveCount)[0]?.tree?.layout.kind ?? 'bruteForce'
  }

  ids(): number[] {
    return this.#segments.list.flatMap((segment) => segment.liveIds())
  }

  point(id: number): T {
    return this.#segments.point(id)
  }

  add(point: T): number {
    return this.#segments.addOne(point)
  }

  addAll(points: Points<T>): number[] {
    checkPoints(points, 'points')
    const { nextId } = this
    this.#segments.add(points)
    return Array.from({ length: this.nextId - nextId }, (_, i) => nextId + i)
  }

  remove(id: number): boolean {
    return this.#segments.remove(id)
  }

  nearest(query: T, k: number, options: Single = {}): Neighbor[] {
    return searchOne(this.#segments, query, nearestRequest(k, options, this.#budget(options)))
  }

  within(query: T, radius: number, options: Single = {}): Neighbor[] {
    return searchOne(this.#segments, query, withinRequest(radius, options, this.#budget(options)))
  }

  async nearestAll(queries: Points<T>, k: number, options: Batch = {}): Promise<Neighborhoods> {
    return this.#searchAll(queries, nearestRequest(k, options, this.#budget(options)), options)
  }

  async withinAll(queries: Points<T>, radius: number, options: Batch = {}): Promise<Neighborhoods> {
    return this.#searchAll(queries, withinRequest(radius, options, this.#budget(options)), options)
  }

  async nearestOthers(k: number, given: OwnOptions & Tuning = {}): Promise<OwnNeighborhoods> {
    const [groups, options] = takeGroups(given)
    const request = nearestRequest(k, options, this.#budget(options))
    checkBatchOptions(options)
    // A point is among its own copies, and a group may hold any number of them.
    const view = this.#view(request, { queries: this.size, k: groups ? Infinity : k + 1 })
    const { list, packer } = this.#segments
    const everyone = targetsOf(list)
    const found = await nearestOthers(packer.kernel, everyone, view, request, {
      ...options,
      groups,
    })
    view.guide?.release()
    return found
  }

  snapshot(): Searcher<T> {
    return new Shell(this.#segments.copy())
  }

  keep(queries: Points<T>): Points<T> {
    const { packer, example } = this.#segments
    return packer.kernel.keep?.(queries, example) ?? listFrom(queries, 0)
  }

  pairs(radius: number, options: Batch = {}): AsyncIterable<Pair> {
    const request = withinRequest(radius, options, this.#budget(options))
    checkBatchOptions(options)
    const { kernel, distance } = this.#segments.packer
    return pairsWithin(kernel, this.#view(request), distance.symmetric, request, options)
  }

  trace(query: T, k: number, options: Single = {}): Trace {
    const budget = this.#budget(options)
    const request =
      k === Infinity ? withinRequest(k, options, budget) : nearestRequest(k, options, budget)
    return trace(this.#segments, query, request)
  }

  cells(): Cell[] {
    return cellsOf(this.#segments)
  }

  async #searchAll(
    queries: Points<T>,
    request: Request,
    options: BatchOptions,
  ): Promise<Neighborhoods> {
    checkPoints(queries, 'queries')
    checkBatchOptions(options)
    const { packer, example } = this.#segments
    const snapshot = packer.kernel.snapshot(queries, example, options.threads)
    const view = this.#view(request, {
      queries: queries.length,
      k: request.k,
      asked: snapshot.value,
    })
    const found = await searchBatch(view, snapshot, request, options)
    // After a failure workers may still be reading it, so it is not released.
    view.guide?.release()
    return found
  }

  /** The index as it is now, for a batch that will outlast this call. */
  #view({ filter: given, leaves }: Request, workload?: Workload): View<T> {
    const filter = filterOf(given)
    const { list, guide, packer } = this.#segments
    const targets = list.flatMap((segment) => {
      const scope = segment.scope(filter)
      const copy = { ...scope, allowed: scope.allowed?.slice(), trusted: scope.trusted?.slice() }
      // A guide may lead through points that cannot be returned.
      if (scope.allowedCount === 0 && !guide) return []
      const mayThin = workload && !guide && leaves === Infinity
      return mayThin
        ? thinned(packer, segment, copy, workload)
        : [{ points: segment.points, scope: copy }]
    })
    return { targets, trees: packer.trees, guide: guide?.copy() }
  }

  #budget(options: Tuning): Budget {
    return budgetFor(this.#segments.packer.settings, options)
  }
}

/** No other search takes groups, so they are kept from the check of its options. */
function takeGroups(given: OwnOptions & Tuning): [OwnOptions['groups'], Batch] {
  if (!('groups' in Object(given))) return [undefined, given]
  const { groups, ...options } = given
  if (groups === undefined || typeof groups === 'function') return [groups, options]
  throw new TypeError(`groups must be a function of an id, not ${show(groups)}`)
}
