// Picks two of a cell's points as centres, and gives each the half of the cell that leans its way.
// A half is ruled out by its ball, or by the query leaning too far the other way.
import { FrontierDescent } from './frontier.js'
import { select } from './select.js'
import {
  cutOffFor,
  gapTo,
  halves,
  innerNodes,
  type Layout,
  type Probe,
  type Site,
  SLACK,
  TINY,
  type Tree,
} from './tree.js'

type BallArrays = {
  /** By node: its range of slots, and its ball. */
  readonly starts: Uint32Array
  readonly ends: Uint32Array
  readonly centres: Uint32Array
  readonly radii: Float64Array
  /** By inner node: the lean at which it is cut. */
  readonly cuts: Float64Array
  /** By inner node: the distance between its children's centres if it is Euclidean, and else 0. */
  readonly spans: Float64Array
}

/** The points that a cell's two centres are chosen from. */
const SAMPLE_SIZE = 128

export const ballTree: Tree<BallArrays> = {
  build,
  descent: (layout, probe) => new BallDescent(layout, probe),

  *cells({ size, leafSize, arrays: { centres, radii } }) {
    for (const cell of halves(leafSize, 0, size)) {
      yield { ...cell, shell: { centre: centres[cell.node], low: 0, high: radii[cell.node] } }
    }
  },

  isSound({ size, leafSize, arrays: { starts, ends, centres, radii, cuts, spans } }) {
    const inner = innerNodes(size, leafSize)
    if ([starts, ends, centres, radii].some(({ length }) => length !== 2 * inner + 1)) return false
    for (const { node, from, to } of halves(leafSize, 0, size)) {
      if (starts[node] !== from || ends[node] !== to || centres[node] >= size) return false
    }
    return cuts.length === inner && spans.length === inner
  },
}

/**
 * How much nearer a point is to the right centre than to the left. Moving a point changes this by
 * at most as much. For Euclidean distance it is the position along the line between the centres.
 */
function leanOf(toLeft: number, toRight: number, span: number): number {
  const half = (toLeft - toRight) / 2
  return (span > 0 ? half * ((toLeft + toRight) / span) : half) || 0
}

function build(site: Site, order: Uint32Array, leafSize: number): BallArrays {
  const size = order.length
  const inner = innerNodes(size, leafSize)
  const [starts, ends, centres] = [0, 1, 2].map(() => new Uint32Array(2 * inner + 1))
  const [radii, cuts, spans] = [2 * inner + 1, inner, inner].map(
    (length) => new Float64Array(length),
  )
  // The first three are by slot.
  const [fromCentre, fromLeft, fromRight, keys] = [0, 1, 2, 3].map(() => new Float64Array(size))
  const samples = new Uint32Array(SAMPLE_SIZE)

  function sampleOf(from: number, to: number): Uint32Array {
    const count = Math.min(to - from, SAMPLE_SIZE)
    for (let i = 0; i < count; i++) samples[i] = order[from + Math.floor((i * (to - from)) / count)]
    return samples.subarray(0, count)
  }

  /** `distances` are from `centre`. Its points are at the positions from `from` up to `to`. */
  function enclose(
    node: number,
    from: number,
    to: number,
    centre: number,
    distances: Float64Array,
  ): void {
    let radius = 0
    for (let i = from; i < to; i++) {
      fromCentre[order[i]] = distances[order[i]]
      if (distances[order[i]] > radius) radius = distances[order[i]]
    }
    starts[node] = from
    ends[node] = to
    centres[node] = centre
    radii[node] = radius
  }

  function divide(node: number, from: number, to: number): void {
    if (to - from <= leafSize) return
    // Each new centre is about halfway from the old one to one of two far-apart points.
    const sample = sampleOf(from, to)
    site.survey(farthest(sample, fromCentre), sample, fromLeft)
    site.survey(farthest(sample, fromLeft), sample, fromRight)
    const left = between(sample, fromCentre, fromLeft, -1)
    const right = between(sample, fromCentre, fromRight, left)
    site.survey(left, order.subarray(from, to), fromLeft)
    site.survey(right, order.subarray(from, to), fromRight)

    spans[node] = site.lp?.p === 2 && fromLeft[right] < Infinity ? fromLeft[right] : 0
    for (let i = from; i < to; i++)
      keys[i] = leanOf(fromLeft[order[i]], fromRight[order[i]], spans[node])
    const middle = (from + to) >>> 1
    select(keys, order, from, to, middle)
    cuts[node] = keys[middle]
    enclose(2 * node + 1, from, middle, left, fromLeft)
    enclose(2 * node + 2, middle, to, right, fromRight)
    divide(2 * node + 1, from, middle)
    divide(2 * node + 2, middle, to)
  }

  const sample = sampleOf(0, size)
  site.survey(order[0], sample, fromLeft)
  site.survey(farthest(sample, fromLeft), sample, fromLeft)
  site.survey(farthest(sample, fromLeft), sample, fromRight)
  const centre = between(sample, fromLeft, fromRight, -1)
  site.survey(centre, order, fromCentre)
  enclose(0, 0, size, centre, fromCentre)
  divide(0, 0, size)

  const places = new Uint32Array(size)
  for (let place = 0; place < size; place++) places[order[place]] = place
  return { starts, ends, centres: centres.map((slot) => places[slot]), radii, cuts, spans }
}

