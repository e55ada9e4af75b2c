import type { Estimator } from '@nigh/metric-space'
import { Beam } from '../beam.js'
import type { Scout } from '../finder.js'
import type { Roster } from '../roster.js'
import { Visits } from '../visits.js'
import { type Graph, listAt, listsOf, roomOf } from './graph.js'

/** A walk mostly waits for memory, so it follows several nodes at once: more in a wider beam. */
const [WIDTH_FOR_ONE, MOST_ABREAST] = [12, 8]

/** Keeping a beam this wide in order costs as much as its estimates. */
const WIDTH_FOR_DOUBLE_COST = 2048

/** The one graph search, for queries and for new points, whatever gives the estimates. */
export class Walker implements Scout {
  readonly beam = new Beam()
  readonly twins: Int32Array
  private readonly visits: Visits
  private readonly starts = new Int32Array(MOST_ABREAST)
  private readonly ends = new Int32Array(MOST_ABREAST)
  /** Keeps the compiler from dropping loads that only warm the cache. */
  touched = 0

  constructor(
    private readonly graph: Graph,
    roster: Roster,
  ) {
    this.twins = graph.twins
    this.visits = new Visits(roster, 2 * graph.m * MOST_ABREAST)
  }

  widthFor(k: number, ef: number): number {
    return Math.max(k, ef)
  }

  workFor(width: number): number {
    return width * this.graph.m * (1 + width / WIDTH_FOR_DOUBLE_COST)
  }

  find(_: unknown, estimator: Estimator<unknown>, width: number): Beam {
    if (this.descend(estimator, 0) >= 0) this.explore(estimator, 0, width)
    return this.beam
  }

  /** Goes greedily down to a layer, or to the top one if that is lower. Returns which, or −1. */
  descend(estimator: Estimator<unknown>, level: number): number {
    const { beam } = this
    const { entry, levels } = this.graph
    beam.clear(1)
    if (entry[0] < 0) return -1
    beam.offerAll(entry, estimator.estimate(entry, 1, Infinity), 1)
    let top = levels[entry[0]]
    for (; top > level; top--) this.explore(estimator, top, 1)
    return top
  }

  /** Follows the links of the beam's nodes, best first, until it has followed them all. */
  explore(estimator: Estimator<unknown>, level: number, width: number): void {
    const { beam, visits, graph, starts, ends } = this
    const { fresh } = visits
    const lists = listsOf(graph, level)
    const room = roomOf(graph, level)
    beam.reopen(width)
    visits.begin()
    for (let place = 0; place < beam.size; place++) visits.mark(beam.nodeAt(place))
    const abreast = Math.min(Math.ceil(width / WIDTH_FOR_ONE), MOST_ABREAST)
    for (;;) {
      let taken = 0
      for (; taken < abreast; taken++) {
        const node = beam.take()
        if (node < 0) break
        starts[taken] = listAt(graph, node, level)
      }
      if (taken === 0) return
      // With nothing between them, these loads wait for memory together.
      for (let i = 0; i < taken; i++) {
        ends[i] = starts[i] + 1 + lists[starts[i]]
        this.touched ^= lists[starts[i] + (room >> 1)] ^ lists[starts[i] + room]
      }
      visits.count = 0
      for (let i = 0; i < taken; i++) visits.note(lists, starts[i] + 1, ends[i])
      const { count } = visits
      if (count > 0) beam.offerAll(fresh, estimator.estimate(fresh, count, beam.limit), count)
    }
  }
}
