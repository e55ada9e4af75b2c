/** The cells that a search has yet to visit, each with a bound on its distance. Last in, first out. */
export class Frontier {
  size = 0
  /** Those of the cell that was popped last. */
  node = 0
  bound = 0
  private readonly nodes: number[] = []
  private readonly bounds: number[] = []

  /** Forgets the last search, and holds only the root. */
  reset(): void {
    this.size = 0
    this.push(0, 0)
  }

  push(node: number, bound: number): void {
    this.nodes[this.size] = node
    this.bounds[this.size++] = bound
  }

  /** Skips the cells that the limit has since ruled out. False if none is left. */
  pop(limit: number): boolean {
    while (this.size > 0) {
      this.bound = this.bounds[--this.size]
      this.node = this.nodes[this.size]
      if (this.bound <= limit) return true
    }
    return false
  }
}
