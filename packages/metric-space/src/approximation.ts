// What a distance may offer an approximate index. Both work on the queries of the distance's kernel.
import type { Dump } from './kernel.js'
import type { Portable } from './recipe.js'

/** Short codes for points, from which distances can be estimated. */
export interface Coding<Query> {
  /** Empty tables with codes fitted to a sample, from the shortest to the most faithful. */
  fit(sample: readonly Query[]): Iterable<Codes<Query>>
  /**
   * A table from a file, with room for `capacity` codes, or undefined if this platform cannot use
   * one. The caller then writes `length` bytes to its dump. Any bytes must be safe.
   */
  restore(form: Dump['form'], length: number, capacity: number): Codes<Query> | undefined
}

/** A table of codes, each of which has a position. */
export interface Codes<Query> {
  readonly size: number
  /** There must be room. */
  append(point: Query): void
  /** A new table with some of the codes, or undefined if there is no memory for it. */
  select(positions: ArrayLike<number>, capacity: number): Codes<Query> | undefined
  /** Whether the table could code this point. */
  suits(point: Query): boolean
  /** It sees codes that are appended later, unless it is on another thread. */
  estimator(): Portable<Estimator<Query>>
  /** Its bytes are the table's own. */
  dump(): Dump
}

/** Estimates need only rank points about as their distances do. An estimator belongs to one thread. */
export interface Estimator<Query> {
  aim(query: Query): void
  /** Aims from a stored point. */
  aimAt(position: number): void
  /**
   * The estimates for the first `count` positions, up to `MOST_ESTIMATES`. Past `limit`, any larger
   * value will do. The array is only lent, until the next call.
   */
  estimate(positions: Int32Array, count: number, limit: number): Float64Array
  /** About what rounding adds to an estimate near the aim. Call it after `estimate`. */
  blur?(): number
}

export const MOST_ESTIMATES = 2048

/** Random functions that tend to give near points like values, for locality-sensitive hashing. */
export interface HashFamily<Query> {
  /**
   * What a function gives: a position on a line, which the index cuts into cells; a height above a
   * plane, which it cuts once; or 0 or 1.
   */
  readonly values: 'positions' | 'heights' | 'bits'
  /** The numbers that define `count` functions. They are saved with the index. */
  draw(count: number, random: () => number, sample: readonly Query[]): Float64Array
  /** Undefined if this platform cannot evaluate them. `like` is a point of the index. */
  open(parameters: Float64Array, count: number, like: Query): Portable<Hash<Query>> | undefined
}

/** Every function's value. The array is only lent, until the next call. */
export type Hash<Query> = (query: Query) => Float64Array
