// Scaling is done by the metric, so points and queries stay as they are.
import type { Points, ScalableMetric } from '@nigh/metric-space'
import { deviationsOf, type Row, surveyColumns } from './columns.js'

/** Measures each feature in its standard deviations. One that never varies keeps its scale. */
export function standardised<T extends Row>(
  metric: ScalableMetric<T>,
  points: Points<Row>,
): ScalableMetric<T> {
  checkScalable(metric, 'standardised')
  return divided(metric, deviationsOf(points, surveyColumns(points)))
}

/** Measures each feature as a share of its range. One that never varies keeps its scale. */
export function rangeScaled<T extends Row>(
  metric: ScalableMetric<T>,
  points: Points<Row>,
): ScalableMetric<T> {
  checkScalable(metric, 'rangeScaled')
  return divided(metric, surveyColumns(points).ranges)
}

export function checkScalable(metric: unknown, caller: string): void {
  if (typeof (metric as ScalableMetric<never>)?.withFactors === 'function') return
  throw new TypeError(`${caller}() needs an lp metric, such as euclidean or manhattan`)
}

/** What the metric already multiplies each feature by. */
export function factorsOf({ lp }: ScalableMetric<never>, width: number): number[] {
  const { factors = new Array<number>(width).fill(1) } = lp
  if (factors.length === width) return Array.from(factors)
  throw new RangeError(`The metric weighs ${factors.length} features, but the points have ${width}`)
}

function divided<T>(metric: ScalableMetric<T>, units: Float64Array): ScalableMetric<T> {
  const factors = factorsOf(metric, units.length)
  return metric.withFactors(factors.map((factor, column) => factor / (units[column] || 1)))
}
