// What VP and BK trees share. A cell's first slot is its pivot, and its children are shells around
// that: runs of the other slots, from the nearest outwards.
import { FrontierDescent } from './frontier.js'
import { cutOffFor, gapTo, type Layout, type Probe, type Site, type Tree } from './tree.js'

/** By node, in the order of their depth. */
export type ShellArrays = {
  readonly starts: Uint32Array
  readonly ends: Uint32Array
  /** A node's children run from its entry up to the next. A leaf has none. */
  readonly children: Uint32Array
  /** How near to and far from its parent's pivot a node's points are. */
  readonly lows: Float64Array
  readonly highs: Float64Array
}

/** Sorts the positions from `from` up to `to` into shells by their keys, and returns where each ends. */
export type Cut = (keys: Float64Array, order: Uint32Array, from: number, to: number) => number[]

/** Where every point is equally far from every other, a deeper tree would only be a chain. */
const MOST_DEPTH = 40

export function shellTree(cut: Cut): Tree<ShellArrays> {
  return {
    build: (site, order, leafSize) => build(site, order, leafSize, cut),
    descent: (layout, probe) => new ShellDescent(layout, probe),

    *cells({ arrays: { starts, ends, children, lows, highs } }) {
      yield { node: 0, from: 0, to: ends[0] }
      for (let parent = 0; parent < starts.length; parent++) {
        for (let node = children[parent]; node < children[parent + 1]; node++) {
          const shell = { centre: starts[parent], low: lows[node], high: highs[node] }
          yield { node, parent, from: starts[node], to: ends[node], shell }
        }
      }
    },

    isSound({ size, arrays: { starts, ends, children, lows, highs } }) {
      const count = starts.length
      if ([ends, lows, highs].some(({ length }) => length !== count)) return false
      if (starts[0] !== 0 || ends[0] !== size || children[0] !== 1 || children[count] !== count)
        return false
      return starts.every((start, node) => {
        if (children[node] <= node || children[node + 1] < children[node]) return false
        let next = start + 1
        for (let child = children[node]; child < children[node + 1]; child++) {
          if (starts[child] !== next || !(ends[child] > next)) return false
          next = ends[child]
        }
        return next === start + 1 || next === ends[node]
      })
    },
  }
}

interface Cell {
  readonly from: number
  readonly to: number
  readonly low: number
  readonly high: number
  children: readonly Cell[]
}

const NO_CELLS: readonly Cell[] = []

function build(site: Site, order: Uint32Array, leafSize: number, cut: Cut): ShellArrays {
  // Keys are by position, and distances by slot.
  const [keys, distances] = [0, 1].map(() => new Float64Array(order.length))

  /** Going depth first keeps a cell's points in cache for all of its descendants. */
  function divide(cell: Cell, depth: number): void {
    const { from, to } = cell
    // The root is always divided, so that the smallest of trees still sees its distance's values.
    if (to - from <= (depth > 0 ? leafSize : 1) || cell.high === 0 || depth === MOST_DEPTH) return
    choosePivot(from, to)
    site.survey(order[from], order.subarray(from + 1, to), distances)
    readKeys(from + 1, to)
    const ends = cut(keys, order, from + 1, to)
    cell.children = ends.map((end, i) => shellOf(i > 0 ? ends[i - 1] : from + 1, end))
    for (const child of cell.children) divide(child, depth + 1)
  }

  /** The point farthest from the last pivot is near the edge, and its shells cut the rest best. */
  function choosePivot(from: number, to: number): void {
    let edge = from
    for (let i = from; i < to; i++) if (keys[i] > keys[edge]) edge = i
    const pivot = order[edge]
    order[edge] = order[from]
    order[from] = pivot
  }

  function readKeys(from: number, to: number): void {
    for (let i = from; i < to; i++) keys[i] = distances[order[i]]
  }

  function shellOf(from: number, to: number): Cell {
    let low = Infinity
    let high = 0
    for (let i = from; i < to; i++) {
      if (keys[i] < low) low = keys[i]
      if (keys[i] > high) high = keys[i]
    }
    return { from, to, low, high, children: NO_CELLS }
  }

  const cells: Cell[] = [{ from: 0, to: order.length, low: 0, high: Infinity, children: NO_CELLS }]
  divide(cells[0], 0)
  const children = [1]
  for (const cell of cells) children.push(cells.push(...cell.children))
  return {
    starts: new Uint32Array(cells.map(({ from }) => from)),
    ends: new Uint32Array(cells.map(({ to }) => to)),
    children: new Uint32Array(children),
    lows: new Float64Array(cells.map(({ low }) => low)),
    highs: new Float64Array(cells.map(({ high }) => high)),
  }
}

class ShellDescent extends FrontierDescent {
  constructor(
    private readonly layout: Layout<ShellArrays>,
    probe: Probe,
  ) {
    super(probe)
  }

  protected visit(node: number, bound: number): void {
    const { probe, collector } = this
    const { starts, ends, children, lows, highs } = this.layout.arrays
    const pivot = starts[node]
    let inner = children[node]
    let outer = children[node + 1] - 1
    if (inner > outer) probe.scan(pivot, ends[node], collector)
    else if (probe.isStale(pivot)) while (inner <= outer) this.push(inner++, bound)
    if (inner > outer) return

    const cutOff = cutOffFor(collector.limit, highs[outer])
    const distance = probe.measure(pivot, cutOff)
    if (distance > cutOff) return
    if (!(distance > collector.limit) && collector.accepts(pivot)) collector.offer(pivot, distance)
    // From both ends towards the query's own shell.
    while (inner <= outer) {
      const child = distance - highs[inner] > lows[outer] - distance ? inner++ : outer--
      const gap = gapTo(distance, lows[child], highs[child])
      if (gap <= collector.limit) this.push(child, Math.max(gap, bound))
    }
  }
}
