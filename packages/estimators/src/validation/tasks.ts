// What validation must know of classification and of regression.
import type { Amount, Average, Quantity } from '../average.js'
import type { Ballot, Class } from '../ballot.js'
import type { ClassWeigher } from '../class-weights.js'
import { errorRate } from '../classification-scores.js'
import { countsOf, sum } from '../counts.js'
import { rmse } from '../regression-scores.js'
import type { Rule } from '../rule.js'
import { meanOf } from '../statistics.js'

/** Lower is better. */
export type Loss<Target> = (actual: Target[], predicted: Target[]) => number

/** What a fold's training part implies, whatever the neighbours. */
export interface Prior<Target, Held> {
  readonly baseline: Target
  readonly factor?: (member: Held) => number
}

export interface Task<Target, Held> {
  readonly rule: Rule<Target, Held>
  readonly loss: Loss<Target>
  readonly stratified: boolean
  /** Takes all examples, then those left out. A fold costs its own size, so that there can be many. */
  priors(all: readonly Held[]): (left: readonly Held[]) => Prior<Target, Held>
}

export function classification<Label>(
  rule: Ballot<Label>,
  weigher?: ClassWeigher<Label>,
): Task<Label, Class<Label>> {
  return {
    rule,
    loss: errorRate,
    stratified: true,
    priors(all) {
      const totals = countsOf(all)
      const largestFirst = [...totals].sort(([, a], [, b]) => b - a)
      return (left) => {
        const gone = countsOf(left)
        const sizeOf = (of: Class<Label>): number => (totals.get(of) ?? 0) - (gone.get(of) ?? 0)
        let [[commonest]] = largestFirst
        for (const [rival, total] of largestFirst) {
          if (total <= sizeOf(commonest)) break
          if (sizeOf(rival) > sizeOf(commonest)) commonest = rival
        }
        return { baseline: commonest.label, factor: weigher?.(sizeOf) }
      }
    },
  }
}

export function regression(rule: Average): Task<Quantity, Amount> {
  return {
    rule,
    loss: rmse,
    stratified: false,
    priors(all) {
      const vectorOf = (amount: Amount): number[] =>
        typeof amount === 'number' ? [amount] : amount
      const rows = all.map(vectorOf)
      const means = rows[0].map((_, column) => meanOf(rows.map((row) => row[column])))
      return (left) => {
        const rest = all.length - left.length
        const moved = means.map(
          (mean, column) => mean - sum(left.map((gone) => (vectorOf(gone)[column] - mean) / rest)),
        )
        return { baseline: typeof all[0] === 'number' ? moved[0] : moved }
      }
    },
  }
}
