import { type Graph, listAt, listsOf, roomOf, TWIN } from './graph.js'

/** Whether a graph from a file is one that every walk finishes on, and finds no node twice in. */
export function isSound(graph: Graph, size: number): boolean {
  const { levels, starts, twins, entry, m } = graph
  const isFollower = new Uint8Array(size)
  let upperEnd = 0
  for (let node = 0; node < size; node++) {
    const next = twins[node] - 1
    if (next !== -1 && (!(next < size) || levels[next] !== TWIN || isFollower[next]++)) return false
    if (levels[node] < TWIN || (levels[node] === TWIN && graph.base[listAt(graph, node, 0)] !== 0))
      return false
    if (levels[node] > 0) {
      if (starts[node] < upperEnd) return false
      upperEnd = starts[node] + levels[node] * (m + 1)
    }
    if (upperEnd > graph.upperSize) return false
    for (let level = 0; level <= levels[node]; level++)
      if (!isListSound(graph, size, node, level)) return false
  }
  return size === 0 ? entry[0] === -1 : entry[0] < size && levels[entry[0]] >= 0
}

function isListSound(graph: Graph, size: number, node: number, level: number): boolean {
  const lists = listsOf(graph, level)
  const start = listAt(graph, node, level)
  if (lists[start] >>> 0 > roomOf(graph, level)) return false
  const { levels } = graph
  for (let at = start + lists[start]; at > start; at--)
    if (lists[at] >>> 0 >= size || levels[lists[at]] < level) return false
  return true
}
