// Halves each cell between two far-apart points, and encloses it in a ball around one of its own.
import type { Collector } from '@nigh/metric-space'
import { Frontier } from './frontier.js'
import { select } from './select.js'
import {
  cutOffFor,
  type Descent,
  gapTo,
  halves,
  innerNodes,
  type Layout,
  type Probe,
  type Site,
  type Tree,
} from './tree.js'

/** By node: its range of slots, and its ball. */
type BallArrays = {
  readonly starts: Uint32Array
  readonly ends: Uint32Array
  readonly centres: Uint32Array
  readonly radii: Float64Array
}

export const ballTree: Tree<BallArrays> = {
  build,
  descent: (layout, probe) => new BallDescent(layout, probe),

  *cells({ size, leafSize, arrays: { centres, radii } }) {
    for (const cell of halves(leafSize, 0, size)) {
      yield { ...cell, shell: { centre: centres[cell.node], low: 0, high: radii[cell.node] } }
    }
  },

  isSound({ size, leafSize, arrays: { starts, ends, centres, radii } }) {
    const count = 2 * innerNodes(size, leafSize) + 1
    if ([starts, ends, centres, radii].some(({ length }) => length !== count)) return false
    for (const { node, from, to } of halves(leafSize, 0, size)) {
      if (starts[node] !== from || ends[node] !== to || centres[node] >= size) return false
    }
    return true
  },
}

function build(site: Site, order: Uint32Array, leafSize: number): BallArrays {
  const size = order.length
  const count = 2 * innerNodes(size, leafSize) + 1
  const [starts, ends, centres] = [0, 1, 2].map(() => new Uint32Array(count))
  const radii = new Float64Array(count)
  // The first three are by slot.
  const [fromCentre, fromOne, fromOther, keys] = [0, 1, 2, 3].map(() => new Float64Array(size))

  function farthest(slots: Uint32Array, distances: Float64Array): number {
    let best = slots[0]
    for (let i = 1; i < slots.length; i++)
      if (distances[slots[i]] > distances[best]) best = slots[i]
    return best
  }

  function divide(node: number, from: number, to: number): void {
    const slots = order.subarray(from, to)
    site.survey(farthest(slots, fromCentre), slots, fromOne)
    site.survey(farthest(slots, fromOne), slots, fromOther)
    // The point that is nearest to both ends is about the middle.
    let centre = slots[0]
    for (let i = 0, least = Infinity; i < slots.length; i++) {
      const toOne = fromOne[slots[i]]
      const toOther = fromOther[slots[i]]
      keys[from + i] = toOne - toOther || 0
      if (toOne >= least || toOther >= least) continue
      least = Math.max(toOne, toOther)
      centre = slots[i]
    }
    site.survey(centre, slots, fromCentre)
    starts[node] = from
    ends[node] = to
    centres[node] = centre
    radii[node] = fromCentre[farthest(slots, fromCentre)]
    if (to - from <= leafSize) return
    const middle = (from + to) >>> 1
    select(keys, order, from, to, middle)
    divide(2 * node + 1, from, middle)
    divide(2 * node + 2, middle, to)
  }

  divide(0, 0, size)
  const places = new Uint32Array(size)
  for (let place = 0; place < size; place++) places[order[place]] = place
  return { starts, ends, centres: centres.map((slot) => places[slot]), radii }
}

class BallDescent implements Descent {
  private readonly frontier = new Frontier()
  private collector!: Collector

  constructor(
    private readonly layout: Layout<BallArrays>,
    private readonly probe: Probe,
  ) {}

  begin(_: unknown, collector: Collector): void {
    this.collector = collector
    this.frontier.reset()
  }

  advance(steps: number): boolean {
    const { frontier, probe, collector } = this
    const { starts, ends, centres, radii } = this.layout.arrays
    for (let step = 0; step < steps; step++) {
      if (!frontier.pop(collector.limit)) return true
      const { node } = frontier
      probe.enter(node)
      if (ends[node] - starts[node] <= this.layout.leafSize) {
        probe.scan(starts[node], ends[node], collector)
        continue
      }
      const left = 2 * node + 1
      const right = left + 1
      const toLeft = this.toCentre(centres[left], radii[left])
      const toRight = this.toCentre(centres[right], radii[right])
      // The nearer centre goes in last, and so comes out first.
      if (toLeft > toRight) frontier.push(left, gapTo(toLeft, 0, radii[left]))
      frontier.push(right, gapTo(toRight, 0, radii[right]))
      if (!(toLeft > toRight)) frontier.push(left, gapTo(toLeft, 0, radii[left]))
    }
    return false
  }

  private toCentre(centre: number, radius: number): number {
    const cutOff = cutOffFor(this.collector.limit, radius)
    return Math.min(this.probe.measure(centre, cutOff), cutOff)
  }
}
