// Halves each cell at the median of its widest coordinate.
import { type Collector, type Coordinates, type Lp, ROUNDING_ROOM } from '@nigh/metric-space'
import { select } from './select.js'
import {
  type Descent,
  halves,
  innerNodes,
  type Layout,
  type Probe,
  type Site,
  type Tree,
} from './tree.js'

type KdArrays = {
  /**
   * By inner node. No point on the left is above the split, and none on the right below it. An axis
   * past the last marks a pile: copies of one point, in the order of their ids, which are not cut.
   */
  readonly axes: Uint32Array
  readonly splits: Float64Array
  /** By axis. */
  readonly lows: Float64Array
  readonly highs: Float64Array
  readonly factors: Float64Array
  /** Just p. */
  readonly power: Float64Array
}

/** The points that a cell's widest axis is judged from. */
const SAMPLE_SIZE = 24

export const kdTree: Tree<KdArrays> = {
  build,
  descent: (layout, probe) => new KdDescent(layout, probe),

  *cells({ size, leafSize, arrays: { axes, splits, lows, highs } }) {
    const boxes = [{ low: [...lows], high: [...highs] }]
    for (const cell of halves(leafSize, 0, size)) {
      const { node, parent } = cell
      if (parent !== undefined) {
        if (!boxes[parent] || axes[parent] === lows.length) continue
        const { low, high } = boxes[parent]
        const cut = (side: number[]): number[] => side.with(axes[parent], splits[parent])
        boxes[node] = node % 2 ? { low, high: cut(high) } : { low: cut(low), high }
      }
      yield { ...cell, box: boxes[node] }
    }
  },

  isSound({ size, leafSize, arrays }, dimensions = 0) {
    const { axes, splits, lows, highs, factors, power } = arrays
    return (
      [axes, splits].every(({ length }) => length === innerNodes(size, leafSize)) &&
      [lows, highs, factors].every(({ length }) => length === dimensions) &&
      axes.every((axis) => axis <= dimensions) &&
      power[0] >= 1
    )
  },

  locate({ size, leafSize, arrays: { axes, splits, lows } }, query) {
    let from = 0
    let count = size
    for (
      let node = 0;
      count > leafSize && node < MOST_NODES_TO_LOCATE && axes[node] < lows.length;
    ) {
      const side = Number((query as ArrayLike<number>)[axes[node]] >= splits[node])
      from += side * (count >>> 1)
      count = (count + side) >>> 1
      node = 2 * node + 1 + side
    }
    return from
  },
}

/** These stay in cache, and the cells below them are small enough to. */
const MOST_NODES_TO_LOCATE = 2047

function build(site: Site, order: Uint32Array, leafSize: number): KdArrays {
  const { values, dimensions } = site.coordinates as Coordinates
  const lp = site.lp as Lp
  const size = order.length
  const factors = lp.factors ? Float64Array.from(lp.factors) : new Float64Array(dimensions).fill(1)
  const axes = new Uint32Array(innerNodes(size, leafSize))
  const splits = new Float64Array(axes.length)
  const keys = new Float64Array(size)
  const lows = new Float64Array(dimensions)
  const highs = new Float64Array(dimensions)

  /** Fits `lows` and `highs` around every `step`th point, and returns the widest axis, or −1 if all are flat. */
  function enclose(from: number, to: number, step: number): number {
    for (let axis = 0; axis < dimensions; axis++)
      lows[axis] = highs[axis] = values[order[from] * dimensions + axis]
    for (let i = from + step; i < to; i += step) {
      for (let axis = 0, start = order[i] * dimensions; axis < dimensions; axis++) {
        const value = values[start + axis]
        if (value < lows[axis]) lows[axis] = value
        if (value > highs[axis]) highs[axis] = value
      }
    }
    let widest = -1
    for (let axis = 0, most = 0; axis < dimensions; axis++) {
      const width = (highs[axis] - lows[axis]) * factors[axis]
      if (!(width > most)) continue
      most = width
      widest = axis
    }
    return widest
  }

  /** Whether so many points share an end of the axis that a cut might part equal values. */
  function isLopsided(from: number, to: number, step: number, axis: number): boolean {
    let [atLow, atHigh] = [0, 0]
    for (let i = from; i < to; i += step) {
      const value = values[order[i] * dimensions + axis]
      if (value === lows[axis]) atLow++
      if (value === highs[axis]) atHigh++
    }
    return 3 * step * Math.max(atLow, atHigh) > to - from
  }

  /** The axis whose middle third reaches farthest on both sides of the median, if any does. */
  function clearest(from: number, to: number, step: number): number | undefined {
    const sample = new Float64Array(Math.ceil((to - from) / step))
    const [third, half] = [Math.floor(sample.length / 3), sample.length >> 1]
    let best: number | undefined
    for (let axis = 0, most = 0; axis < dimensions; axis++) {
      if ((highs[axis] - lows[axis]) * factors[axis] <= 2 * most) continue
      for (let i = 0; i < sample.length; i++)
        sample[i] = values[order[from + i * step] * dimensions + axis]
      sample.sort()
      const reach = Math.min(
        sample[half] - sample[third],
        sample[sample.length - 1 - third] - sample[half],
      )
      if (!(reach * factors[axis] > most)) continue
      most = reach * factors[axis]
      best = axis
    }
    return best
  }

  function readKeys(from: number, to: number, axis: number): void {
    for (let i = from; i < to; i++) keys[i] = values[order[i] * dimensions + axis]
  }

  function divide(node: number, from: number, to: number): void {
    if (to - from <= leafSize) return
    const step = Math.ceil((to - from) / SAMPLE_SIZE)
    let axis = enclose(from, to, step)
    if (axis < 0) {
      axis = Math.max(enclose(from, to, 1), 0)
      if (lows.every((low, each) => low === highs[each])) {
        axes[node] = dimensions
        order.subarray(from, to).sort()
        return
      }
    } else if (isLopsided(from, to, step, axis)) axis = clearest(from, to, step) ?? axis
    readKeys(from, to, axis)
    const middle = (from + to) >>> 1
    select(keys, order, from, to, middle)
    axes[node] = axis
    splits[node] = keys[middle]
    divide(2 * node + 1, from, middle)
    divide(2 * node + 2, middle, to)
  }

  // Before any sorting, this reads the points in order.
  enclose(0, size, 1)
  const box = { lows: lows.slice(), highs: highs.slice() }
  divide(0, 0, size)
  return { axes, splits, ...box, factors, power: Float64Array.of(lp.p) }
}

