// Predictors that ignore the query. A model that does no better has learned nothing.
import { checkOptions, checkPoints, type Points } from '@nigh/metric-space'
import type { Estimate, Quantity } from './average.js'
import { countsOf } from './counts.js'
import { listOf } from './lists.js'
import { seeded } from './random.js'
import { columnsOf } from './regression-scores.js'
import { meanOf } from './statistics.js'

export interface Baseline<Target> {
  predict(query?: unknown): Target
  predictAll(queries: { readonly length: number }): Promise<Target[]>
}

/** Draws each prediction from the classes, all alike. */
export function randomLabel<Label>(
  labels: Points<Label>,
  options: { readonly seed?: number } = {},
): Baseline<Label> {
  checkOptions(options, ['seed'], 'randomLabel')
  const classes = [...new Set(examples(labels, 'labels'))]
  const random = seeded(options.seed ?? 0)
  return baseline(() => classes[random(classes.length)])
}

/** Of labels that are equally common, the first wins. */
export function mostCommonLabel<Label>(labels: Points<Label>): Baseline<Label> {
  const [label] = [...countsOf(examples(labels, 'labels'))].reduce((a, b) => (b[1] > a[1] ? b : a))
  return baseline(() => label)
}

export function meanTarget<Target extends Quantity>(
  targets: Points<Target>,
): Baseline<Estimate<Target>> {
  const means = columnsOf(examples(targets, 'targets')).map(meanOf)
  const isNumber = typeof targets.at(0) === 'number'
  return baseline(() => (isNumber ? means[0] : [...means]) as Estimate<Target>)
}

function examples<Target>(targets: Points<Target>, name: string): readonly Target[] {
  checkPoints(targets, name)
  if (targets.length === 0)
    throw new RangeError(`A baseline needs some ${name}, but there are none`)
  return listOf(targets)
}

function baseline<Target>(predict: () => Target): Baseline<Target> {
  return { predict, predictAll: async ({ length }) => Array.from({ length }, predict) }
}
