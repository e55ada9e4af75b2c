import {
  type BatchOptions,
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
import { searchBatch, type Target } from './batch.js'
import { filterOf } from './filter.js'
import { type Cell, cellsOf, type Trace, trace } from './inspection.js'
import { checkBatchOptions, nearestRequest, type Request, withinRequest } from './request.js'
import type { Segments } from './segments.js'
import { nearestOthers, pairsWithin } from './self-search.js'
import { type KdTuning, leavesOf, type Structure } from './settings.js'
import { searchOne } from './single.js'

/** An index that can show how it is arranged and how it searches. */
export interface InspectableIndex<T, Query = T, Tuning = unknown> extends Index<T, Query, Tuning> {
  /** What holds most of the points. */
  readonly structure: Structure
  /** `nearest`, with the work that it took. With `maxDistance`, k may be Infinity. */
  trace(query: Query, k: number, options?: SearchOptions & Tuning): Trace
  /** Each cell comes after its parent. A scan has one for each of its segments. */
  cells(): Cell[]
}

type Single = SearchOptions & KdTuning
type Batch = BatchOptions & KdTuning

/** Everything that indexes have in common: checks, ids, updates, filters and batches. */
export class Shell<T> implements InspectableIndex<T, T, KdTuning> {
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
    return searchOne(this.#segments, query, nearestRequest(k, options, this.#leaves(options)))
  }

  within(query: T, radius: number, options: Single = {}): Neighbor[] {
    return searchOne(this.#segments, query, withinRequest(radius, options, this.#leaves(options)))
  }

  async nearestAll(queries: Points<T>, k: number, options: Batch = {}): Promise<Neighborhoods> {
    return this.#searchAll(queries, nearestRequest(k, options, this.#leaves(options)), options)
  }

  async withinAll(queries: Points<T>, radius: number, options: Batch = {}): Promise<Neighborhoods> {
    return this.#searchAll(queries, withinRequest(radius, options, this.#leaves(options)), options)
  }

  async nearestOthers(k: number, given: OwnOptions & KdTuning = {}): Promise<OwnNeighborhoods> {
    const [groups, options] = takeGroups(given)
    const request = nearestRequest(k, options, this.#leaves(options))
    checkBatchOptions(options)
    const everyone = this.#targets()
    const targets = request.filter === undefined ? everyone : this.#targets(request.filter)
    const { kernel } = this.#segments.packer
    return nearestOthers(kernel, everyone, targets, request, { ...options, groups })
  }

  snapshot(): Searcher<T> {
    return new Shell(this.#segments.copy())
  }

  keep(queries: Points<T>): Points<T> {
    const { packer, example } = this.#segments
    return packer.kernel.keep?.(queries, example) ?? listFrom(queries, 0)
  }

  pairs(radius: number, options: Batch = {}): AsyncIterable<Pair> {
    const request = withinRequest(radius, options, this.#leaves(options))
    checkBatchOptions(options)
    const { kernel, distance } = this.#segments.packer
    return pairsWithin(kernel, this.#targets(request.filter), distance.symmetric, request, options)
  }

  trace(query: T, k: number, options: Single = {}): Trace {
    const leaves = this.#leaves(options)
    const request =
      k === Infinity ? withinRequest(k, options, leaves) : nearestRequest(k, options, leaves)
    return trace(this.#segments, query, request)
  }

  cells(): Cell[] {
    return cellsOf(this.#segments)
  }

  #searchAll(queries: Points<T>, request: Request, options: BatchOptions): Promise<Neighborhoods> {
    checkPoints(queries, 'queries')
    checkBatchOptions(options)
    const { packer, example } = this.#segments
    const snapshot = packer.kernel.snapshot(queries, example, options.threads)
    return searchBatch(this.#targets(request.filter), snapshot, request, options)
  }

  /** The index as it is now, for a batch that will outlast this call. */
  #targets(given?: Request['filter']): Target<T>[] {
    const filter = filterOf(given)
    return this.#segments.list.flatMap((segment) => {
      const scope = segment.scope(filter)
      const copy = { ...scope, allowed: scope.allowed?.slice(), trusted: scope.trusted?.slice() }
      return scope.allowedCount > 0 ? [{ points: segment.points, scope: copy }] : []
    })
  }

  #leaves(options: KdTuning): number {
    const { settings } = this.#segments.packer
    const asked = leavesOf({
      leaves: options?.leaves,
      search: typeof options === 'object' ? options?.search : undefined,
    })
    if (asked === undefined || settings.structure === 'kdTree')
      return asked ?? settings.leaves ?? Infinity
    throw new TypeError('Only an index that kdTree() made takes the options search and leaves')
  }
}

/** No other search takes groups, so they are kept from the check of its options. */
function takeGroups(given: OwnOptions & KdTuning): [OwnOptions['groups'], Batch] {
  if (!('groups' in Object(given))) return [undefined, given]
  const { groups, ...options } = given
  if (groups === undefined || typeof groups === 'function') return [groups, options]
  throw new TypeError(`groups must be a function of an id, not ${show(groups)}`)
}
