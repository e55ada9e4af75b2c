import { checkOptions, checkPoints, checkSeed, type Points, show } from '@nigh/metric-space'
import { groupBy, range } from '../counts.js'
import { seeded, shuffle } from '../random.js'
import { divideGroups } from './groups.js'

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

export const leaveOneOut: Split = (targets) => {
  if (!targets) throw new TypeError('leaveOneOut is a split as it stands, so do not call it')
  return range(targets.length)
}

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

/** With the examples lined up stratum by stratum, how many of the first `before` go to a part. */
type Dealer = (before: number, part: number) => number

function divide(
  targets: readonly unknown[],
  parts: number,
  dealt: Dealer,
  { seed, stratified, groups }: SplitOptions,
): Int32Array {
  if (groups) {
    const shares = range(parts).map((part) => dealt(targets.length, part))
    return divideGroups(targets, groups, shares, { seed, stratified })
  }
  const order = range(targets.length)
  if (seed !== undefined) shuffle(order, seeded(seed))
  const partOf = new Int32Array(targets.length)
  let before = 0
  for (const members of stratified ? groupBy(order, (i) => targets[i]).values() : [order]) {
    for (let part = 0, next = 0; next < members.length; part++) {
      const end = next + dealt(before + members.length, part) - dealt(before, part)
      while (next < end) partOf[members[next++]] = part
    }
    before += members.length
  }
  return partOf
}

function checkSplitOptions(options: SplitOptions, caller: string): void {
  checkOptions(options, ['seed', 'stratified', 'groups'], caller)
  const { seed, stratified = false, groups } = options
  if (seed !== undefined) checkSeed(seed)
  if (typeof stratified !== 'boolean')
    throw new TypeError(`stratified must be true or false, not ${show(stratified)}`)
  if (groups !== undefined) checkPoints(groups, 'groups')
}
