import { show } from '@nigh/metric-space'
import { groupBy, range } from '../counts.js'
import { holdOut, kFold, type Split } from './splits.js'

/** Examples are known here by their positions. */
export interface Folds {
  /** Each example's fold, or −1 if it is never tested. */
  readonly of: Int32Array
  /** The examples of each fold. None is empty. */
  readonly members: readonly number[][]
  /** The examples that are in some fold, in order. */
  readonly tested: readonly number[]
}

export function foldsOf(split: Split, targets: readonly unknown[]): Folds {
  if (typeof split !== 'function')
    throw new TypeError(`split must be a value such as leaveOneOut or kFold(5), not ${show(split)}`)
  if (([kFold, holdOut] as unknown[]).includes(split))
    throw new TypeError(`${split.name} makes a split when it is called, as in ${split.name}(5)`)
  const given = split(targets)
  if (given?.length !== targets.length)
    throw new RangeError(`split must give a fold for each of the ${targets.length} examples`)
  const tested = range(targets.length).filter((example) => {
    const fold = given[example]
    if (Number.isInteger(fold) && fold >= -1) return fold >= 0
    throw new RangeError(`split gave example ${example} the fold ${show(fold)}`)
  })
  const members = [...groupBy(tested, (example) => given[example])]
    .sort(([a], [b]) => a - b)
    .map(([, examples]) => examples)
  if (members.length === 0) throw new RangeError('There is no example to test on')
  if (members[0].length === targets.length)
    throw new RangeError('One fold holds every example, which leaves none to learn from')
  const of = new Int32Array(targets.length).fill(-1)
  for (let fold = 0; fold < members.length; fold++) for (const i of members[fold]) of[i] = fold
  return { of, members, tested }
}

export function trainingPart({ of }: Folds, fold: number): number[] {
  return range(of.length).filter((example) => of[example] !== fold)
}