const MOST_LEVELS = 33

/** Bounds a cell's distance by the sum, over the axes, of the pth power of the query's gap from it. */
class KdDescent implements Descent {
  private readonly p: number
  private readonly arrays: KdArrays
  /** By axis: that power, for the cell that the search is in. */
  private readonly terms: number[]
  /** The node, first slot and size of each cell beside the path so far that may be within the limit. */
  private readonly passed: number[] = new Array(3 * MOST_LEVELS).fill(0)
  /** A copy, so that the walk sees one kind of array. */
  private readonly query: number[]
  private collector!: Collector
  private leavesLeft = 0
  private limit = Infinity
  private mostSum = Infinity

  constructor(
    private readonly layout: Layout<KdArrays>,
    private readonly probe: Probe,
  ) {
    this.arrays = layout.arrays
    this.p = layout.arrays.power[0]
    this.terms = new Array(layout.arrays.lows.length).fill(Number.NaN)
    this.query = [...this.terms]
  }

  begin(query: unknown, collector: Collector, leaves: number): void {
    for (let axis = 0; axis < this.query.length; axis++)
      this.query[axis] = (query as ArrayLike<number>)[axis]
    this.collector = collector
    this.leavesLeft = Math.min(leaves, this.layout.size) | 0
    this.followLimit()
  }

  /** Coordinates are cheap to compare, so it never pauses. */
  advance(): boolean {
    const { query, terms } = this
    const { lows, highs } = this.arrays
    let sum = 0
    for (let axis = 0; axis < terms.length; axis++) {
      const gap = this.gapAlong(
        axis,
        Math.max(lows[axis] - query[axis], query[axis] - highs[axis], 0),
      )
      if (gap > this.limit) return true
      terms[axis] = this.raise(gap)
      sum += terms[axis]
    }
    if (!(sum > this.mostSum)) this.visit(0, 0, this.layout.size, sum, 0)
    return true
  }

  /** Goes down to the query's leaf, and on the way back up tries each cell that it passed by. */
  private visit(top: number, start: number, size: number, sum: number, base: number): void {
    const { query, probe, passed, terms } = this
    const { axes, splits } = this.arrays
    const { leafSize } = this.layout
    let node = top
    let from = start
    let count = size
    let end = base
    for (probe.enter(node); count > leafSize; probe.enter(node)) {
      const axis = axes[node]
      if (axis === terms.length) break
      // Arithmetic takes the place of branches that would be mispredicted half the time.
      const offset = query[axis] - splits[node]
      const side = Number(offset >= 0)
      const left = count >>> 1
      const near = (count + side) >>> 1
      passed[end] = 2 * node + 2 - side
      passed[end + 1] = from + left - side * left
      passed[end + 2] = count - near
      end += 3 * Number(this.gapAlong(axis, Math.abs(offset)) <= this.limit)
      from += side * left
      count = near
      node = 2 * node + 1 + side
    }
    if (count > leafSize) this.scanPile(from, from + count)
    else probe.scan(from, from + count, this.collector)
    this.leavesLeft--
    this.followLimit()

    for (end -= 3; end >= base && this.leavesLeft > 0; end -= 3) {
      node = (passed[end] - 1) >> 1
      const axis = axes[node]
      const gap = this.gapAlong(axis, Math.abs(query[axis] - splits[node]))
      if (gap > this.limit) continue
      const before = terms[axis]
      const term = this.raise(gap)
      const farSum = sum - before + term
      if (farSum > this.mostSum) continue
      terms[axis] = term
      this.visit(passed[end], passed[end + 1], passed[end + 2], farSum, end)
      terms[axis] = before
    }
  }

  /** Copies tie, and ties go by id, so only the first k that are accepted can be neighbours. */
  private scanPile(start: number, to: number): void {
    const { probe, collector } = this
    if (probe.measure(start, collector.limit) > collector.limit) return
    for (let from = start, wanted = collector.k; from < to && wanted > 0;) {
      const length = collector.selective ? Math.max(wanted, this.layout.leafSize) : wanted
      const end = Math.min(to, from + length)
      probe.scan(from, end, collector)
      for (; from < end; from++) wanted -= Number(collector.accepts(from))
    }
  }

  /** A gap that overflowed may be in range again after its factor. */
  private gapAlong(axis: number, gap: number): number {
    return (gap < Infinity ? gap : Number.MAX_VALUE) * this.arrays.factors[axis]
  }

  /** For p = Infinity, comparing each gap with the limit is the whole test. */
  private raise(gap: number): number {
    const { p } = this
    return p === 2 ? gap * gap : p === 1 ? gap : p === Infinity ? 0 : gap ** p
  }

  /** Powers that underflow keep no digits, so they rule nothing out. */
  private followLimit(): void {
    this.limit = this.collector.limit * ROUNDING_ROOM + 1e-300
    this.mostSum = this.raise(this.limit) + 1e-290
  }
}
