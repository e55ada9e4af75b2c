// Predicts every tested example with every candidate, from one list of its neighbours.
import { show } from '@nigh/metric-space'
import { sum } from '../counts.js'
import { Panel } from '../panel.js'
import { countWithin } from '../reach.js'
import { isCarried, type Targets } from '../targets.js'
import { type CandidateOptions, candidatesOf, type Settings, widestReach } from './candidates.js'
import type { Folds } from './folds.js'
import { carriedPlan, listedPlan, type PlanOptions } from './plan.js'
import type { Source } from './source.js'
import type { Loss, Task } from './tasks.js'

export interface ValidationOptions<T, Target, Id = number, Prediction = Target>
  extends CandidateOptions,
    PlanOptions<T, Target, Id> {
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

export async function runTrial<T, Target, Held, Id>(
  task: Task<Target, Held>,
  source: Source<T, Target, Id>,
  given: Targets<Target, Id>,
  options: ValidationOptions<T, Target, Id>,
  caller: string,
): Promise<Validation<Target, Id>> {
  const { rule } = task
  const { test, split, loss = task.loss } = options
  if (typeof loss !== 'function')
    throw new TypeError(`loss must be a function such as errorRate or mae, not ${show(loss)}`)
  if (test && split)
    throw new TypeError('Give either split or test, since each says what to test on')
  const candidates = candidatesOf(options)
  const plan = isCarried(given)
    ? await carriedPlan(task, source, given, options, caller)
    : listedPlan(task, source, given, options, caller)
  const { truths, folds, priors } = plan
  const tallies = candidates.map(() => ({
    guesses: new Array<Target>(truths.length),
    unanswered: 0,
  }))
  const panel = new Panel(plan.neighbors)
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
  const votes = candidates.map(({ settings, reach }) => ({ weights: settings.weights, reach }))
  await plan.search(widestReach(candidates), votes, visitor)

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
    ids: folds.tested.map(plan.idOf),
    actual: folds.tested.map((example) => truths[example]),
  }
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
