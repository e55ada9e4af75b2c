import { extname } from 'node:path'
import type { Table } from '@nigh/datasets'
import { decimalIn } from '@nigh/datasets/internal'
import type { Explanation } from '@nigh/estimators'
import { checkWritable, formatNumber, withProgressBar } from '@nigh/kit'
import { type Points, slice } from '@nigh/metric-space'
import { type Flags, parseFlags, type Settings } from './flags.js'
import type { Label } from './lesson.js'
import { blaming } from './metrics.js'
import { type Model, readModel } from './model.js'
import { type Cell, csvOf, emit, jsonLinesOf, jsonOf } from './output.js'
import { recordOf } from './records.js'
import { openTable, pointsOf } from './space.js'

interface Answer {
  readonly prediction: Label
  /** The winner's share of the vote, or the standard deviation of the neighbours' targets. */
  readonly certainty: number
  readonly neighbors?: Explanation<Label>['neighbors']
}

/** Explanations are made for this many rows at a time, and kept only if they are asked for. */
const NEIGHBORS_IN_PART = 1 << 20

export async function predict(modelFile: string, file: string, flags: Flags): Promise<void> {
  const settings = parseFlags(flags)
  const { out, metric } = settings
  if (out !== undefined) await checkWritable(out, [file, modelFile, metric ?? file])
  const model = await readModel(modelFile, metric)
  const { about, measure } = model
  const expect = 'text' in about ? undefined : about.encoding.columns.map(({ name }) => name)
  const table = await openTable(file, settings, { expect, verbatim: true, prefersLines: !expect })
  const answers = await blaming(metric, () =>
    answer(model, pointsOf(table, about, measure, settings), settings),
  )
  const added = [
    'prediction',
    model.kind === 'classifier' ? 'confidence' : 'spread',
    'neighbors',
  ].map((name) => unused(table, name))
  const extension = extname((out ?? '').toLowerCase().replace(/\.gz$/, ''))
  const listed = records(table, model, answers, added)
  if (['.jsonl', '.ndjson'].includes(extension)) await emit(jsonLinesOf(listed), out)
  else if (settings.json || extension === '.json') await emit(jsonOf([], listed), out)
  else await emit(csv(table, model, answers, added, separatorFor(table, extension), settings), out)
}

/** The file's own, unless the name of the output calls for another. */
function separatorFor({ separator = ',' }: Table, extension: string): string {
  if (extension === '.tsv') return '\t'
  return separator === ' ' || (separator === '\t' && extension === '.csv') ? ',' : separator
}

async function answer(
  { kind, model }: Model,
  points: Points<unknown>,
  { threads, neighbors: keeps }: Settings,
): Promise<Answer[]> {
  const answers: Answer[] = []
  await withProgressBar('Predicting', async (report) => {
    for (let size = 1024; answers.length < points.length;) {
      const from = answers.length
      const onProgress = (done: number): void => report(from + done, points.length)
      const part = slice(points, from, Math.min(from + size, points.length))
      for (const { prediction, neighbors } of (await model.explainAll(part, {
        threads,
        onProgress,
      })) as Explanation<Label>[]) {
        let sum = 0
        for (const { target, weight } of neighbors)
          sum +=
            weight *
            (kind === 'classifier'
              ? Number(target === prediction)
              : (+target - Number(prediction)) ** 2)
        const certainty = +(kind === 'classifier' ? sum : Math.sqrt(sum)).toPrecision(6)
        answers.push({
          prediction: prediction as Label,
          certainty,
          neighbors: keeps ? neighbors : undefined,
        })
        size = Math.ceil(NEIGHBORS_IN_PART / Math.max(neighbors.length, 16))
      }
    }
  })
  return answers
}

/** With the file's own decimal mark. */
function csv(
  table: Table,
  { about }: Model,
  answers: readonly Answer[],
  added: readonly string[],
  separator: string,
  { decimal, neighbors: hasNeighbors }: Settings,
): Iterable<string> {
  const hasCommas = (decimal ?? decimalIn(table)) === 'comma'
  const spell = (value: Label): Label =>
    typeof value === 'number' && hasCommas ? String(value).replace('.', ',') : value
  function* rows(): Generator<Cell[]> {
    for (const [row, { prediction, certainty, neighbors }] of answers.entries()) {
      const cells: Cell[] = table.columns.map((column) => column.text(row))
      cells.push(spell(prediction), spell(certainty))
      const listed = neighbors?.map(
        ({ id, target, distance }) =>
          `${about.unit} ${about.numbers[id]}: ${spell(target)} at ${formatNumber(distance)}`,
      )
      yield listed ? [...cells, listed.join(' | ')] : cells
    }
  }
  return csvOf(
    [...table.columns.map(({ name }) => name), ...added.slice(0, hasNeighbors ? 3 : 2)],
    rows(),
    separator,
  )
}

function* records(
  table: Table,
  { about }: Model,
  answers: readonly Answer[],
  added: readonly string[],
): Generator<object> {
  for (const [row, { prediction, certainty, neighbors }] of answers.entries()) {
    const listed = neighbors?.map(({ id, target, distance }) => ({
      [about.unit]: about.numbers[id],
      target,
      distance,
    }))
    yield {
      ...recordOf(table, row),
      [added[0]]: prediction,
      [added[1]]: certainty,
      [added[2]]: listed,
    }
  }
}

function unused(table: Table, name: string): string {
  let free = name
  for (let copy = 2; table.find(free); copy++) free = `${name} ${copy}`
  return free
}
