import type { Distance, Measure } from './distance.js'
import type { Collector, Scanner } from './kernel.js'

export type Plain<T> = Measure<T> & Pick<Distance<T>, 'lowerBound'>

/** A bound that is as tight as can be may round to a little more than the distance. */
export const ROUNDING_ROOM = 1 + 1e-9

/** A scanner that calls the definition for each point that its lower bound does not rule out. */
export function plainScanner<T>(
  distance: Plain<T>,
  pointAt: (slot: number) => T,
  size: number,
): Scanner<T> {
  const { lowerBound } = distance
  let aimed: T

  function visit(query: T, slot: number, collector: Collector): void {
    if (collector.selective && !collector.accepts(slot)) return
    const point = pointAt(slot)
    const { limit } = collector
    if (lowerBound && lowerBound(query, point) > limit * ROUNDING_ROOM) return
    const value = distance(query, point, limit)
    if (typeof value === 'number' && value > limit) return
    // The collector refuses what is not a distance, since only it knows the point's id.
    collector.offer(slot, value)
  }

  function scan(query: T, from: number, to: number, collector: Collector): void {
    for (let slot = from; slot < to; slot++) visit(query, slot, collector)
  }

  return {
    aim(query) {
      aimed = query
    },
    measure: (slot, limit) => distance(aimed, pointAt(slot), limit),
    scan: (from, to, collector) => scan(aimed, from, to, collector),
    gather(slots, count, collector) {
      for (let i = 0; i < count; i++) visit(aimed, slots[i], collector)
    },
    scanAll(queries, collectors) {
      for (let i = 0; i < queries.length; i++) scan(queries[i], 0, size, collectors[i])
    },
  }
}

export function flipPlain<T>(distance: Plain<T>): Plain<T> {
  const { lowerBound } = distance
  return Object.assign((a: T, b: T, limit?: number) => distance(b, a, limit), {
    lowerBound: lowerBound && ((a: T, b: T) => lowerBound(b, a)),
  })
}
