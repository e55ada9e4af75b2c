import {
  checkCount,
  checkOptions,
  isDistance,
  type Points,
  type ScalableMetric,
  type Searcher,
} from '@nigh/metric-space'
import type { Quantity } from '../average.js'
import { range } from '../counts.js'
import { listOf } from '../lists.js'
import { isIndex } from '../reach.js'
import type { CandidateOptions } from '../validation/candidates.js'
import type { RunOptions } from '../validation/searches.js'
import type { Split } from '../validation/splits.js'
import type { Loss } from '../validation/tasks.js'
import type { Validation, ValidationOptions } from '../validation/trial.js'
import { validateClassifier, validateRegressor } from '../validation/validate.js'
import { type Row, surveyColumns } from './columns.js'
import { checkScalable, factorsOf } from './scaling.js'
import { readTargets, type TaskOptions } from './supervision.js'

export interface SelectionOptions<Target> extends CandidateOptions, TaskOptions, RunOptions {
  /** Selects this many features. By default it stops when no other lowers the loss. */
  readonly count?: number
  /** Lists of columns that are chosen together, as a category's are. `features` then numbers these. */
  readonly columnGroups?: readonly (readonly number[])[]
  readonly split?: Split
  readonly loss?: Loss<Target>
}

export interface FeatureSelection<T> {
  /** Takes whole points, and ignores the other features. */
  readonly metric: ScalableMetric<T>
  /** The columns, in the order in which they were chosen. */
  readonly features: number[]
  /** The validated loss after each was added. It chose them, so it is too low for new data. */
  readonly losses: number[]
}

const OPTIONS = ['count', 'columnGroups', 'task', 'k', 'radius', 'weights', 'split', 'loss']

/** Forward selection: starts from no feature, and keeps adding the one that validates best. */
export async function selectFeatures<T extends Row, Target>(
  createIndex: (metric: ScalableMetric<T>, points: T[]) => Searcher<T>,
  metric: ScalableMetric<T>,
  points: Points<Row>,
  targets: Points<Target>,
  options: SelectionOptions<Target> = {},
): Promise<FeatureSelection<T>> {
  if (isDistance(createIndex))
    throw new TypeError('selectFeatures() takes createIndex, or another maker of indexes, first')
  checkScalable(metric, 'selectFeatures')
  checkOptions(options, [...OPTIONS, 'signal', 'onProgress', 'threads'], 'selectFeatures')
  const { count, columnGroups, task, onProgress, ...trial } = options
  const { ranges } = surveyColumns(points)
  const [rows, answers] = [listOf(points), readTargets(targets, points.length, options)]
  const factors = factorsOf(metric, ranges.length)
  const groups = columnGroups ?? range(ranges.length).map((column) => [column])
  if (!groups.every((group) => Array.isArray(group) && group.every((column) => column in factors)))
    throw new RangeError(`columnGroups must be lists of columns, from 0 to ${ranges.length - 1}`)
  const spare = new Set(
    range(groups.length).filter((group) =>
      groups[group].some((i) => ranges[i] > 0 && factors[i] > 0),
    ),
  )
  if (spare.size === 0) throw new RangeError('No feature varies, so there is none to select')
  const most = count ?? spare.size
  checkCount(most, 'count')
  if (most > spare.size) throw new RangeError(`count is ${most}, but ${spare.size} features vary`)

  // Searching just the chosen columns lets a tree do the early rounds.
  async function lossOf(features: number[]): Promise<number> {
    const columns = features.flatMap((feature) => groups[feature]).sort((a, b) => a - b)
    const narrow = rows.map((row) => columns.map((column) => row[column]) as Row as T)
    const own = metric.lp.factors ? metric.withFactors(columns.map((i) => factors[i])) : metric
    const searcher = createIndex(own, narrow)
    const settings = { ...trial, points: isIndex(searcher) ? undefined : narrow }
    const { best }: Validation<unknown, number, unknown> = await (task === 'regress'
      ? validateRegressor(
          searcher,
          answers as readonly Quantity[],
          settings as ValidationOptions<T, Quantity>,
        )
      : validateClassifier(searcher, answers, settings))
    return best.loss
  }

  const total = most * spare.size - (most * (most - 1)) / 2
  const [features, losses]: number[][] = [[], []]
  for (let done = 0; features.length < most;) {
    let best = { feature: -1, loss: count ? Infinity : (losses.at(-1) ?? Infinity) }
    for (const feature of spare) {
      const loss = await lossOf([...features, feature])
      if (loss < best.loss) best = { feature, loss }
      if (++done < total) onProgress?.(done, total)
    }
    if (!spare.delete(best.feature)) break
    features.push(best.feature)
    losses.push(best.loss)
  }
  onProgress?.(total, total)
  const columns = new Set(features.flatMap((feature) => groups[feature]))
  const kept = factors.map((factor, column) => (columns.has(column) ? factor : 0))
  return { metric: metric.withFactors(kept), features, losses }
}
