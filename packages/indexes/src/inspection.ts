// Shows an index's cells, and a search's way through them.
import type { Neighbor } from '@nigh/metric-space'
import type { Request } from './request.js'
import { idAt } from './scope.js'
import type { Segment } from './segment.js'
import type { Segments } from './segments.js'
import { searchOne } from './single.js'
import { type RawCell, type Trees, treeOf } from './trees/tree.js'

export interface Cell {
  /** Its position in the list of cells, which holds until the index changes. */
  readonly id: number
  /** A root has none. An index that has been added to may have several roots. */
  readonly parent?: number
  /** The points that are in this cell and in none of its children. */
  readonly ids: readonly number[]
  /** In a k-d tree: its corners. */
  readonly box?: { readonly low: readonly number[]; readonly high: readonly number[] }
  /** In `lsh`: the table of which it is a bucket. Each table has every point. */
  readonly table?: number
  /** In the other trees: every point is from `low` to `high` away from the point `centre`, which may have been removed. */
  readonly shell?: { readonly centre: number; readonly low: number; readonly high: number }
}

/** A search's answer, and the work that it took. */
export interface Trace {
  readonly neighbors: Neighbor[]
  /** The points that were handed to the distance or its kernel, which may have cut the work short. */
  readonly distances: number
  /** The ids of the cells that it visited, in order. */
  readonly cells: number[]
}

export function cellsOf<T>(segments: Segments<T>): Cell[] {
  const cells = segmentCellsOf(segments)
  const buckets = segments.guide?.buckets() ?? []
  return [...cells, ...buckets.map((bucket, i) => ({ id: cells.length + i, ...bucket }))]
}

function segmentCellsOf<T>(segments: Segments<T>): Cell[] {
  return segments.list.flatMap((segment) => {
    const raw = rawCellsOf(segment, segments.packer.trees?.value)
    const idOf = cellIdsOf(segment, segments)
    const ownEnds = new Map(raw.map(({ node, to }) => [node, to]))
    for (const { parent, from } of raw) {
      if (parent !== undefined) ownEnds.set(parent, Math.min(ownEnds.get(parent) as number, from))
    }
    return raw.map(({ node, parent, from, box, shell }) => {
      const slots = Array.from({ length: (ownEnds.get(node) as number) - from }, (_, i) => from + i)
      return {
        id: idOf(node),
        ...(parent !== undefined && { parent: idOf(parent) }),
        ids: slots.filter((slot) => segment.isLive(slot)).map((slot) => idAt(segment, slot)),
        ...(box && { box }),
        ...(shell && { shell: { ...shell, centre: idAt(segment, shell.centre) } }),
      }
    })
  })
}

export function trace<T>(segments: Segments<T>, query: T, request: Request): Trace {
  const cells: number[] = []
  let distances = 0
  const neighbors = searchOne(segments, query, request, (segment, isGuided) => {
    const { list } = segments
    // Buckets come after the one cell that each of a guided index's segments has.
    const idOf = isGuided ? (bucket: number) => list.length + bucket : cellIdsOf(segment, segments)
    const enter = (node: number): void => void cells.push(idOf(node))
    if (!segment.tree && !isGuided) enter(0)
    return {
      approach(from, to) {
        distances += to - from
      },
      enter,
    }
  })
  return { neighbors, distances, cells }
}

/** Each node's place among its segment's cells. It is kept, since a search visits few of them. */
const places = /* @__PURE__ */ new WeakMap<Segment<unknown>, Map<number, number>>()

function placesOf<T>(segment: Segment<T>, trees?: Trees): Map<number, number> {
  const known =
    places.get(segment) ??
    new Map(rawCellsOf(segment, trees).map(({ node }, place) => [node, place]))
  places.set(segment, known)
  return known
}

/** The id of each node's cell, which counts on from those of the earlier segments. */
function cellIdsOf<T>(
  segment: Segment<T>,
  { list, packer }: Segments<T>,
): (node: number) => number {
  const trees = packer.trees?.value
  const earlier = list.slice(0, list.indexOf(segment))
  const first = earlier.reduce((sum, each) => sum + placesOf(each, trees).size, 0)
  const own = placesOf(segment, trees)
  return (node) => first + (own.get(node) as number)
}

function rawCellsOf<T>({ tree, points }: Segment<T>, trees?: Trees): RawCell[] {
  if (!tree) return [{ node: 0, from: 0, to: points.size }]
  return [...treeOf(tree.layout.kind, trees).cells(tree.layout)]
}
