// Sets up guided searches: one query on the calling thread, or a batch on all of them.
import type { BatchOptions, Estimator, Points, Portable } from '@nigh/metric-space'
import { runJob } from '@nigh/runtime'
import { LEAST_WORK_FOR_THREADS, type Target } from '../batch.js'
import type { NearestCollector } from '../collector.js'
import { filterOf, lazyFilter } from '../filter.js'
import { PackedRows } from '../neighborhoods.js'
import type { Watch, Watcher } from '../probe.js'
import type { Request } from '../request.js'
import type { Segment } from '../segment.js'
import { both } from '../single.js'
import type { Chart } from './chart.js'
import { Holdings } from './holdings.js'
import { Measurer } from './measurer.js'
import { Pursuit, plotCourse } from './pursuit.js'
import { createPursuitTask, type GuidedParts } from './pursuit-task.js'
import { recipe } from './recipes.js'

/** Roughly the nanoseconds of an estimate, with the walk's own work. */
const ESTIMATE_COST = 60

export function pursueOne<T>(
  chart: Chart,
  list: readonly Segment<T>[],
  query: unknown,
  { k, filter: given, effort = chart.finder.effort }: Request,
  collector: NearestCollector,
  watch?: Watch<T>,
): boolean {
  const { roster } = chart
  let { kit } = chart
  if (!kit) {
    const [scout, coded] = chart.portableKit() ?? []
    if (!scout) return false
    kit = { scout: scout.value, coded: coded?.value }
  }
  const { scout, coded } = kit
  // One query comes to few points, so a function is asked about just those.
  const lazy = typeof given === 'function' ? list.map((each) => lazyFilter(each, given)) : undefined
  const filter = filterOf(given)
  const scopes = list.map((segment, part) => segment.scope(lazy ? () => lazy[part] : filter))
  const course = plotCourse(scout, roster, scopes, k, effort)
  chart.kit = kit
  if (!course) return false
  const scans = (coded ? course.width : scout.workFor(course.width, effort)) / roster.size
  const holdings = new Holdings(scopes, (part) => list[part].points.scanner(scans, true).value)
  const counters = watch && list.map((segment) => watch(segment, true))
  const watchers = (lazy ?? counters)?.map((_, part) => both(lazy?.[part], counters?.[part]))
  // A distance or a filter may search this very index, and that search needs a kit of its own.
  chart.kit = undefined
  const estimator = coded ?? new Measurer(roster, holdings)
  const enter = counters?.[0].enter
  const means = {
    scout: (enter && scout.watched?.(enter)) ?? scout,
    estimator: counted(estimator, counters?.[0]),
    isExact: !coded,
  }
  new Pursuit(course, means, roster, holdings, watchers).answer(query, collector)
  chart.kit = kit
  return true
}

function counted(estimator: Estimator<unknown>, counter?: Watcher): Estimator<unknown> {
  if (!counter) return estimator
  return {
    aim: (query) => estimator.aim(query),
    aimAt: (node) => estimator.aimAt(node),
    blur: () => estimator.blur?.() ?? 0,
    estimate(nodes, count, limit) {
      counter.approach(0, count)
      return estimator.estimate(nodes, count, limit)
    },
  }
}

export function pursueAll<T>(
  chart: Chart,
  targets: readonly Target<T>[],
  queries: Portable<Points<unknown>>,
  { k, radius, sorted, effort = chart.finder.effort }: Request,
  { threads, signal, onProgress }: BatchOptions,
  groups?: Int32Array,
): Promise<PackedRows> | undefined {
  const { roster, codes } = chart
  const scopes = targets.map(({ scope }) => scope)
  const [scout, ...coded] = chart.portableKit() ?? []
  const course = scout && plotCourse(scout.value, roster, scopes, k, effort)
  if (!course) return undefined
  const count = queries.value.length
  const work = count * scout.value.workFor(course.width, effort)
  const scans = (codes ? count * course.width : work) / roster.size
  const scanners = targets.map(({ points }) => points.scanner(scans, true))
  const parts = [queries, scout, ...scanners, ...coded]
  const batch = { k, radius, sorted, scopes, groups, course, roster }
  const cost = ESTIMATE_COST + (codes ? 0 : targets[0].points.cost(queries.value))
  const isShared = threads !== 1 && work * cost >= LEAST_WORK_FOR_THREADS
  const job = {
    count,
    grain: 1,
    task: createPursuitTask(batch, parts.map(({ value }) => value) as GuidedParts),
    recipe: isShared ? recipe('pursuit', batch, parts) : undefined,
    mayBeShort: true,
  }
  return runJob(job, { threads, signal, onProgress }).then(
    (chunks) =>
      new PackedRows(
        count,
        chunks.map(({ result }) => result),
      ),
  )
}
