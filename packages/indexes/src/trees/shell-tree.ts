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

function build(site: Site, order: Uint32Array, leafSize: number, cut: Cut): ShellArrays {
  const size = order.length
  const [starts, ends, lows, highs, depths] = [[0], [size], [0], [Infinity], [0]]
  const children: number[] = []
  // Keys are by position, and distances by slot.
  const [keys, distances] = [0, 1].map(() => new Float64Array(size))

  for (let node = 0; node < starts.length; node++) {
    children.push(starts.length)
    const from = starts[node]
    const to = ends[node]
    // The root is always divided, so that the smallest of trees still sees its distance's values.
    const isSmall = to - from <= (node > 0 ? leafSize : 1)
    if (isSmall || highs[node] === 0 || depths[node] === MOST_DEPTH) continue
    // The point farthest from the last pivot is near the edge, and its shells cut the rest best.
    let edge = from
    for (let i = from; i < to; i++) if (keys[i] > keys[edge]) edge = i
    const pivot = order[edge]
    order[edge] = order[from]
    order[from] = pivot
    site.survey(pivot, order.subarray(from + 1, to), distances)
    for (let i = from + 1; i < to; i++) keys[i] = distances[order[i]]

    let start = from + 1
    for (const end of cut(keys, order, start, to)) {
      let low = Infinity
      let high = 0
      for (let i = start; i < end; i++) {
        if (keys[i] < low) low = keys[i]
        if (keys[i] > high) high = keys[i]
      }
      starts.push(start)
      ends.push(end)
      lows.push(low)
      highs.push(high)
      depths.push(depths[node] + 1)
      start = end
    }
  }
  children.push(starts.length)
  return {
    starts: new Uint32Array(starts),
    ends: new Uint32Array(ends),
    children: new Uint32Array(children),
    lows: new Float64Array(lows),
    highs: new Float64Array(highs),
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
