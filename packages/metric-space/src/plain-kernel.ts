import type { Distance, Measure } from './distance.js'
import type { Collector, Kernel, PointSet, Scanner } from './kernel.js'
import type { Points } from './search.js'

type Plain<T> = Measure<T> & Pick<Distance<T>, 'lowerBound'>

/** Nothing is known of a plain function's cost, so this is that of a cheap one. */
const ASSUMED_COST = 20

/** The kernel of a distance that has none. It keeps the points themselves, not copies. */
export function plainKernel<T>(distance: Plain<T>): Kernel<T> {
  return {
    pack(points, from): PointSet<T> {
      const kept = toArray(points, from)
      return {
        size: kept.length,
        cost: ASSUMED_COST,
        point: (slot) => kept[slot],
        scanner: () => ({ value: plainScanner(distance, (slot) => kept[slot], kept.length) }),
      }
    },
    check() {},
    snapshot: (queries) => ({ value: toArray(queries, 0) }),
  }
}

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
    if (lowerBound && lowerBound(query, point) > limit) return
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
    scan: (from, to, collector) => scan(aimed, from, to, collector),
    gather(slots, count, collector) {
      for (let i = 0; i < count; i++) visit(aimed, slots[i], collector)
    },
    scanAll(queries, collectors) {
      for (let i = 0; i < queries.length; i++) scan(queries[i], 0, size, collectors[i])
    },
  }
}

function toArray<T>(points: Points<T>, from: number): T[] {
  const array: T[] = []
  for (let i = from; i < points.length; i++) array.push(points.at(i) as T)
  return array
}
