// Predicts every tested example with every candidate, from one list of its neighbours.
import { checkPoints, type Points, show } from '@nigh/metric-space'
import { range, sum } from '../counts.js'
import { lazyForVotes } from '../foregone.js'
import { listOf } from '../lists.js'
import { Panel } from '../panel.js'
import { countWithin } from '../reach.js'
import { type Targets, TargetTable } from '../targets.js'
import { type CandidateOptions, candidatesOf, type Settings, widestReach } from './candidates.js'
import { type Folds, foldsOf } from './folds.js'
import { type RunOptions, searchFolds, searchTests } from './searches.js'
import { examplesOf, type Source, type SourceOptions } from './source.js'
import { kFold, type Split } from './splits.js'
import type { Loss, Task } from './tasks.js'

export interface ValidationOptions<T, Target, Id = number, Prediction = Target>
  extends CandidateOptions,
    SourceOptions<T, Id>,
    RunOptions {
  /** By default ten folds, shuffled with the seed 0, and stratified for a classifier. */
  readonly split?: Split
  /** Tests on these in place of a split, having learned from all the examples. */
  readonly test?: { readonly points: Points<T>; readonly targets: Points<Target> }
  /** By default `errorRate` or `rmse`. */
  readonly loss?: Loss<Prediction>
}

export interface Score<Target> {
  /** Of all the predictions together. */
  readonly loss: number
  readonly foldLosses: number[]
  /** The mean of the folds' losses. */
  readonly meanLoss: number
  readonly predictions: Target[]
}

export interface CandidateScore<Target, Radius = undefined> extends Score<Target> {
  readonly settings: Radius extends undefined ? Settings : Settings & { readonly radius: number }
  /** How many examples had no neighbour to go by. They got the baseline's prediction. */
  readonly unanswered: number
}

export interface Validation<Target, Id = number, Radius = undefined> {
  /** In the order of k, then radius, then weights. */
  readonly candidates: CandidateScore<Target, Radius>[]
  /** The first with the least `loss`. */
  readonly best: CandidateScore<Target, Radius>
  /** The most common label, or the mean, of each fold's training part. */
  readonly baseline: Score<Target>
  /** What was tested, in the order of the predictions. With `test`, positions in it. */
  readonly ids: Id[]
  readonly actual: Target[]
}

const USUAL_FOLDS = 10

export async function runTrial<T, Target, Held, Id>(
  task: Task<Target, Held>,
  source: Source<T, Target, Id>,
  given: Targets<Target, Id>,
  options: ValidationOptions<T, Target, Id>,
  caller: string,
): Promise<Validation<Target, Id>> {
  const { rule } = task
  const { test, split, loss = task.loss, signal, onProgress, threads } = options
  if (typeof loss !== 'function')
    throw new TypeError(`loss must be a function such as errorRate or mae, not ${show(loss)}`)
  if (test && split)
    throw new TypeError('Give either split or test, since each says what to test on')
  const candidates = candidatesOf(options)
  const examples = examplesOf(source, options, caller)
  const count = examples.ids.length
  if (count < (test ? 1 : 2)) throw new RangeError(`${count} examples are too few to validate`)
  const table = new TargetTable(given, rule, examples.listed)
  const held = examples.ids.map((id) => table.get(id))
  const targets = held.map((member) => rule.targetOf(member))
  const truths = test ? targetsOf(test).map((one, i) => rule.targetOf(rule.hold(one, i))) : targets
  const usual = { seed: 0, stratified: task.hasClasses }
  const folds = test
    ? oneFold(truths.length)
    : foldsOf(split ?? kFold(Math.min(USUAL_FOLDS, count), usual), targets)

  const priorWithout = task.priors(held)
  const priors = folds.members.map((members) => priorWithout(test ? [] : members))
  const tallies = candidates.map(() => ({
    guesses: new Array<Target>(truths.length),
    unanswered: 0,
  }))
  const panel = new Panel<Held, number>({ get: (position) => held[position] })
  function visitor(row: typeof panel.row, example: number): void {
    const { baseline, factor } = priors[folds.of[example]]
    panel.seat(row)
    for (let i = 0; i < candidates.length; i++) {
      const { settings, reach } = candidates[i]
      panel.weigh(countWithin(row, reach), settings.weights, factor)
      tallies[i].guesses[example] = panel.total > 0 ? rule.decide(panel) : baseline
      if (panel.total === 0) tallies[i].unanswered++
    }
  }
  const reach = widestReach(candidates)
  const votes = candidates.map(({ settings, reach }) => ({ weights: settings.weights, reach }))
  const searched =
    task.hasClasses && typeof source !== 'function'
      ? lazyForVotes(source, (id) => table.get(id), votes, !!test && !priors[0].factor)
      : source
  const inquiry = {
    source: searched,
    examples,
    targets,
    reach,
    visitor,
    options: { signal, onProgress, threads },
  }
  await (test ? searchTests(inquiry, test.points) : searchFolds(inquiry, folds))

  const score = scorer(loss, truths, folds)
  const scores = tallies.map(({ guesses, unanswered }, i) => ({
    settings: candidates[i].settings,
    ...score((example) => guesses[example]),
    unanswered,
  }))
  return {
    candidates: scores,
    best: scores.reduce((best, rival) => (rival.loss < best.loss ? rival : best)),
    baseline: score((example) => priors[folds.of[example]].baseline),
    ids: folds.tested.map((example) => (test ? (example as Id) : examples.ids[example])),
    actual: folds.tested.map((example) => truths[example]),
  }
}

function targetsOf<Target>(test: {
  points: Points<unknown>
  targets: Points<Target>
}): readonly Target[] {
  const { points, targets } = test
  checkPoints(points, 'test.points')
  checkPoints(targets, 'test.targets')
  if (points.length === targets.length && points.length > 0) return listOf(targets)
  throw new RangeError(`test has ${points.length} points and ${targets.length} targets`)
}

function oneFold(count: number): Folds {
  const tested = range(count)
  return { of: new Int32Array(count), members: [tested], tested }
}

function scorer<Target>(
  loss: Loss<Target>,
  truths: readonly Target[],
  { members, tested }: Folds,
): (guessOf: (example: number) => Target) => Score<Target> {
  function lossOn(examples: readonly number[], predictions: Target[]): number {
    const value = loss(
      examples.map((example) => truths[example]),
      predictions,
    )
    if (typeof value === 'number' && !Number.isNaN(value)) return value
    throw new RangeError(`loss gave ${show(value)}, not a number`)
  }
  return (guessOf) => {
    const predictions = tested.map(guessOf)
    const foldLosses = members.map((examples) => lossOn(examples, examples.map(guessOf)))
    const meanLoss = sum(foldLosses) / foldLosses.length
    return { loss: lossOn(tested, [...predictions]), foldLosses, meanLoss, predictions }
  }
}
