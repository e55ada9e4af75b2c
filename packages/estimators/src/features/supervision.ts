// Whether targets are labels or quantities.
import { checkPoints, type Points, show } from '@nigh/metric-space'
import { listOf } from '../lists.js'

export interface TaskOptions {
  /** `classify` by default, which refuses what looks like quantities unless it is named. */
  readonly task?: 'classify' | 'regress'
}

const MOST_NUMBERS_AS_LABELS = 20

export function readTargets<Target>(
  targets: Points<Target>,
  count: number,
  { task }: TaskOptions,
): readonly Target[] {
  checkPoints(targets, 'targets')
  if (targets.length !== count)
    throw new RangeError(`There are ${targets.length} targets for ${count} points`)
  if (count < 2) throw new RangeError('One example is too few to learn from')
  const list = listOf(targets)
  if (task === 'classify' || task === 'regress') return list
  if (task !== undefined)
    throw new RangeError(`task must be 'classify' or 'regress', not ${show(task)}`)
  const isVaried = typeof list[0] === 'number' && new Set(list).size > MOST_NUMBERS_AS_LABELS
  if (!isVaried && !list.some(isQuantity)) return list
  throw new TypeError(
    "The targets look like quantities, so say which is meant: task: 'regress' or task: 'classify'",
  )
}

function isQuantity(target: unknown): boolean {
  if (typeof target === 'number') return !Number.isInteger(target)
  return Array.isArray(target) || ArrayBuffer.isView(target)
}
