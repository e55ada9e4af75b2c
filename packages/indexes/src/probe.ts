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
    protected readonly scanner: Scanner<unknown>,
    private readonly trusted: Mask | undefined,
    private readonly watcher?: Watcher,
  ) {
    this.catcher = scanner.measure ? undefined : new Catcher()
  }

  scan(from: number, to: number, collector: Collector): void {
    this.watcher?.approach(from, to)
    this.scanner.scan(from, to, collector)
  }

  /** Ends a search. */
  flush(_: Collector): void {}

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

/** More would leave the limit stale for longer than sharing a call is worth. */
const SLOTS_TO_SAVE = 160

/** For a scanner that has `scanRanges`. */
export class ThriftyProbe extends ScannerProbe {
  private readonly bounds = new Int32Array(2 * SLOTS_TO_SAVE)
  private ranges = 0
  private slots = 0

  override scan(from: number, to: number, collector: Collector): void {
    if (from === to) return
    this.bounds[2 * this.ranges] = from
    this.bounds[2 * this.ranges + 1] = to
    this.ranges++
    this.slots += to - from
    // With no limit yet, a walk could rule nothing out meanwhile.
    if (this.slots >= SLOTS_TO_SAVE || collector.limit === Infinity) this.flush(collector)
  }

  override flush(collector: Collector): void {
    const { ranges } = this
    this.ranges = this.slots = 0
    if (ranges > 0) this.scanner.scanRanges?.(this.bounds, ranges, collector)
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
