import type { Collector } from '@nigh/metric-space'
import type { Descent, Probe } from './tree.js'

/** A descent that keeps the cells yet to be visited, each with a bound on its distance, on a stack. */
export abstract class FrontierDescent implements Descent {
  protected collector!: Collector
  private size = 0
  private readonly nodes: number[] = []
  private readonly bounds: number[] = []

  constructor(protected readonly probe: Probe) {}

  begin(_: unknown, collector: Collector): void {
    this.collector = collector
    this.size = 0
    this.push(0, 0)
  }

  advance(steps: number): boolean {
    for (let step = 0; step < steps && this.size > 0; step++) {
      const bound = this.bounds[--this.size]
      if (bound > this.collector.limit) continue
      this.probe.enter(this.nodes[this.size])
      this.visit(this.nodes[this.size], bound)
    }
    return this.size === 0
  }

  /** Scans a leaf, or pushes a node's children, the likeliest last. */
  protected abstract visit(node: number, bound: number): void

  protected push(node: number, bound: number): void {
    this.nodes[this.size] = node
    this.bounds[this.size++] = bound
  }
}
