import type { Collector, Scanner } from '@nigh/metric-space'
import { has, type Mask } from './mask.js'
import type { Segment } from './segment.js'
import type { Probe } from './trees/tree.js'

/** Looks over a single search's shoulder. */
export interface Watcher {
  /** Called before these slots are compared with the query. */
  approach(from: number, to: number): void
  enter?(node: number): void
}

/** Under a guide, the cells that a search enters are buckets, and only the first watcher hears of them. */
export type Watch<T> = (segment: Segment<T>, isGuided?: boolean) => Watcher

export class ScannerProbe implements Probe {
  private readonly catcher: Catcher | undefined

  constructor(
    private readonly scanner: Scanner<unknown>,
    private readonly trusted: Mask | undefined,
    private readonly watcher?: Watcher,
  ) {
    this.catcher = scanner.measure ? undefined : new Catcher()
  }

  scan(from: number, to: number, collector: Collector): void {
    this.watcher?.approach(from, to)
    this.scanner.scan(from, to, collector)
  }

  measure(slot: number, limit: number): number {
    this.watcher?.approach(slot, slot + 1)
    const { scanner, catcher } = this
    if (!catcher) return scanner.measure?.(slot, limit) as number
    catcher.limit = limit
    catcher.distance = Infinity
    scanner.scan(slot, slot + 1, catcher)
    return catcher.distance
  }

  isStale(slot: number): boolean {
    return this.trusted !== undefined && !has(this.trusted, slot)
  }

  enter(node: number): void {
    this.watcher?.enter?.(node)
  }
}

/** Gets one distance out of a scanner that has no `measure`. */
class Catcher implements Collector {
  readonly k = Infinity
  readonly selective = false
  limit = Infinity
  distance = Infinity

  accepts(): boolean {
    return true
  }

  offer(_: number, distance: number): void {
    this.distance = distance
  }
}
