// For vectors, each score is the mean of those of the columns, as in scikit-learn.
import type { Points } from '@nigh/metric-space'
import { Average, type Quantity } from './average.js'
import { sum } from './counts.js'
import { checkPaired, listOf } from './lists.js'
import { meanOf, norm } from './statistics.js'

type Score = (actual: Points<Quantity>, predicted: Points<Quantity>) => number

/** The root of the mean squared error. */
export const rmse: Score = /* @__PURE__ */ byColumn(
  (actual, predicted) =>
    norm(actual.map((value, i) => value - predicted[i])) / Math.sqrt(actual.length),
)

/** The mean absolute error. */
export const mae: Score = /* @__PURE__ */ byColumn((actual, predicted) =>
  meanOf(actual.map((value, i) => Math.abs(value - predicted[i]))),
)

/** The share of the variance that is explained. For constant targets it is 1 if all are met, or else 0. */
export const r2: Score = /* @__PURE__ */ byColumn((actual, predicted) => {
  const mean = meanOf(actual)
  const error = norm(actual.map((value, i) => value - predicted[i]))
  const spread = norm(actual.map((value) => value - mean))
  return spread > 0 ? 1 - (error / spread) ** 2 : Number(error === 0)
})

/** Checks targets as a regressor does, and parts them by column. */
export function columnsOf(targets: Points<Quantity>, average = new Average()): number[][] {
  const rows = listOf(targets).map((target, id) => average.hold(target, id))
  if (typeof rows[0] !== 'object') return [rows as number[]]
  return rows[0].map((_, column) => rows.map((row) => (row as number[])[column]))
}

function byColumn(score: (actual: number[], predicted: number[]) => number): Score {
  return (actual, predicted) => {
    checkPaired(actual, predicted)
    const average = new Average()
    const truths = columnsOf(actual, average)
    const guesses = columnsOf(predicted, average.named('Prediction'))
    return sum(truths.map((column, i) => score(column, guesses[i]))) / truths.length
  }
}
