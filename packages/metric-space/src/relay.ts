// Lets a scan in one measure serve a search in another.
import type { Collector, Scanner } from './kernel.js'
import { ROUNDING_ROOM } from './plain-scanner.js'

/** Collects for `collector` what a scan finds by a cheaper measure. */
export class Relay implements Collector {
  readonly k: number
  readonly selective: boolean
  limit: number

  /**
   * @param reach The most that the cheaper measure can be for a point within a limit.
   * @param measure A point's true distance, or any value above the limit if it is beyond it.
   */
  constructor(
    private readonly collector: Collector,
    private readonly reach: (limit: number) => number,
    private readonly measure: (slot: number, cheap: number, limit: number) => number,
  ) {
    this.k = collector.k
    this.selective = collector.selective
    this.limit = reach(collector.limit)
  }

  accepts(slot: number): boolean {
    return this.collector.accepts(slot)
  }

  offer(slot: number, cheap: number): void {
    const { collector } = this
    const { limit } = collector
    const distance = this.measure(slot, cheap, limit)
    if (distance > limit) return
    collector.offer(slot, distance)
    if (collector.limit < limit) this.limit = this.reach(collector.limit)
  }
}

/** The most that a distance can be if `factor` times it, rounded, is within `limit`. */
export function unscaled(limit: number, factor: number): number {
  return ((limit + Number.MIN_VALUE) / factor) * ROUNDING_ROOM + Number.MIN_VALUE
}

export function scaledScanner<Query>(scanner: Scanner<Query>, factor: number): Scanner<Query> {
  const reach = (limit: number): number => unscaled(limit, factor)
  // What is not a distance goes through as it is, for the collector to refuse.
  const measure = (_: number, value: number): number =>
    isMeasurement(value) ? factor * value : value
  const relay = (collector: Collector): Collector => new Relay(collector, reach, measure)
  return {
    aim: (query) => scanner.aim(query),
    scan: (from, to, collector) => scanner.scan(from, to, relay(collector)),
    scanRanges:
      scanner.scanRanges &&
      ((bounds, count, collector) => scanner.scanRanges?.(bounds, count, relay(collector))),
    gather: (slots, count, collector) => scanner.gather(slots, count, relay(collector)),
    scanAll: (queries, all) => scanner.scanAll(queries, all.slice(0, queries.length).map(relay)),
  }
}

export function isMeasurement(value: unknown): boolean {
  return typeof value === 'number' && value >= 0
}
