// Chooses links. A node shades a farther one if it is nearer to that than their common origin is:
// a walk can then get there by way of it, and the link is better spent on another direction.
import type { Estimator } from '@nigh/metric-space'
import { Beam } from '../beam.js'
import type { Roster } from '../roster.js'
import { type Graph, listAt, listsOf, roomOf, TWIN } from './graph.js'
import { Walker } from './walker.js'

/** The candidates that are tried together. The last ones are seldom needed. */
const BLOCK = 48

/** A twin must be as far as its leader from this many other nodes, since 0 proves little without laws. */
const WITNESSES = 8

export class Linker {
  private readonly rivals = new Beam()
  private readonly nodes: Int32Array
  private readonly reaches: Float64Array

  constructor(
    readonly graph: Graph,
    readonly roster: Roster,
    private readonly efConstruction: number,
    readonly estimator: Estimator<unknown>,
    private readonly walker = new Walker(graph, roster),
  ) {
    this.nodes = new Int32Array(Math.max(BLOCK, 2 * graph.m + 1))
    this.reaches = new Float64Array(this.nodes.length)
  }

  insert(node: number, mayBeTwin: boolean): void {
    this.seek(node, mayBeTwin)
    this.attach(node, 0, 0)
  }

  /** Writes a new node's own lists, or marks it as a twin. It changes nothing that a walk can reach. */
  seek(node: number, mayBeTwin: boolean): void {
    const { graph, walker, estimator } = this
    const width = Math.min(Math.max(this.efConstruction, graph.m), this.roster.size)
    estimator.aimAt(node)
    const top = walker.descend(estimator, graph.levels[node])
    for (let level = top; level >= 0; level--) {
      if (level < top) estimator.aimAt(node)
      walker.explore(estimator, level, width)
      if (level === 0 && mayBeTwin && this.isTwin(walker.beam)) {
        graph.levels[node] = TWIN
        graph.twins[node] = walker.beam.nodeAt(0) + 1
      } else this.choose(walker.beam, node, level, graph.m)
    }
  }

  /** Links back to a new node from those of its neighbours whose low bits are `part`. */
  attach(node: number, part: number, mask: number): void {
    const { graph } = this
    for (let level = 0; level <= graph.levels[node]; level++) {
      const lists = listsOf(graph, level)
      const start = listAt(graph, node, level)
      for (let at = start + 1; at <= start + lists[start]; at++)
        if ((lists[at] & mask) === part) this.link(lists[at], node, level)
    }
    if (part > 0) return
    const { levels, twins, entry } = graph
    if (levels[node] === TWIN) {
      const leader = twins[node] - 1
      twins[node] = twins[leader]
      twins[leader] = node + 1
    } else if (entry[0] < 0 || levels[node] > levels[entry[0]]) entry[0] = node
  }

  /** Adds a link that is not there yet. A full list is chosen again. */
  link(from: number, to: number, level: number): void {
    const { graph } = this
    const lists = listsOf(graph, level)
    const start = listAt(graph, from, level)
    const room = roomOf(graph, level)
    if (lists[start] < room) {
      lists[start + ++lists[start]] = to
      return
    }
    const candidates = this.liveLinks(from, level)
    candidates.push(to)
    this.choose(this.rank(from, candidates), from, level, room)
  }

  liveLinks(node: number, level: number): number[] {
    const lists = listsOf(this.graph, level)
    const start = listAt(this.graph, node, level)
    const { removed, removedCount } = this.roster
    const links: number[] = []
    for (let at = start + 1; at <= start + lists[start]; at++)
      if (removedCount === 0 || !removed[lists[at]]) links.push(lists[at])
    return links
  }

  /** The beam is only lent. */
  rank(from: number, candidates: readonly number[]): Beam {
    const { rivals, estimator, nodes } = this
    const count = this.hold(candidates)
    estimator.aimAt(from)
    rivals.clear(Math.max(count, 1))
    rivals.offerAll(nodes, estimator.estimate(nodes, count, Infinity), count)
    return rivals
  }

  /** The nearest candidate that none of these links shades, or −1. */
  firstUnshaded(ranked: Beam, links: readonly number[]): number {
    const { estimator, nodes } = this
    const count = this.hold(links)
    for (let place = 0; place < ranked.size; place++) {
      const reach = ranked.estimateAt(place)
      estimator.aimAt(ranked.nodeAt(place))
      const estimates = estimator.estimate(nodes, count, reach)
      let passed = 0
      while (passed < count && !(estimates[passed] < reach)) passed++
      if (passed === count) return ranked.nodeAt(place)
    }
    return -1
  }

  private hold(given: readonly number[]): number {
    for (let i = 0; i < given.length; i++) this.nodes[i] = given[i]
    return given.length
  }

  /** Makes a node's list of the nearest candidates that no nearer link shades. */
  private choose(candidates: Beam, node: number, level: number, most: number): void {
    const { graph, nodes, reaches } = this
    const lists = listsOf(graph, level)
    const start = listAt(graph, node, level)
    let chosen = 0
    for (let first = 0; first < candidates.size && chosen < most; first += BLOCK) {
      let count = Math.min(BLOCK, candidates.size - first)
      for (let i = 0; i < count; i++) {
        nodes[i] = candidates.nodeAt(first + i)
        reaches[i] = candidates.estimateAt(first + i)
      }
      for (let i = 1; i <= chosen && count > 0; i++)
        count = this.unshaded(lists[start + i], 0, count)
      while (count > 0) {
        lists[start + ++chosen] = nodes[0]
        lists[start] = chosen
        count = chosen < most && count > 1 ? this.unshaded(nodes[0], 1, count) : 0
      }
    }
  }

  /** Keeps the waiting candidates, from `skip` on, that a link does not shade. Returns how many. */
  private unshaded(link: number, skip: number, count: number): number {
    const { nodes, reaches, estimator } = this
    estimator.aimAt(link)
    const estimates = estimator.estimate(nodes, count, reaches[count - 1])
    let kept = 0
    for (let i = skip; i < count; i++) {
      nodes[kept] = nodes[i]
      reaches[kept] = reaches[i]
      kept += Number(estimates[i] >= reaches[i])
    }
    return kept
  }

  private isTwin(found: Beam): boolean {
    if (found.estimateAt(0) > 0) return false
    const { nodes, estimator } = this
    const count = Math.min(WITNESSES, found.size)
    for (let i = 0; i < count; i++) nodes[i] = found.nodeAt(i)
    estimator.aimAt(nodes[0])
    const estimates = estimator.estimate(nodes, count, Infinity)
    for (let i = 0; i < count; i++) if (estimates[i] !== found.estimateAt(i)) return false
    return true
  }
}