function farthest(slots: Uint32Array, distances: Float64Array): number {
  let best = slots[0]
  for (let i = 1; i < slots.length; i++) if (distances[slots[i]] > distances[best]) best = slots[i]
  return best
}

/** The slot, other than `taken`, that is nearest to both of two points. */
function between(
  slots: Uint32Array,
  fromOne: Float64Array,
  fromOther: Float64Array,
  taken: number,
): number {
  let best = slots[0]
  for (let i = 0, least = Infinity; i < slots.length; i++) {
    const most = Math.max(fromOne[slots[i]], fromOther[slots[i]])
    if (most > least || slots[i] === taken) continue
    least = most
    best = slots[i]
  }
  return best
}

class BallDescent extends FrontierDescent {
  constructor(
    private readonly layout: Layout<BallArrays>,
    probe: Probe,
  ) {
    super(probe)
  }

  protected visit(node: number, bound: number): void {
    const { probe } = this
    const { starts, ends, centres } = this.layout.arrays
    const left = 2 * node + 1
    if (ends[node] - starts[node] <= this.layout.leafSize) {
      probe.scan(starts[node], ends[node], this.collector)
    } else if (probe.isStale(centres[left]) || probe.isStale(centres[left + 1])) {
      this.push(left, bound)
      this.push(left + 1, bound)
    } else this.open(node, bound)
  }

  private open(node: number, bound: number): void {
    const { probe } = this
    const { centres, radii, cuts, spans } = this.layout.arrays
    const left = 2 * node + 1
    const right = left + 1
    const span = spans[node]
    const cutOff = cutOffFor(this.collector.limit, radii[left] + radii[right])
    const toLeft = Math.min(probe.measure(centres[left], cutOff), cutOff)
    const toRight = Math.min(probe.measure(centres[right], cutOff), cutOff)
    const excess = leanOf(toLeft, toRight, span) - cuts[node]
    // A lean is a difference of distances, so its rounding grows with them.
    const extent = toLeft + toRight + radii[left] + radii[right]
    const gap = Math.abs(excess) - SLACK * (span > 0 ? extent * (extent / span) : extent) - TINY
    const beyond = toLeft < cutOff && toRight < cutOff && gap > 0 && gap < Infinity ? gap : 0
    const ofLeft = Math.max(bound, gapTo(toLeft, 0, radii[left]), excess < 0 ? 0 : beyond)
    const ofRight = Math.max(bound, gapTo(toRight, 0, radii[right]), excess < 0 ? beyond : 0)
    if (excess < 0) this.push(right, ofRight)
    this.push(left, ofLeft)
    if (!(excess < 0)) this.push(right, ofRight)
  }
}
