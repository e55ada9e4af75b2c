import type { Coding } from './approximation.js'
import type { Portable } from './recipe.js'
import type { BatchOptions, Points } from './search.js'

/**
 * The seam between distances and indexes. A kernel stores points in whatever form suits it, and an
 * index reaches them only through a `Scanner`, which takes queries in the kernel's form too. `like`
 * is a set that the index already holds, which new points and queries must be comparable with.
 */
export interface Kernel<T, Query = T> {
  /**
   * Checks and stores the points from position `from` on: as many as one set can hold, and at
   * least one. An error names the position at fault.
   */
  pack(points: Points<T>, from: number, like?: PointSet<T, Query>): PointSet<T, Query>
  /** Makes a query of a point, or throws if it cannot be compared and calls it by `role`. */
  admit(point: T, role: string, like?: PointSet<T, Query>): Query
  /** Admits a batch of queries, and stores them as `pack` would, on up to `threads` threads. */
  snapshot(queries: Points<T>, like?: PointSet<T, Query>, threads?: number): Portable<Points<Query>>
  /** Whether it only calls the definition, point by point, so that a tree would save it work. */
  readonly plain?: boolean
  /**
   * A copy of an admitted point, if the definition measures it so quickly that an index should wait
   * for more before it packs them.
   */
  copy?(point: T): T | undefined
  /** Copies of some queries that are still points, where the kernel goes by their values. */
  keep?(queries: Points<T>, like?: PointSet<T, Query>): Points<T>
  /** Packs stored points anew, in this order, faster than `pack` would. Undefined if they are too many. */
  join?(selections: readonly Selection<T, Query>[]): PointSet<T, Query> | undefined
  /** Packs what a set's `dump` gave. It must check that, since it comes from a file. */
  restore?(dump: Dump, like?: PointSet<T, Query>): PointSet<T, Query>
  /** Memory to read a dump's bytes into, which `restore` will then keep without a copy. */
  reserve?(form: Dump['form'], length: number): Uint8Array
  readonly coding?: Coding<Query>
}

export interface Selection<T, Query = T> {
  readonly set: PointSet<T, Query>
  readonly slots: ArrayLike<number>
}

/** A set's points, for saving. */
export interface Dump {
  readonly form: Readonly<Record<string, string | number>>
  readonly bytes: Uint8Array
}

/** A row of `dimensions` values for each slot. The set's queries are such rows too. */
export interface Coordinates {
  readonly values: ArrayLike<number>
  readonly dimensions: number
}

/** Stored points, which never change. Each has a slot: its position in the set. */
export interface PointSet<T, Query = T> {
  readonly size: number
  /**
   * Roughly the nanoseconds that one distance takes, for the costliest of these queries if any are
   * given. It decides whether threads would pay. Where one query may take long, or there is no
   * telling and so it is Infinity, a batch scans a slice at a time so that it can pause.
   */
  cost(queries?: Points<Query>): number
  /** Whether `point` gives a copy, which has only what the distance needs. */
  readonly copies?: boolean
  /** Whether it measures the user's own objects, which may be changed once they are removed. */
  readonly borrows?: boolean
  /** Whether `scanAll` is quicker for many queries together than for each alone. */
  readonly sharesWork?: boolean
  /** Whether it is so small that a scanner may have `answer`, which then beats any search. */
  readonly answersAlone?: boolean
  readonly coordinates?: Coordinates
  point(slot: number): T
  dump?(): Dump
  /** Why copies of its points would not measure as they do, if so. Saving them then needs a codec. */
  whyUncopyable?(): string | undefined
  /** Its points in this order, in its own memory, if that beats a copy. It must not be used again. */
  recycle?(order: ArrayLike<number>): PointSet<T, Query> | undefined
  /**
   * A scanner for the work of about `scans` passes over the set. Much work may earn a better one.
   * `partial` says that the work will not go through `scanAll`.
   */
  scanner(scans: number, partial?: boolean): Portable<Scanner<Query>>
  /** Gets ready, on up to `threads` threads, for `scanAll` over this many queries. */
  prepare?(scans: number, threads?: number): Promise<void>
  /** The positions of these queries in an order that puts similar ones together, if that would pay. */
  order?(
    queries: Portable<Points<Query>>,
    options: Pick<BatchOptions, 'threads' | 'signal'>,
  ): Promise<Uint32Array | undefined>
}

/**
 * Offers every accepted point within the collector's current limit, once and with its true
 * distance, and may skip the rest. A scanner belongs to one thread.
 */
export interface Scanner<Query> {
  /** Sets the query for `scan` and `gather`. */
  aim(query: Query): void
  /** The distance to one slot, or any value above `limit` if it is beyond that. Trees call it often. */
  measure?(slot: number, limit: number): number
  /** Covers the slots from `from` up to, but not including, `to`. */
  scan(from: number, to: number, collector: Collector): void
  /**
   * Covers up to 256 separate ranges, each a `from` and a `to` in `bounds`. Where a call costs more
   * than a leaf's distances, this lets a tree save up its leaves.
   */
  scanRanges?(bounds: Int32Array, count: number, collector: Collector): void
  /** Covers the first `count` of `slots`, which all differ. */
  gather(slots: ArrayLike<number>, count: number, collector: Collector): void
  /**
   * Covers every slot for each query. It may also skip a point that `k` others are nearer than, by
   * more than rounding.
   */
  scanAll(queries: readonly Query[], collectors: readonly Collector[]): void
  /** Answers the queries from `from` up to `to` by itself, with no collectors. */
  answer?(queries: Points<Query>, from: number, to: number, question: Question): Answers
}

export type Answerer<Query> = NonNullable<Scanner<Query>['answer']>

/** The `k` nearest within `radius`, among some slots. */
export interface Question {
  /** In the order of their `ids`, which settles ties. */
  readonly slots: Int32Array
  readonly ids: Float64Array
  readonly k: number
  readonly radius: number
  /** If false, k is Infinity and neighbours stay in the order of their ids. */
  readonly sorted: boolean
}

/** The neighbours of consecutive queries, one query's after another's. */
export interface Answers {
  readonly counts: Uint32Array
  readonly ids: Float64Array
  readonly distances: Float64Array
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
  /** Must not scan: the kernel that calls it may be in the middle of its work. */
  offer(slot: number, distance: number): void
}
