import { checkPoints, listFrom, type Points } from '@nigh/metric-space'

/** An array is returned as it is. */
export function listOf<Item>(items: Points<Item>): readonly Item[] {
  return Array.isArray(items) ? items : listFrom(items, 0)
}

export function checkPaired(actual: Points<unknown>, predicted: Points<unknown>): void {
  checkPoints(actual, 'actual')
  checkPoints(predicted, 'predicted')
  if (actual.length !== predicted.length)
    throw new RangeError(`There are ${predicted.length} predictions for ${actual.length} targets`)
  if (actual.length === 0) throw new RangeError('There are no predictions to score')
}
