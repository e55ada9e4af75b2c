// Keeps a graph whole as nodes go. A removed node is never measured: its point may be gone or changed.
import { electEntry, linksOf, listAt, listsOf, TWIN } from './graph.js'
import type { Linker } from './linker.js'

/** For one link: the most removed nodes to look past, and the candidates after which to look no further. */
const [MOST_STEPS, ENOUGH_TRIED] = [24, 4]

/** Joins a removed node's neighbours to each other. Links from other nodes wait for `bypassRemoved`. */
export function unlink(linker: Linker, node: number): void {
  const { graph, roster } = linker
  const { levels, twins, entry } = graph
  if (levels[node] === TWIN) return
  if (entry[0] === node) electEntry(graph, roster.size, roster.removed)
  let heir = twins[node] - 1
  while (heir >= 0 && roster.removed[heir]) heir = twins[heir] - 1
  twins[node] = 0
  for (let level = 0; level <= levels[node]; level++) {
    for (const neighbor of linksOf(graph, node, level)) {
      if (roster.removed[neighbor]) continue
      const other = bypass(linker, neighbor, node, level)
      if (other >= 0 && !linksOf(graph, other, level).includes(neighbor))
        linker.link(other, neighbor, level)
    }
  }
  if (heir >= 0) promote(linker, heir, false)
}

export function bypassRemoved(linker: Linker): void {
  const { graph } = linker
  const { size, removed } = linker.roster
  for (let node = 0; node < size; node++) {
    for (let level = 0; level <= graph.levels[node] && !removed[node]; level++) {
      const lists = listsOf(graph, level)
      const start = listAt(graph, node, level)
      for (let at = start + lists[start]; at > start; at--)
        if (removed[lists[at]]) bypass(linker, node, lists[at], level)
    }
  }
}

/** With new codes, twins may be told apart. Those that are get places of their own. */
export function partTwins(linker: Linker, size: number): void {
  const { graph, estimator } = linker
  const { levels, twins } = graph
  const { removed } = linker.roster
  const parted: number[] = []
  for (let leader = 0; leader < size; leader++) {
    if (twins[leader] === 0 || levels[leader] === TWIN) continue
    estimator.aimAt(leader)
    for (let last = leader, node = twins[last] - 1; node >= 0; node = twins[last] - 1) {
      if (removed[node] || estimator.estimate(Int32Array.of(node), 1, 0)[0] <= 0) last = node
      else {
        twins[last] = twins[node]
        twins[node] = 0
        parted.push(node)
      }
    }
  }
  for (const node of parted) promote(linker, node, true)
}

function promote(linker: Linker, twin: number, mayBeTwin: boolean): void {
  linker.graph.levels[twin] = 0
  linker.insert(twin, mayBeTwin)
}

/**
 * Finds the best of a removed node's neighbours for `from` to link to, or −1. If `from` had a link to
 * the removed node, it leads there instead.
 */
function bypass(linker: Linker, from: number, gone: number, level: number): number {
  const { graph } = linker
  const own = linksOf(graph, from, level)
  const best = findBeyond(linker, from, gone, level)
  const place = own.indexOf(gone)
  if (place >= 0 && best >= 0) own[place] = best
  else if (place >= 0) {
    own[place] = own[own.length - 1]
    listsOf(graph, level)[listAt(graph, from, level)]--
  }
  return best
}

/** The nearest that opens a new direction, by way of more removed nodes if need be. Or else the nearest. */
function findBeyond(linker: Linker, from: number, gone: number, level: number): number {
  const { graph } = linker
  const { removed } = linker.roster
  const own = linker.liveLinks(from, level)
  const way = [gone]
  let nearest = -1
  for (
    let step = 0, tried = 0;
    step < Math.min(way.length, MOST_STEPS) && tried < ENOUGH_TRIED;
    step++
  ) {
    const links = linksOf(graph, way[step], level)
    const others: number[] = []
    for (let i = 0; i < links.length; i++) {
      const other = links[i]
      if (!removed[other] && other !== from && !own.includes(other)) others.push(other)
      else if (removed[other] && !way.includes(other)) way.push(other)
    }
    const ranked = linker.rank(from, others)
    const best = linker.firstUnshaded(ranked, own)
    if (best >= 0) return best
    if (nearest < 0 && ranked.size > 0) nearest = ranked.nodeAt(0)
    tried += others.length
  }
  return nearest
}
