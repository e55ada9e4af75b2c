import type { BatchOptions, PointSet, Points, Portable } from '@nigh/metric-space'
import { abortable, runJob, warmUp } from '@nigh/runtime'
import type { Guide } from './guide.js'
import { PackedRows } from './neighborhoods.js'
import { orderByLeaf } from './order.js'
import { recipe } from './recipes.js'
import type { Request } from './request.js'
import type { Scope } from './scope.js'
import { createSearchTask } from './search.js'
import type { Segment } from './segment.js'
import type { Trees } from './trees/tree.js'
import { coverageOf } from './walk.js'

/** A segment as it was when a search began. */
export interface Target<T> {
  readonly points: PointSet<T, unknown>
  readonly scope: Scope
}

/** Every point of each segment, with no filter. */
export function targetsOf<T>(list: readonly Segment<T>[]): Target<T>[] {
  return list.map((segment) => ({ points: segment.points, scope: segment.scope() }))
}

/** An index as it was then. */
export interface View<T> {
  readonly targets: readonly Target<T>[]
  readonly trees?: Portable<Trees>
  readonly guide?: Guide<T>
}

/** A shorter job, in nanoseconds, is over before workers could help. */
export const LEAST_WORK_FOR_THREADS = 4e6

/** Even the quickest of searches takes longer over this many queries than a worker does to start. */
const FEWEST_SURE_TO_LAST = 1 << 14

/** Direct answers take about as long to send between threads as to find. */
const FEWEST_DIRECT_PAIRS_FOR_THREADS = 1 << 24

/** What a query costs besides its distances, in nanoseconds. */
const QUERY_COST = 500

/** Where queries share work, such as the points that are in cache, a chunk should have many. */
const [LEAST_GRAIN, MOST_GRAIN] = [16, 64]
const LONGEST_GRAIN = 40e6

export async function searchBatch<T>(
  view: View<T>,
  queries: Portable<Points<unknown>>,
  request: Request,
  options: BatchOptions,
  groups?: Int32Array,
): Promise<PackedRows> {
  const guided = view.guide?.searchBatch(view.targets, queries, request, options, groups)
  if (guided) return guided
  const { k, radius, sorted, leaves } = request
  const { threads, signal, onProgress } = options
  const targets = view.targets.filter(({ scope }) => scope.allowedCount > 0)
  const count = queries.value.length
  const direct =
    targets.length === 1 && !!targets[0].points.answersAlone && leaves === Infinity && !groups
  if (count >= FEWEST_SURE_TO_LAST && queries.recipe && !direct) warmUp(threads)
  let order: Uint32Array | undefined
  for (const { points, scope } of targets) {
    if (scope.layout) order ??= orderByLeaf(scope.layout, queries.value, view.trees?.value)
    if (coverageOf(scope) < 1) continue
    if (points.prepare) await abortable(points.prepare(count, threads), signal)
    order ??= await points.order?.(queries, { threads, signal })
  }

  let cost = QUERY_COST
  const scanners = targets.map(({ points, scope }) => {
    const coverage = coverageOf(scope)
    const scanner = points.scanner(count * coverage, coverage < 1)
    cost += coverage * points.size * points.cost(queries.value)
    return scanner
  })
  const sharesWork = targets.some(({ points, scope }) => points.sharesWork && !scope.layout)
  const hasTree = targets.some(({ scope }) => scope.layout)
  const paced = cost > LONGEST_GRAIN && !sharesWork
  const scopes = targets.map(({ scope }) => scope)
  const batch = { k, radius, sorted, leaves, scopes, order, groups, paced, direct }
  const values = scanners.map(({ value }) => value)
  const isLong = direct
    ? count * scopes[0].allowedCount >= FEWEST_DIRECT_PAIRS_FOR_THREADS
    : count * cost >= LEAST_WORK_FOR_THREADS
  const shared = threads !== 1 && isLong
  const trees = hasTree && view.trees ? [view.trees] : []
  const job = {
    count,
    grain: sharesWork ? grainFor(count, cost) : 1,
    task: createSearchTask(batch, queries.value, values, view.trees?.value),
    recipe: shared ? recipe('search', batch, [queries, ...scanners, ...trees]) : undefined,
    // What a tree will skip is only a guess.
    mayBeShort: (paced || hasTree) && count < FEWEST_SURE_TO_LAST,
  }
  const chunks = await runJob(job, { threads, signal, onProgress })
  return new PackedRows(
    count,
    chunks.flatMap(({ result }) => result),
    order,
  )
}

function grainFor(count: number, cost: number): number {
  const affordable = Math.max(LEAST_GRAIN, LONGEST_GRAIN / cost)
  return Math.ceil(Math.min(affordable, MOST_GRAIN, count / 4))
}
