// The layers of links, as plain data. A list is its length and then its nodes.
import { sharedBuffer } from '@nigh/runtime'
import { allocate } from '../arrays.js'

export interface Graph {
  readonly m: number
  /** Each node's top layer, or `TWIN`. */
  readonly levels: Int8Array
  /** For each node, a list with room for 2m. */
  readonly base: Int32Array
  /** From `starts[node]` on, a list with room for m for each of the node's higher layers. */
  upper: Int32Array
  upperSize: number
  readonly starts: Int32Array
  /**
   * Copies of one point would fill every list and beam, so only one is linked. The others follow it
   * in a chain: this is 1 more than the next, or 0 at the end.
   */
  readonly twins: Int32Array
  /** Holds the node at which walks start, or −1. */
  readonly entry: Int32Array
}

export const TWIN = -1

/** Below this, no graph is built on more than one thread. */
export const FEWEST_FOR_THREADS = 512

export function emptyGraph(m: number, capacity: number): Graph {
  const bufferOf = capacity >= FEWEST_FOR_THREADS ? sharedBuffer : undefined
  return {
    m,
    levels: allocate(Int8Array, capacity, bufferOf),
    base: allocate(Int32Array, capacity * (2 * m + 1), bufferOf),
    upper: new Int32Array(0),
    upperSize: 0,
    starts: allocate(Int32Array, capacity, bufferOf),
    twins: allocate(Int32Array, capacity, bufferOf),
    entry: allocate(Int32Array, 1, bufferOf).fill(-1),
  }
}

export function listsOf(graph: Graph, level: number): Int32Array {
  return level === 0 ? graph.base : graph.upper
}

/** Where a node's list is among those of its layer. */
export function listAt({ m, starts }: Graph, node: number, level: number): number {
  return level === 0 ? node * (2 * m + 1) : starts[node] + (level - 1) * (m + 1)
}

export function roomOf({ m }: Graph, level: number): number {
  return level === 0 ? 2 * m : m
}

/** A view, for where speed does not matter. */
export function linksOf(graph: Graph, node: number, level: number): Int32Array {
  const [lists, at] = [listsOf(graph, level), listAt(graph, node, level)]
  return lists.subarray(at + 1, at + 1 + lists[at])
}

/** Gives a node its level, and empty lists. */
export function seat(graph: Graph, node: number, level: number): void {
  graph.levels[node] = level
  graph.starts[node] = graph.upperSize
  reserveUpper(graph, graph.upperSize + Math.max(level, 0) * (graph.m + 1))
}

/** Makes this much of the higher layers' lists usable. */
export function reserveUpper(graph: Graph, size: number): void {
  graph.upperSize = size
  if (size <= graph.upper.length) return
  const isShared = graph.levels.length >= FEWEST_FOR_THREADS
  const upper = allocate(Int32Array, 2 * size, isShared ? sharedBuffer : undefined)
  upper.set(graph.upper)
  graph.upper = upper
}

/** Makes the first of the highest live nodes the entry. */
export function electEntry({ levels, entry }: Graph, size: number, removed: Uint8Array): void {
  let top = TWIN
  entry[0] = -1
  for (let node = 0; node < size; node++) {
    if (levels[node] <= top || removed[node]) continue
    top = levels[node]
    entry[0] = node
  }
}

/** A copy with only some nodes, which are numbered by their places in `kept`. */
export function selectGraph(from: Graph, kept: Int32Array, capacity: number): Graph {
  const graph = emptyGraph(from.m, capacity)
  const moved = new Int32Array(from.levels.length).fill(-1)
  for (let node = 0; node < kept.length; node++) moved[kept[node]] = node
  for (let node = 0; node < kept.length; node++) {
    const old = kept[node]
    seat(graph, node, from.levels[old])
    for (let level = 0; level <= from.levels[old]; level++) {
      const [source, target] = [listsOf(from, level), listsOf(graph, level)]
      const [start, to] = [listAt(from, old, level), listAt(graph, node, level)]
      for (let at = start + 1; at <= start + source[start]; at++)
        if (moved[source[at]] >= 0) target[to + ++target[to]] = moved[source[at]]
    }
    let next = from.twins[old] - 1
    while (next >= 0 && moved[next] < 0) next = from.twins[next] - 1
    graph.twins[node] = next < 0 ? 0 : moved[next] + 1
  }
  graph.entry[0] = from.entry[0] < 0 ? -1 : moved[from.entry[0]]
  return graph
}
