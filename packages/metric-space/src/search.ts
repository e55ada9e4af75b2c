/** A list of points: an array, a typed array of numbers, or the rows of a matrix. */
export type Points<T> =
  // An array has `at` too, but naming it lets tuples and literals be inferred for its items.
  readonly T[] | { readonly length: number; at(position: number): T | undefined }

export interface Neighbor<Id = number> {
  readonly id: Id
  readonly distance: number
  /** A searcher whose examples are not in memory sends these along. */
  readonly target?: unknown
  readonly point?: unknown
}

/** A look-up of the targets that come with a searcher's neighbours, which can also sum them all up. */
export interface CarriedTargets<Target, Id = number> {
  (id: Id, found?: unknown): Target
  /** What a searcher `carries`, if these are its targets. */
  readonly column: string | undefined
  /** How many examples have each label. */
  counts(signal?: AbortSignal): Promise<Map<Target, number>>
  /** Undefined if there are no examples. */
  mean(signal?: AbortSignal): Promise<number | number[] | undefined>
}

/** The answers to a batch: one row for each query. Rows may differ in length. */
export interface Neighborhoods<Id = number> extends Iterable<Neighbor<Id>[]> {
  readonly length: number
  row(query: number): Neighbor<Id>[]
  /** Passes every row, in any order, without making an object for each neighbour. */
  visit?(visitor: RowVisitor<Id>): void
}

/** A row as the places from `from` up to `to` in two lists. */
export interface FlatRow<Id = number> {
  readonly ids: ArrayLike<Id>
  readonly distances: ArrayLike<number>
  readonly targets?: ArrayLike<unknown>
  readonly from: number
  readonly to: number
}

/** The row is only lent: the next call may be given the same object, changed. */
export type RowVisitor<Id = number> = (row: FlatRow<Id>, query: number) => void

export interface SearchOptions<Id = number> {
  /** The points that may be returned: a test of an id, or the ids themselves. */
  readonly filter?: ((id: Id) => boolean) | Iterable<Id>
  /** Leaves out points farther than this. */
  readonly maxDistance?: number
  /** False spares a search by radius its sorting. An index then lists neighbours by id. */
  readonly sorted?: boolean
}

export interface BatchOptions<Id = number> extends SearchOptions<Id> {
  /** Aborting rejects the batch with the signal's reason. */
  readonly signal?: AbortSignal
  /** Called as queries are answered, until `done` equals `total`. */
  readonly onProgress?: (done: number, total: number) => void
  /** The most threads to use. The default is every core; 1 keeps to the calling thread. */
  readonly threads?: number
}

/** Answers batches of queries. Neighbours come nearest first, and by id among equals. */
export interface Searcher<T, Id = number> {
  nearestAll(queries: Points<T>, k: number, options?: BatchOptions<Id>): Promise<Neighborhoods<Id>>
  withinAll(
    queries: Points<T>,
    radius: number,
    options?: BatchOptions<Id>,
  ): Promise<Neighborhoods<Id>>
  /** The ids of its points, if it can list them. */
  ids?(): Id[] | undefined
  /** Names the targets that come with its neighbours, if any do. */
  readonly carries?: string
  /** The same searcher, with a `point` in each neighbour. */
  withPoints?(): Searcher<T, Id>
  /** A searcher of the points as they are now, for work that takes several batches. */
  snapshot?(): Searcher<T, Id>
  /** The queries as they are now, for the same purpose, in a form that this searcher takes. */
  keep?(queries: Points<T>): Points<unknown>
  /**
   * For a caller that may not care which of a query's candidates are nearest. Where `settles` holds of
   * them, the searcher that this returns may give any k, with the distance 0.
   */
  lazy?(settles: Settles<Id>): Searcher<T, Id>
}

export type Settles<Id = number> = (candidates: readonly Id[]) => boolean

export interface OwnOptions<Id = number> extends BatchOptions<Id> {
  /** Leaves out a point's whole group, and not just itself. Groups differ as a Map's keys do. */
  readonly groups?: (id: Id) => unknown
}

/** The neighbours of an index's own points. Row i is that of the point `ids[i]`. */
export interface OwnNeighborhoods<Id = number> extends Neighborhoods<Id> {
  readonly ids: readonly Id[]
}

export interface Pair<Id = number> {
  readonly a: Id
  readonly b: Id
  readonly distance: number
}

/**
 * A searcher that holds its points in memory. A point's id is its position as given, for good. A
 * query may lack what the distance does not read, and `Tuning` is a structure's own options.
 */
export interface Index<T, Query = T, Tuning = unknown> extends Searcher<Query> {
  readonly size: number
  /** The id that the next added point will get. Ids are never used twice. */
  readonly nextId: number
  /** The `k` nearest points, or all of them if there are fewer. */
  nearest(query: Query, k: number, options?: SearchOptions & Tuning): Neighbor[]
  /** The points at most `radius` away. */
  within(query: Query, radius: number, options?: SearchOptions & Tuning): Neighbor[]
  nearestAll(
    queries: Points<Query>,
    k: number,
    options?: BatchOptions & Tuning,
  ): Promise<Neighborhoods>
  withinAll(
    queries: Points<Query>,
    radius: number,
    options?: BatchOptions & Tuning,
  ): Promise<Neighborhoods>
  /** Each point's `k` nearest other points, in the order of their ids. */
  nearestOthers(k: number, options?: OwnOptions & Tuning): Promise<OwnNeighborhoods>
  /** Every pair at most `radius` apart: once, with a < b, or each way if the distance is not symmetric. */
  pairs(radius: number, options?: BatchOptions & Tuning): AsyncIterable<Pair>
  /** The ids of the points, in order. */
  ids(): number[]
  /** Throws if no point has this id. */
  point(id: number): T
  /** Returns the new point's id. */
  add(point: T): number
  /** Adds all the points or none, and returns their ids. */
  addAll(points: Points<T>): number[]
  /** Returns whether there was such a point. */
  remove(id: number): boolean
}

/** The points from position `from` on, in a new array. */
export function listFrom<T>(points: Points<T>, from: number): T[] {
  const list: T[] = []
  for (let i = from; i < points.length; i++) list.push(points.at(i) as T)
  return list
}
