// One query, on the calling thread.
import type { Neighbor } from '@nigh/metric-space'
import { NearestCollector } from './collector.js'
import { filterOf, lazyFilter } from './filter.js'
import type { Watch, Watcher } from './probe.js'
import type { Request } from './request.js'
import type { Scope } from './scope.js'
import type { Segment } from './segment.js'
import type { Segments } from './segments.js'
import type { Trees } from './trees/tree.js'
import { coverageOf, type Walker, type WalkOptions, walkerFor } from './walk.js'

/** What is set up to search a segment. Doing that costs more than a search of a small tree. */
export interface Route {
  readonly scope: Scope
  readonly walker: Walker
  /** The searches that its scanner was asked for. */
  readonly planned: number
  left: number
}

/** A scanner gets better with the work that it is told of, so none is kept for longer than this. */
const MOST_PLANNED = 256

export function searchOne<T>(
  segments: Segments<T>,
  query: T,
  request: Request,
  watch?: Watch<T>,
): Neighbor[] {
  const { k, radius, filter, sorted, leaves } = request
  const queries = [segments.packer.kernel.admit(query, 'The query', segments.example)]
  const collector = new NearestCollector(k, radius, sorted)
  if (segments.guide?.search(segments.list, queries[0], request, collector, watch))
    return collector.drain()
  const trees = segments.packer.trees?.value
  if (filter !== undefined || watch || leaves < Infinity)
    searchAfresh(segments.list, queries, collector, request, trees, watch)
  else {
    const { settled, recent, packer } = segments
    for (const segment of settled) searchByRoute(segment, queries, collector, trees)
    const firstId = segments.nextId - recent.length
    for (let i = 0; i < recent.length; i++) {
      const distance = packer.distance(query, recent[i])
      if (!(distance > collector.limit)) collector.offerId(firstId + i, distance)
    }
  }
  return collector.drain()
}

function searchByRoute<T>(
  segment: Segment<T>,
  queries: unknown[],
  collector: NearestCollector,
  trees?: Trees,
): void {
  let { route } = segment
  // A removal since the route was planned has changed the scope.
  if (route?.scope.allowedCount !== segment.liveCount)
    route = plan(segment, segment.scope(), 1, { leaves: Infinity, trees })
  else if (route.left === 0)
    route = plan(segment, route.scope, Math.min(2 * route.planned, MOST_PLANNED), {
      leaves: Infinity,
      trees,
    })
  // A distance may search this very index, or throw. Either way the next search needs another route.
  segment.route = undefined
  collector.enter(route.scope)
  route.walker(queries, [collector])
  route.left--
  segment.route = route
}

function plan<T>(segment: Segment<T>, scope: Scope, planned: number, options: WalkOptions): Route {
  const coverage = coverageOf(scope)
  const scanner = segment.points.scanner(planned * coverage, coverage < 1).value
  return { scope, walker: walkerFor(scanner, scope, options), planned, left: planned }
}

function searchAfresh<T>(
  list: readonly Segment<T>[],
  queries: unknown[],
  collector: NearestCollector,
  { filter: given, leaves }: Request,
  trees?: Trees,
  watch?: Watch<T>,
): void {
  const filter = filterOf(given)
  for (const segment of list) {
    const lazy =
      segment.tree && typeof given === 'function' ? lazyFilter(segment, given) : undefined
    const scope = segment.scope(lazy ? () => lazy : filter)
    if (scope.allowedCount === 0) continue
    collector.enter(scope)
    const watcher = both(lazy, watch?.(segment))
    plan(segment, scope, 1, { leaves, trees, watcher }).walker(queries, [collector])
  }
}

export function both(one?: Watcher, other?: Watcher): Watcher | undefined {
  if (!one || !other) return one ?? other
  return {
    approach(from, to) {
      one.approach(from, to)
      other.approach(from, to)
    },
    enter: other.enter,
  }
}
