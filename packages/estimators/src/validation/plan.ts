// What a validation tests, and how it finds each tested example's neighbours.
import {
  type CarriedTargets,
  checkPoints,
  type Points,
  type RowVisitor,
  type Searcher,
} from '@nigh/metric-space'
import { range } from '../counts.js'
import { lazyForVotes, type Vote } from '../foregone.js'
import { listOf } from '../lists.js'
import { checkSearcher, type Reach, searchEach } from '../reach.js'
import { checkCarried, type Targets, TargetTable } from '../targets.js'
import { type Folds, foldsOf } from './folds.js'
import { type RunOptions, searchFolds, searchTests } from './searches.js'
import { examplesOf, type Source, type SourceOptions } from './source.js'
import { kFold, type Split } from './splits.js'
import type { Prior, Task } from './tasks.js'

export interface PlanOptions<T, Target, Id> extends SourceOptions<T, Id>, RunOptions {
  /** By default ten folds, shuffled with the seed 0, and stratified for a classifier. */
  readonly split?: Split
  /** Tests on these in place of a split, having learned from all the examples. */
  readonly test?: { readonly points: Points<T>; readonly targets: Points<Target> }
}

export interface Plan<Target, Held, Id> {
  /** By example. */
  readonly truths: readonly Target[]
  readonly folds: Folds
  /** By fold. */
  readonly priors: readonly Prior<Target, Held>[]
  /** The targets of the neighbours that `search` finds, by whatever it calls them. */
  readonly neighbors: { get(key: unknown, found?: unknown): Held }
  idOf(example: number): Id
  search(reach: Reach, votes: readonly Vote[], visitor: RowVisitor<unknown>): Promise<void>
}

const USUAL_FOLDS = 10

/** For examples that can all be listed. */
export function listedPlan<T, Target, Held, Id>(
  task: Task<Target, Held>,
  source: Source<T, Target, Id>,
  given: Targets<Target, Id>,
  options: PlanOptions<T, Target, Id>,
  caller: string,
): Plan<Target, Held, Id> {
  const { rule } = task
  const { test, split, signal, onProgress, threads } = options
  const examples = examplesOf(source, options, caller)
  const count = examples.ids.length
  if (count < (test ? 1 : 2)) throw new RangeError(`${count} examples are too few to validate`)
  const table = new TargetTable(given, rule, examples.listed)
  const held = examples.ids.map((id) => table.get(id))
  const targets = held.map((member) => rule.targetOf(member))
  const truths = test ? truthsOf(test, task) : targets
  const usual = { seed: 0, stratified: task.hasClasses }
  const folds = test
    ? oneFold(truths.length)
    : foldsOf(split ?? kFold(Math.min(USUAL_FOLDS, count), usual), targets)
  const priorWithout = task.priors(held)
  const priors = folds.members.map((members) => priorWithout(test ? [] : members))
  return {
    truths,
    folds,
    priors,
    neighbors: { get: (position: number) => held[position] },
    idOf: (example) => (test ? (example as Id) : examples.ids[example]),
    search(reach, votes, visitor) {
      const searched =
        task.hasClasses && typeof source !== 'function'
          ? lazyForVotes(source, (id) => table.get(id), votes, !!test && !priors[0].factor)
          : source
      const run = { signal, onProgress, threads }
      const inquiry = { source: searched, examples, targets, reach, visitor, options: run }
      return test ? searchTests(inquiry, test.points) : searchFolds(inquiry, folds)
    },
  }
}

/** For a searcher whose targets come with its neighbours. */
export async function carriedPlan<T, Target, Held, Id>(
  task: Task<Target, Held>,
  source: Source<T, Target, Id>,
  targets: CarriedTargets<Target, Id>,
  { test, points, ids, signal, onProgress, threads }: PlanOptions<T, Target, Id>,
  caller: string,
): Promise<Plan<Target, Held, Id>> {
  checkSearcher(source, caller)
  checkCarried(targets, source as Searcher<T, Id>)
  if (!test || points || ids) {
    throw new TypeError(
      `On a table, ${caller}() takes the option test, and no split, points or ids. The table's holdOut() makes one.`,
    )
  }
  const truths = truthsOf(test, task)
  const prior = await task.priorOf(targets, signal)
  if (!prior) throw new RangeError('0 examples are too few to validate')
  return {
    truths,
    folds: oneFold(truths.length),
    priors: [prior],
    neighbors: new TargetTable(targets, task.rule),
    idOf: (example) => example as Id,
    search: (reach, _, visitor) =>
      searchEach(source as Searcher<T, Id>, test.points, reach, visitor, {
        signal,
        onProgress,
        threads,
      }),
  }
}

function truthsOf<Target, Held>(
  { points, targets }: { points: Points<unknown>; targets: Points<Target> },
  { rule }: Task<Target, Held>,
): Target[] {
  checkPoints(points, 'test.points')
  checkPoints(targets, 'test.targets')
  if (points.length === targets.length && points.length > 0)
    return listOf(targets).map((one, i) => rule.targetOf(rule.hold(one, i)))
  throw new RangeError(`test has ${points.length} points and ${targets.length} targets`)
}

function oneFold(count: number): Folds {
  const tested = range(count)
  return { of: new Int32Array(count), members: [tested], tested }
}
