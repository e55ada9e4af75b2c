import type { BatchOptions, Points } from './search.js'

/**
 * The seam between distances and indexes. A kernel stores points in whatever form suits it, and an
 * index reaches them only through a `Scanner`. `like` is a set that the index already holds, which
 * new points and queries must be comparable with.
 */
export interface Kernel<T> {
  /**
   * Checks and stores the points from position `from` on: as many as one set can hold, and at
   * least one. An error names the position at fault.
   */
  pack(points: Points<T>, from: number, like?: PointSet<T>): PointSet<T>
  /** Throws if `point` cannot be compared, and calls it by `role` in the message. */
  check(point: T, role: string, like?: PointSet<T>): void
  /** Checks a batch of queries, and stores them as `pack` would, on up to `threads` threads. */
  snapshot(queries: Points<T>, like?: PointSet<T>, threads?: number): Portable<Points<T>>
}

/** Stored points, which never change. Each has a slot: its position in the set. */
export interface PointSet<T> {
  readonly size: number
  /** Roughly the nanoseconds that one distance takes, which decides whether threads would pay. */
  readonly cost: number
  point(slot: number): T
  /**
   * A scanner for the work of about `scans` passes over the set. Much work may earn a better one.
   * `partial` says that the work will not go through `scanAll`.
   */
  scanner(scans: number, partial?: boolean): Portable<Scanner<T>>
  /** Gets ready, on up to `threads` threads, for `scanAll` over this many queries. */
  prepare?(scans: number, threads?: number): Promise<void>
  /** The positions of these queries in an order that puts similar ones together, if that would pay. */
  order?(
    queries: Portable<Points<T>>,
    options: Pick<BatchOptions, 'threads' | 'signal'>,
  ): Promise<Uint32Array | undefined>
}

/**
 * Offers every accepted point within the collector's current limit, once and with its true
 * distance, and may skip the rest. A scanner belongs to one thread.
 */
export interface Scanner<T> {
  /** Sets the query for `scan` and `gather`. */
  aim(query: T): void
  /** Covers the slots from `from` up to, but not including, `to`. */
  scan(from: number, to: number, collector: Collector): void
  /** Covers the first `count` of `slots`. */
  gather(slots: ArrayLike<number>, count: number, collector: Collector): void
  /** Covers every slot for each query. It may also skip a point that `k` others are nearer than. */
  scanAll(queries: readonly T[], collectors: readonly Collector[]): void
}

/** Keeps the best points found so far for one query. */
export interface Collector {
  /** The most points that it will keep; Infinity in a search by radius. */
  readonly k: number
  /** No point farther than this is of use. It only ever shrinks, and only in `offer`. */
  readonly limit: number
  /** False if `accepts` is true of every slot, and so need not be asked. */
  readonly selective: boolean
  accepts(slot: number): boolean
  offer(slot: number, distance: number): void
}

/** A value and, if it can be made on another thread too, the way to make it. */
export interface Portable<Value> {
  readonly value: Value
  readonly recipe?: Recipe
}

/** A worker imports the URL `module` and calls its export `name` with `(data, { thread, parts })`. */
export interface Recipe {
  readonly module: string
  readonly name: string
  /** Sent by structured cloning. */
  readonly data: unknown
}
