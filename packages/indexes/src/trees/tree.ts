// What a tree supplies. The shell does the rest: checks, ids, updates, filters, batches and saving.
import type { Collector, Coordinates, Lp } from '@nigh/metric-space'

export type TreeKind = 'kdTree' | 'ballTree' | 'vpTree' | 'bkTree'

export type Arrays = Readonly<Record<string, Uint32Array | Float64Array>>

/** A built tree, as plain data for workers and files. Each cell is a range of slots. */
export interface Layout<Own extends Arrays = Arrays> {
  readonly kind: TreeKind
  readonly size: number
  readonly leafSize: number
  readonly arrays: Own
}

export interface Tree<Own extends Arrays = Arrays> {
  /** Rearranges `order`, which lists the site's slots, into the order in which to store them. */
  build(site: Site, order: Uint32Array, leafSize: number): Own
  descent(layout: Layout<Own>, probe: Probe): Descent
  /** Each cell, after its parent. */
  cells(layout: Layout<Own>): Iterable<RawCell>
  /** Whether a layout from a file is one that a descent will finish on. */
  isSound(layout: Layout<Own>, dimensions?: number): boolean
  /** The first slot of the leaf that a query falls in, where that is quick to tell. */
  locate?(layout: Layout<Own>, query: unknown): number
}

/** The trees that an index may use. Each constructor brings its own, so a bundle has no others. */
export type Trees = { readonly [Kind in TreeKind]?: Tree }

export function treeOf(kind: TreeKind, trees: Trees | undefined): Tree {
  return trees?.[kind] as Tree
}

/** The points that a tree is being built on. */
export interface Site {
  readonly coordinates?: Coordinates
  readonly lp?: Lp
  /** Writes into `out`, by slot, the distance from `origin` to each of `slots`. */
  survey(origin: number, slots: Uint32Array, out: Float64Array): void
}

/** How a descent reaches the points, once its scanner is aimed. */
export interface Probe {
  scan(from: number, to: number, collector: Collector): void
  /** The distance to one slot, or any value above `limit` if it is beyond that. */
  measure(slot: number, limit: number): number
  /** Whether a slot's point may have been changed since the build, and so cannot guide a search. */
  isStale(slot: number): boolean
  /** Says that the search has entered a cell. */
  enter(node: number): void
}

/** One search after another, each of which can pause. */
export interface Descent {
  /** `leaves` is the most to scan, where the tree takes a budget. */
  begin(query: unknown, collector: Collector, leaves: number): void
  /** Visits about `steps` cells, and returns whether the search is over. */
  advance(steps: number): boolean
}

export interface RawCell {
  readonly node: number
  readonly parent?: number
  readonly from: number
  readonly to: number
  readonly box?: { readonly low: number[]; readonly high: number[] }
  /** Every point of the cell is from `low` to `high` away from the slot `centre`. */
  readonly shell?: { readonly centre: number; readonly low: number; readonly high: number }
}

/**
 * The least distance from a query to points that are `low` to `high` from a centre, given its own
 * distance from that. Rounding can break the triangle inequality, so it leaves some slack.
 */
export function gapTo(distance: number, low: number, high: number): number {
  const gap = Math.max(distance * (1 - SLACK) - high, low * (1 - SLACK) - distance) - TINY
  // An infinite distance may be a finite one that overflowed, so it proves nothing.
  return gap > 0 && gap < Infinity ? gap : 0
}

/** A limit for measuring a centre, past which `gapTo` rules out everything within `high` of it. */
export function cutOffFor(limit: number, high: number): number {
  return (limit + high) * (1 + 4 * SLACK) + 4 * TINY
}

/** The relative error that pruning allows for: enough for a metric that rounds to float32. */
export const SLACK = 1e-6

/** A distance below this may have lost its digits to a square that underflowed. */
export const TINY = 1e-150

/** The nodes of a tree that halves every range of more than `leafSize`, leaves aside. */
export function innerNodes(size: number, leafSize: number): number {
  let count = 0
  for (let largest = size; largest > leafSize; largest = Math.ceil(largest / 2))
    count = 2 * count + 1
  return count
}

/** The ranges of such a tree. Node i has the children 2i + 1 and 2i + 2. */
export function* halves(leafSize: number, from: number, to: number, node = 0): Generator<RawCell> {
  yield { node, parent: node > 0 ? (node - 1) >> 1 : undefined, from, to }
  if (to - from <= leafSize) return
  const middle = (from + to) >>> 1
  yield* halves(leafSize, from, middle, 2 * node + 1)
  yield* halves(leafSize, middle, to, 2 * node + 2)
}
