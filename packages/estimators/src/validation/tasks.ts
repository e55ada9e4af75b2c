// What validation must know of classification and of regression.
import type { CarriedTargets } from '@nigh/metric-space'
import type { Amount, Average, Quantity } from '../average.js'
import type { Ballot, Class } from '../ballot.js'
import type { ClassWeigher } from '../class-weights.js'
import { errorRate } from '../classification-scores.js'
import { countsOf, groupBy, sum } from '../counts.js'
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
  readonly hasClasses: boolean
  /** Takes all examples, then the positions left out. A fold costs its own size, so there can be many. */
  priors(all: readonly Held[]): (left: readonly number[]) => Prior<Target, Held>
  /** The same of examples that are not in memory. Undefined if there are none. */
  priorOf<Id>(
    targets: CarriedTargets<Target, Id>,
    signal?: AbortSignal,
  ): Promise<Prior<Target, Held> | undefined>
}

export function classification<Label>(
  rule: Ballot<Label>,
  weigher?: ClassWeigher<Label>,
): Task<Label, Class<Label>> {
  return {
    rule,
    loss: errorRate,
    hasClasses: true,
    async priorOf(targets, signal) {
      const counts = await targets.counts(signal)
      if (counts.size === 0) return undefined
      const [baseline] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))
      return { baseline, factor: weigher?.(({ label }) => counts.get(label) ?? 0) }
    },
    priors(all) {
      const members = groupBy(all.keys(), (position) => all[position])
      const largestFirst = [...members].sort(([, a], [, b]) => b.length - a.length)
      return (left) => {
        const gone = countsOf(left.map((position) => all[position]))
        const isLeft = new Set(left)
        const sizeOf = (of: Class<Label>): number =>
          (members.get(of)?.length ?? 0) - (gone.get(of) ?? 0)
        // A tie goes to the label that is first in the training part, so the fold has no say in it.
        let best = { of: all[0], size: 0, first: Infinity }
        for (const [of, positions] of largestFirst) {
          const [size, first = Infinity] = [sizeOf(of), positions.find((i) => !isLeft.has(i))]
          if (size > best.size || (size === best.size && first < best.first))
            best = { of, size, first }
          // No later class can beat one that the fold took nothing from.
          if (!gone.has(of)) break
        }
        return { baseline: best.of.label, factor: weigher?.(sizeOf) }
      }
    },
  }
}

export function regression(rule: Average): Task<Quantity, Amount> {
  return {
    rule,
    loss: rmse,
    hasClasses: false,
    async priorOf(targets, signal) {
      const baseline = await targets.mean(signal)
      return baseline === undefined ? undefined : { baseline }
    },
    priors(all) {
      const vectorOf = (amount: Amount): number[] =>
        typeof amount === 'number' ? [amount] : amount
      const rows = all.map(vectorOf)
      const means = rows[0].map((_, column) => meanOf(rows.map((row) => row[column])))
      return (left) => {
        const rest = all.length - left.length
        const moved = means.map(
          (mean, column) => mean - sum(left.map((gone) => (rows[gone][column] - mean) / rest)),
        )
        return { baseline: typeof all[0] === 'number' ? moved[0] : moved }
      }
    },
  }
}
