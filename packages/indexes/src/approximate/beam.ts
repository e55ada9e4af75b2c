/** The best nodes so far, in order of their estimates. A walk takes each of them once. */
export class Beam {
  size = 0
  /** No larger estimate would get in. */
  limit = Infinity
  private width = 0
  /** A node is complemented once it is taken. Past the width, both have room to sort newcomers. */
  private nodes = new Int32Array(0)
  private estimates = new Float64Array(0)
  /** Every node before this has been taken. */
  private cursor = 0

  clear(width: number): void {
    this.size = 0
    this.reopen(width)
  }

  /** Keeps its nodes, to be taken again. It may not get narrower than its size. */
  reopen(width: number): void {
    if (this.nodes.length < width + 2 * MOST_MERGED) {
      const { nodes, estimates } = this
      this.nodes = new Int32Array(width + 2 * MOST_MERGED)
      this.estimates = new Float64Array(this.nodes.length)
      this.nodes.set(nodes)
      this.estimates.set(estimates)
    }
    for (let place = 0; place < this.size; place++) this.nodes[place] = this.nodeAt(place)
    this.width = width
    this.limit = this.size === width ? this.estimates[width - 1] : Infinity
    this.cursor = 0
  }

  nodeAt(place: number): number {
    const node = this.nodes[place]
    return node ^ (node >> 31)
  }

  estimateAt(place: number): number {
    return this.estimates[place]
  }

  /** The best node that has not been taken, or −1. */
  take(): number {
    const { nodes, size } = this
    let { cursor } = this
    while (cursor < size && nodes[cursor] < 0) cursor++
    this.cursor = cursor
    if (cursor === size) return -1
    nodes[cursor] = ~nodes[cursor]
    return ~nodes[cursor]
  }

  /** Sorts those that get in among themselves, and then moves each old entry just once. */
  offerAll(offered: Int32Array, values: Float64Array, count: number): void {
    const { nodes, estimates, width } = this
    const first = width + MOST_MERGED
    for (let i = 0; i < count;) {
      const { limit } = this
      const hasRoom = this.size < width
      let end = first
      for (; i < count && end < first + MOST_MERGED; i++) {
        const value = values[i]
        if (!(value < limit || hasRoom)) continue
        let place = end++
        for (; place > first && estimates[place - 1] > value; place--) {
          estimates[place] = estimates[place - 1]
          nodes[place] = nodes[place - 1]
        }
        estimates[place] = value
        nodes[place] = offered[i]
      }
      if (end > first) this.merge(first, end - first)
    }
  }

  private merge(first: number, count: number): void {
    const { nodes, estimates, width } = this
    let old = this.size - 1
    for (let left = count; left > 0; left--) {
      const value = estimates[first + left - 1]
      for (; old >= 0 && estimates[old] > value; old--) {
        estimates[old + left] = estimates[old]
        nodes[old + left] = nodes[old]
      }
      estimates[old + left] = value
      nodes[old + left] = nodes[first + left - 1]
    }
    this.cursor = Math.min(this.cursor, old + 1)
    this.size = Math.min(this.size + count, width)
    if (this.size === width) this.limit = estimates[width - 1]
  }
}

const MOST_MERGED = 32
