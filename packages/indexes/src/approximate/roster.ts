import { binarySearch } from '../segment.js'
import { allocate } from './arrays.js'

/**
 * A guide knows a point as a node: a number that no merging of segments changes. Nodes are in the
 * order of their ids, and a removed point's stays until they are all numbered again.
 */
export interface Roster {
  readonly ids: Float64Array
  readonly removed: Uint8Array
  size: number
  removedCount: number
}

export function emptyRoster(capacity: number): Roster {
  const [ids, removed] = [allocate(Float64Array, capacity), allocate(Uint8Array, capacity)]
  return { ids, removed, size: 0, removedCount: 0 }
}

export function nodeOf({ ids, size }: Roster, id: number): number {
  return id < size && ids[id] === id ? id : binarySearch(ids.subarray(0, size), id)
}

export function nodesOf({ size, removed, removedCount }: Roster, onlyLive: boolean): Int32Array {
  const nodes = new Int32Array(onlyLive ? size - removedCount : size)
  for (let node = 0, found = 0; node < size; node++)
    if (!(onlyLive && removed[node])) nodes[found++] = node
  return nodes
}

export function selectRoster(from: Roster, kept: Int32Array, capacity: number): Roster {
  const roster = emptyRoster(capacity)
  for (const node of kept) {
    roster.ids[roster.size] = from.ids[node]
    roster.removed[roster.size++] = from.removed[node]
    roster.removedCount += from.removed[node]
  }
  return roster
}
