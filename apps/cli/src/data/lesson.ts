// A table with a target, and the ways to learn from it.
import { type Column, InputError, readTarget, type Target } from '@nigh/datasets'
import { coordinatesOf, quote } from '@nigh/datasets/internal'
import {
  errorCount,
  holdOut,
  kFold,
  leaveOneOut,
  type Source,
  type Split,
  selectFeatures,
  type Validation,
  validateClassifier,
  validateRegressor,
} from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import { formatCount, withProgressBar } from '@nigh/kit'
import { listFrom, type ScalableMetric, type Searcher } from '@nigh/metric-space'
import type { Vector } from '@nigh/vector'
import { type Method, namesIn, type Settings } from './flags.js'
import { warn } from './output.js'
import { type Fitted, openTable, type Space, spaceOf } from './space.js'

export type Label = string | number

export interface Lesson {
  readonly space: Space
  readonly target: Target
  readonly settings: Settings
  readonly method: Method
}

const USUAL_KS = [1, 3, 5, 7, 9, 11, 15, 21, 31]
const USUAL_FOLDS = 10
const MOST_ROWS_FOR_FOLDS = 100_000
const [SHARE_HELD_OUT, MOST_HELD_OUT] = [0.1, 20_000]

/** Past this many folds times rows, fitting the encoding in each fold would take far longer than the search. */
const [MOST_ROWS_REFITTED, FOLDS_ALWAYS_REFITTED] = [4_000_000, 20]

/** FeatureSelection validates many times over, so it sees a sample. */
const [MOST_ROWS_TO_SELECT, MOST_COLUMNS_TO_SELECT, FOLDS_TO_SELECT] = [2000, 100, 5]

export async function openLesson(path: string, settings: Settings): Promise<Lesson> {
  const name = settings.target as string
  const table = await openTable(path, settings, { expect: [name] })
  const target = readTarget(table, name, {
    ...settings,
    categorical: namesIn(table, settings.categorical),
  })
  const space = await spaceOf(table, settings, [target.name])
  const count = target.rows.length
  if (count < 2) throw new InputError(`${path}: only one row has a value for ${quote(target.name)}`)
  const method =
    settings.validate ?? (count > MOST_ROWS_FOR_FOLDS ? 'holdout' : Math.min(USUAL_FOLDS, count))
  if (typeof method === 'number' && method > count)
    throw new InputError(`${path}: ${count} rows are too few for ${method} folds`)
  const lesson = { space, target, settings, method }
  if (settings.select) checkSelection(lesson)
  return lesson
}

/** Whether each fold's encoding is fitted without its own rows. */
export function isRefitted({ space, target, method }: Lesson): boolean {
  const folds = foldsOf(method, target.rows.length)
  return (
    folds <= FOLDS_ALWAYS_REFITTED ||
    (!space.strings && folds * target.rows.length <= MOST_ROWS_REFITTED)
  )
}

/** Scores every k. The result's ids are positions among the target's rows. */
export async function validate(lesson: Lesson): Promise<Validation<Label>> {
  const { space, target, settings } = lesson
  const { rows, values } = target
  async function build(training: number[], targets: Label[]): Promise<Searcher<number>> {
    const { points } = await fit(lesson, training, targets)
    const index = createIndex(space.measure.distance, points(training))
    return {
      nearestAll: (queries, k, options) =>
        index.nearestAll(points(listFrom(queries, 0)), k, options),
      withinAll: (queries, radius, options) =>
        index.withinAll(points(listFrom(queries, 0)), radius, options),
    }
  }
  const [source, points] = isRefitted(lesson)
    ? [build, rows]
    : [createIndex(space.measure.distance, space.fit(rows).points(rows))]
  const shared = { points, k: ksFor(lesson), split: splitOf(lesson), threads: settings.threads }
  return withProgressBar(
    'Validating',
    (onProgress): Promise<Validation<Label>> =>
      target.task === 'classify'
        ? validateClassifier(source as Source<number, Label>, values, {
            ...shared,
            onProgress,
            ties: settings.ties,
            loss: errorCount,
          })
        : validateRegressor(source as Source<number, number>, values as number[], {
            ...shared,
            onProgress,
          }),
  )
}

/** Everything that is learned before a search is learned from these rows alone. */
export async function fit(
  lesson: Lesson,
  rows: readonly number[],
  targets: readonly Label[],
): Promise<Fitted> {
  return lesson.space.fit(
    rows,
    lesson.settings.select ? await select(lesson, rows, targets) : undefined,
  )
}

async function select(
  { space, target, settings }: Lesson,
  rows: readonly number[],
  targets: readonly Label[],
): Promise<Column[] | undefined> {
  const { columns } = space.features
  const count = Math.min(rows.length, MOST_ROWS_TO_SELECT)
  const picks = Array.from({ length: count }, (_, i) => Math.floor((i * rows.length) / count))
  const { recipe, points } = space.fit(rows)
  const sample = points(picks.map((i) => rows[i])) as Vector[]
  const varies = (coordinate: number): boolean =>
    picks.some((_, i) => sample.at(i)?.[coordinate] !== sample.at(0)?.[coordinate])
  const columnGroups = 'encoding' in recipe ? coordinatesOf(recipe.encoding) : []
  if (!columnGroups.flat().some(varies)) return undefined
  const split = kFold(Math.min(FOLDS_TO_SELECT, count), {
    seed: settings.seed ?? 0,
    stratified: target.task === 'classify',
  })
  const metric = space.measure.distance as ScalableMetric<Vector>
  const options = {
    columnGroups,
    split,
    task: target.task,
    k: settings.k ?? [1, 5, 15],
    threads: settings.threads,
  }
  const { features } = await selectFeatures(
    createIndex,
    metric,
    sample,
    picks.map((i) => targets[i]),
    options,
  )
  return columns.filter((_, i) => features.includes(i))
}

function checkSelection({ space, target, method }: Lesson): void {
  const { measure, features } = space
  if (!measure.distance.withFactors)
    throw new InputError(`--select needs an lp distance such as euclidean, not ${measure.name}`)
  if (features.columns.length > MOST_COLUMNS_TO_SELECT)
    throw new InputError(
      `--select takes up to ${MOST_COLUMNS_TO_SELECT} columns, and there are ${formatCount(features.columns.length)}`,
    )
  if (foldsOf(method, target.rows.length) > FOLDS_ALWAYS_REFITTED)
    throw new InputError(
      `--select chooses afresh in each fold, so it takes up to ${FOLDS_ALWAYS_REFITTED} folds`,
    )
}

function foldsOf(method: Method, count: number): number {
  return method === 'loo' ? count : method === 'holdout' ? 1 : method
}

function heldOutOf(count: number): number {
  return Math.min(Math.max(Math.round(SHARE_HELD_OUT * count), 1), MOST_HELD_OUT)
}

function splitOf({ target, settings, method }: Lesson): Split {
  if (method === 'loo') return leaveOneOut
  const options =
    settings.shuffle === false
      ? {}
      : { seed: settings.seed ?? 0, stratified: target.task === 'classify' }
  return method === 'holdout'
    ? holdOut(heldOutOf(target.rows.length), options)
    : kFold(method, options)
}

function ksFor({ target, settings, method }: Lesson): number[] {
  const count = target.rows.length
  const fewest =
    count - (method === 'holdout' ? heldOutOf(count) : Math.ceil(count / foldsOf(method, count)))
  if (!settings.k) return USUAL_KS.filter((k) => k <= fewest)
  if (Math.max(...settings.k) > fewest)
    warn(`a fold has only ${fewest} rows to learn from, so a larger k uses them all`)
  return settings.k
}
