import {
  type BatchOptions,
  type Distance,
  type Index,
  isDistance,
  type Kernel,
  kernelOf,
  type Neighbor,
  type Neighborhoods,
  type Points,
  type SearchOptions,
  show,
} from '@nigh/metric-space'
import { searchBatch, type Target } from './batch.js'
import { NearestCollector } from './collector.js'
import {
  checkBatchOptions,
  checkPoints,
  nearestRequest,
  type Request,
  withinRequest,
} from './request.js'
import { Segments } from './segments.js'
import type { Structure } from './structure.js'

/** Everything that indexes have in common: checks, ids, updates, filters and batches. */
export class Shell<T> implements Index<T> {
  readonly #structure: Structure
  readonly #kernel: Kernel<T, unknown>
  readonly #segments: Segments<T>

  constructor(structure: Structure, distance: Distance<T>, points: Points<T>) {
    if (typeof distance !== 'function') {
      throw new TypeError('An index takes a distance and then points, as in (euclidean, points)')
    }
    if (!isDistance(distance) && (distance as () => number).length < 2) {
      throw new TypeError(
        'That function is no distance. Does it need calling, as minkowski(3) does?',
      )
    }
    checkPoints(points, 'points')
    this.#structure = structure
    this.#kernel = kernelOf(distance)
    this.#segments = new Segments(this.#kernel, points)
  }

  get size(): number {
    return this.#segments.size
  }

  get nextId(): number {
    return this.#segments.nextId
  }

  point(id: number): T {
    return this.#segments.point(id)
  }

  add(point: T): number {
    return this.#segments.add(point)
  }

  remove(id: number): boolean {
    return this.#segments.remove(id)
  }

  nearest(query: T, k: number, options: SearchOptions = {}): Neighbor[] {
    return this.#search(query, nearestRequest(k, options))
  }

  within(query: T, radius: number, options: SearchOptions = {}): Neighbor[] {
    return this.#search(query, withinRequest(radius, options))
  }

  async nearestAll(
    queries: Points<T>,
    k: number,
    options: BatchOptions = {},
  ): Promise<Neighborhoods> {
    return this.#searchAll(queries, nearestRequest(k, options), options)
  }

  async withinAll(
    queries: Points<T>,
    radius: number,
    options: BatchOptions = {},
  ): Promise<Neighborhoods> {
    return this.#searchAll(queries, withinRequest(radius, options), options)
  }

  #search(query: T, request: Request): Neighbor[] {
    const queries = [this.#kernel.admit(query, 'The query', this.#segments.example)]
    const collectors = [new NearestCollector(request.k, request.radius)]
    for (const { points, scope } of this.#targets(request)) {
      const coverage = this.#structure.coverage(scope)
      const scanner = points.scanner(coverage, coverage < 1).value
      collectors[0].enter(scope)
      this.#structure.walk(scanner, scope, queries, collectors).next()
    }
    return collectors[0].drain()
  }

  #searchAll(queries: Points<T>, request: Request, options: BatchOptions): Promise<Neighborhoods> {
    checkPoints(queries, 'queries')
    checkBatchOptions(options)
    options.signal?.throwIfAborted()
    const snapshot = this.#kernel.snapshot(queries, this.#segments.example, options.threads)
    const targets = this.#targets(request).map(({ points, scope }) => ({
      points,
      scope: { ...scope, allowed: scope.allowed?.slice() },
    }))
    return searchBatch(this.#structure, targets, snapshot, request, options)
  }

  /** A filter runs here and nowhere else, so no user's code is called from inside a kernel. */
  #targets({ filter }: Request): Target<T>[] {
    const settled = filter === undefined || typeof filter === 'function' ? filter : listIds(filter)
    const targets: Target<T>[] = []
    for (const segment of this.#segments.list) {
      const scope = segment.scope(settled)
      if (scope.allowedCount > 0) targets.push({ points: segment.points, scope })
    }
    return targets
  }
}

function listIds(ids: Iterable<number>): number[] {
  return Array.from(ids, (id) => {
    if (Number.isInteger(id)) return id
    throw new TypeError(`filter lists ${show(id)}, which is not an id`)
  })
}
