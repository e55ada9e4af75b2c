import { checkOptions, checkPoints, type Points, show } from '@nigh/metric-space'
import { groupBy, range, sum } from '../counts.js'
import { checkSeed, seeded, shuffle } from '../random.js'

/** Numbers the fold that each example is tested in, from 0. One that gets −1 is never tested. */
export type Split = (targets: readonly unknown[]) => ArrayLike<number>

export interface SplitOptions {
  /** Shuffles the examples, or their groups. Without it, folds are consecutive. */
  readonly seed?: number
  /** Gives each fold its share of every label. */
  readonly stratified?: boolean
  /** Each example's group. A group is never on both sides of a split. */
  readonly groups?: Points<unknown>
}

export const leaveOneOut: Split = (targets) => range(targets.length)

/** Without a seed or groups, these are the folds of scikit-learn. */
export function kFold(count: number, options: SplitOptions = {}): Split {
  if (!Number.isInteger(count) || count < 2)
    throw new RangeError(
      `The number of folds must be a whole number of at least 2, not ${show(count)}`,
    )
  checkSplitOptions(options, 'kFold')
  return (targets) => {
    if (count > targets.length)
      throw new RangeError(`${targets.length} examples are too few for ${count} folds`)
    // Dealing places out in turn gives every run of them sizes that differ by at most one.
    const dealt = (before: number, fold: number): number => Math.ceil((before - fold) / count)
    return divide(targets, count, dealt, options)
  }
}

/** Tests on the last `size` examples, or that share of them if it is below 1. */
export function holdOut(size = 0.1, options: SplitOptions = {}): Split {
  if (typeof size !== 'number' || !(size > 0 && (size < 1 || Number.isInteger(size))))
    throw new RangeError(`size must be a share between 0 and 1, or a count; not ${show(size)}`)
  checkSplitOptions(options, 'holdOut')
  return (targets) => {
    const { length } = targets
    const tested = size < 1 ? Math.max(Math.round(size * length), 1) : size
    if (tested >= length)
      throw new RangeError(`Holding out ${tested} of ${length} examples leaves none to learn from`)
    const dealt = (before: number, part: number): number => {
      const held = Math.round((before * tested) / length)
      return part === 0 ? before - held : held
    }
    return divide(targets, 2, dealt, options).map((part) => part - 1)
  }
}

/** How many of the first `before` places go to a part. */
type Dealer = (before: number, part: number) => number

function divide(
  targets: readonly unknown[],
  parts: number,
  dealt: Dealer,
  { seed, stratified, groups }: SplitOptions,
): Int32Array {
  const order = range(targets.length)
  if (seed !== undefined) shuffle(order, seeded(seed))
  const strata = stratified ? [...groupBy(order, (i) => targets[i]).values()] : [order]
  const partOf = new Int32Array(targets.length)
  if (groups) {
    const shares = range(parts).map((part) => dealt(targets.length, part))
    dealGroups(membersOf(groups, order), strata, shares, partOf)
    return partOf
  }
  let before = 0
  for (const members of strata) {
    for (let part = 0, next = 0; next < members.length; part++) {
      const end = next + dealt(before + members.length, part) - dealt(before, part)
      while (next < end) partOf[members[next++]] = part
    }
    before += members.length
  }
  return partOf
}

function membersOf(groups: Points<unknown>, order: readonly number[]): number[][] {
  if (groups.length !== order.length)
    throw new RangeError(`groups has ${groups.length} entries for ${order.length} examples`)
  return [...groupBy(order, (i) => groups.at(i)).values()]
}

/** Gives each group, largest first, to the part that is shortest of its share of the group's strata. */
function dealGroups(
  groups: number[][],
  strata: readonly number[][],
  shares: readonly number[],
  partOf: Int32Array,
): void {
  if (groups.length < shares.length)
    throw new RangeError(`${groups.length} groups are too few for ${shares.length} parts`)
  const stratumOf = new Int32Array(partOf.length)
  for (const [stratum, members] of strata.entries()) for (const i of members) stratumOf[i] = stratum
  const parts = shares.map((share) => ({ share, size: 0, held: new Map<number, number>() }))
  groups.sort((a, b) => b.length - a.length)
  for (const [turn, members] of groups.entries()) {
    const own = [...groupBy(members, (i) => stratumOf[i])]
    const empty = parts.filter(({ size }) => size === 0)
    const choices = empty.length === groups.length - turn ? empty : parts
    const loads = choices.map(
      ({ share, held }) =>
        sum(
          own.map(
            ([of, { length }]) => (((held.get(of) ?? 0) + length / 2) * length) / strata[of].length,
          ),
        ) / share,
    )
    const part = choices[loads.reduce((best, load, i) => (load < loads[best] ? i : best), 0)]
    part.size += members.length
    for (const [of, { length }] of own) part.held.set(of, (part.held.get(of) ?? 0) + length)
    const number = parts.indexOf(part)
    for (const i of members) partOf[i] = number
  }
}

function checkSplitOptions(options: SplitOptions, caller: string): void {
  checkOptions(options, ['seed', 'stratified', 'groups'], caller)
  const { seed, stratified = false, groups } = options
  if (seed !== undefined) checkSeed(seed)
  if (typeof stratified !== 'boolean')
    throw new TypeError(`stratified must be true or false, not ${show(stratified)}`)
  if (groups !== undefined) checkPoints(groups, 'groups')
}
