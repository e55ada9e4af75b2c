import type { Points } from '@nigh/metric-space'
import { compareLabels } from './ballot.js'
import { sum } from './counts.js'
import { checkPaired, listOf } from './lists.js'

export interface ConfusionMatrix<Label> {
  /** Every label that is true or predicted, lowest first. */
  readonly labels: Label[]
  /** `counts[i][j]` examples of `labels[i]` were taken for `labels[j]`. */
  readonly counts: number[][]
}

/** Each is 0 where it would be 0 / 0. */
export interface Retrieval {
  readonly precision: number
  readonly recall: number
  readonly f1: number
}

export interface ClassScores<Label> {
  /** For every label that is true or predicted, lowest first. `support` counts its true examples. */
  readonly classes: Map<Label, Retrieval & { readonly support: number }>
  /** The mean over the classes. */
  readonly macro: Retrieval
  /** The mean weighted by their support. */
  readonly weighted: Retrieval
}

/** Its 25 million cells take 200 MB. */
const MOST_CLASSES_IN_MATRIX = 5000

export function errorCount<Label>(actual: Points<Label>, predicted: Points<Label>): number {
  checkPaired(actual, predicted)
  const [truths, guesses] = [listOf(actual), listOf(predicted)]
  let errors = 0
  for (let i = 0; i < truths.length; i++) if (!isSame(truths[i], guesses[i])) errors++
  return errors
}

export function errorRate<Label>(actual: Points<Label>, predicted: Points<Label>): number {
  return errorCount(actual, predicted) / actual.length
}

export function confusionMatrix<Label>(
  actual: Points<Label>,
  predicted: Points<Label>,
): ConfusionMatrix<Label> {
  const { labels, truths, guesses } = numbered(actual, predicted)
  if (labels.length > MOST_CLASSES_IN_MATRIX) {
    throw new RangeError(
      `A confusion matrix has at most ${MOST_CLASSES_IN_MATRIX} classes, not ${labels.length}`,
    )
  }
  const counts = labels.map(() => labels.map(() => 0))
  for (let i = 0; i < truths.length; i++) counts[truths[i]][guesses[i]]++
  return { labels, counts }
}

/** Precision, recall and F1. */
export function classScores<Label>(
  actual: Points<Label>,
  predicted: Points<Label>,
): ClassScores<Label> {
  const { labels, truths, guesses } = numbered(actual, predicted)
  const tallies = labels.map(() => ({ support: 0, claimed: 0, right: 0 }))
  for (let i = 0; i < truths.length; i++) {
    tallies[truths[i]].support++
    tallies[guesses[i]].claimed++
    if (truths[i] === guesses[i]) tallies[truths[i]].right++
  }
  const scores = tallies.map(({ support, claimed, right }) => ({
    precision: right / (claimed || 1),
    recall: right / (support || 1),
    f1: (2 * right) / (support + claimed),
    support,
  }))
  function average(shareOf: (support: number) => number): Retrieval {
    const of = (name: keyof Retrieval): number =>
      sum(scores.map((score) => score[name] * shareOf(score.support))) /
      sum(scores.map((score) => shareOf(score.support)))
    return { precision: of('precision'), recall: of('recall'), f1: of('f1') }
  }
  return {
    classes: new Map(labels.map((label, i) => [label, scores[i]])),
    macro: average(() => 1),
    weighted: average((support) => support),
  }
}

/** As a Map's keys are. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || Object.is(a, b)
}

function numbered<Label>(
  actual: Points<Label>,
  predicted: Points<Label>,
): { labels: Label[]; truths: number[]; guesses: number[] } {
  checkPaired(actual, predicted)
  const lists = [listOf(actual), listOf(predicted)]
  const labels = [...new Set(lists[0].concat(lists[1]))].sort(compareLabels)
  const numbers = new Map(labels.map((label, i) => [label, i]))
  const [truths, guesses] = lists.map((list) => list.map((label) => numbers.get(label) as number))
  return { labels, truths, guesses }
}
