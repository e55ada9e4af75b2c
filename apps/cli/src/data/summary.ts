// What evaluate and train print.
import type { Task } from '@nigh/datasets'
import { quote } from '@nigh/datasets/internal'
import type { Ties, Validation } from '@nigh/estimators'
import {
  formatCount,
  formatResults,
  formatScore,
  printable,
  type Result,
  type Score,
  TIE_RULES,
} from '@nigh/kit'
import { isRefitted, type Label, type Lesson } from './lesson.js'
import { formatReadings, listSome, type Reading, readingsOf } from './readings.js'
import type { Recipe } from './space.js'

/** What `--json` prints. */
export interface Summary {
  readonly file: string
  readonly target: string
  readonly task: Task
  readonly metric: string
  /** Those that have a target, and those that were left out for the lack of one. */
  readonly rows: number
  readonly rowsWithoutTarget: number
  readonly columns: readonly Reading[]
  readonly validate: string
  /** Undefined if the rows were not shuffled. */
  readonly seed?: number
  readonly ties?: Ties
  readonly results: readonly Result[]
  readonly chosen: Result
  readonly baseline: Score
  readonly notes: readonly string[]
  readonly report?: string
  readonly model?: string
}

export function summarise(lesson: Lesson, validation: Validation<Label>, recipe: Recipe): Summary {
  const { space, target, settings, method } = lesson
  const { name, task, rows, values } = target
  const isVote = task === 'classify'
  const scoreOf = ({ loss }: { loss: number }): Score => ({
    total: validation.actual.length,
    [isVote ? 'errors' : 'rmse']: loss,
  })
  const results = validation.candidates.map((each) => ({
    k: each.settings.k as number,
    ...scoreOf(each),
  }))
  const missing = space.table.length - rows.length
  const labels = isVote ? [...new Set(values)] : []
  const details = isVote
    ? `${formatCount(labels.length)} classes: ${listSome(labels)}`
    : 'a number to predict'
  const columns = readingsOf(space, recipe, { name, kind: 'target', missing, details })
  const hasGaps = columns.some((column) => column.missing && column.kind !== 'target')
  const notes = [
    hasGaps &&
      'A missing cell is taken for the mean, or the most common category, of the training rows.',
    !isRefitted(lesson) &&
      !space.strings &&
      'With so many folds, the means and scales are those of all the rows.',
    settings.select &&
      'Each fold selects its own columns. Those listed were selected on all the rows.',
    isVote && `A tied vote goes to ${TIE_RULES[settings.ties]}.`,
  ]
  return {
    file: space.table.name,
    target: name,
    task,
    metric: space.measure.name,
    rows: rows.length,
    rowsWithoutTarget: missing,
    columns,
    validate: typeof method === 'number' ? `${method}-fold` : method,
    seed: settings.shuffle === false || method === 'loo' ? undefined : (settings.seed ?? 0),
    ties: isVote ? settings.ties : undefined,
    results,
    chosen: results[validation.candidates.indexOf(validation.best)],
    baseline: scoreOf(validation.baseline),
    notes: notes.filter((note) => typeof note === 'string'),
  }
}

export function describeTask({
  task,
  target,
  metric,
  rows,
  rowsWithoutTarget: without,
}: Summary): string {
  const left =
    without > 0
      ? ` ${formatCount(without)} more ${without === 1 ? 'has' : 'have'} no target, and ${without === 1 ? 'is' : 'are'} left out.`
      : ''
  return `${task === 'classify' ? 'Classifying' : 'Predicting'} ${quote(target)} in ${formatCount(rows)} rows, by ${metric} distance.${left}`
}

export function describeMethod({ validate, seed, task, chosen }: Summary): string {
  if (validate === 'loo') return 'Leave-one-out validation'
  const subject =
    validate === 'holdout'
      ? `A hold-out of ${formatCount(chosen.total)} rows`
      : `${validate} validation`
  return `${subject}, ${seed === undefined ? 'not shuffled' : `${task === 'classify' ? 'stratified and ' : ''}shuffled with the seed ${seed}`}`
}

export function describeVerdict({ task, chosen, baseline, results }: Summary): string[] {
  const [own, plain] = [chosen, baseline].map(({ errors, rmse }) => errors ?? (rmse as number))
  const [measure, guess] =
    task === 'classify' ? ['an error rate', 'the most common class'] : ['an RMSE', 'the mean']
  const hasChoice = results.length > 1
  return [
    `k = ${chosen.k} ${hasChoice ? 'does best, with' : 'has'} ${measure} of ${formatScore(chosen)}. Always guessing ${guess} has ${formatScore(baseline)}${own < plain ? '' : ', so the neighbours are of no help'}.`,
    ...(hasChoice
      ? ['The best of several scores is a little too good as an estimate for new rows.']
      : []),
  ]
}

export function printSummary(summary: Summary, asJson?: boolean): void {
  const { file, columns, results, notes, report, model } = summary
  const lines = [
    printable(`${file}: ${describeTask(summary)}`),
    formatReadings(columns),
    `${describeMethod(summary)}:`,
    formatResults(results),
    ...describeVerdict(summary),
    ...notes,
    report && `The report is in ${report}`,
    model && `The model, with k = ${summary.chosen.k}, is in ${model}`,
  ]
  console.log(asJson ? JSON.stringify(summary) : lines.filter(Boolean).join('\n'))
}
