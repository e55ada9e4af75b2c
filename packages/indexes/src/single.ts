// One query, on the calling thread.
import type { Neighbor } from '@nigh/metric-space'
import { NearestCollector } from './collector.js'
import { filterOf, lazyFilter } from './filter.js'
import type { Watcher } from './probe.js'
import type { Request } from './request.js'
import type { Segment } from './segment.js'
import type { Segments } from './segments.js'
import { coverageOf, walk } from './walk.js'

export function searchOne<T>(
  segments: Segments<T>,
  query: T,
  { k, radius, filter: given, sorted, leaves }: Request,
  watch?: (segment: Segment<T>) => Watcher,
): Neighbor[] {
  const queries = [segments.packer.kernel.admit(query, 'The query', segments.example)]
  const collector = new NearestCollector(k, radius, sorted)
  const filter = filterOf(given)
  for (const segment of segments.list) {
    const lazy =
      segment.tree && typeof given === 'function' ? lazyFilter(segment, given) : undefined
    const scope = segment.scope(lazy ? () => lazy : filter)
    if (scope.allowedCount === 0) continue
    const coverage = coverageOf(scope)
    const scanner = segment.points.scanner(coverage, coverage < 1).value
    collector.enter(scope)
    walk(scanner, scope, queries, [collector], {
      leaves,
      watcher: both(lazy, watch?.(segment)),
    }).next()
  }
  return collector.drain()
}

function both(one?: Watcher, other?: Watcher): Watcher | undefined {
  if (!one || !other) return one ?? other
  return {
    approach(from, to) {
      one.approach(from, to)
      other.approach(from, to)
    },
    enter: other.enter,
  }
}
