import { InputError } from '../input-error.js'
import { TEXT } from './cells.js'
import { type CellOptions, type Column, isNumeric, readCells } from './columns.js'
import { quote, type Table } from './table.js'

export type Task = 'classify' | 'regress'

export interface Target {
  readonly name: string
  readonly task: Task
  /** The rows that have one, and theirs. Labels are numbers only if they are plain whole ones. */
  readonly rows: readonly number[]
  readonly values: readonly (string | number)[]
}

/** Whole numbers are labels if they repeat, and there are no more than this many. */
const MOST_NUMBERED_CLASSES = 20

export function readTarget(
  table: Table,
  name: string,
  options: CellOptions & { readonly task?: Task; readonly categorical?: readonly string[] } = {},
): Target {
  const [cells, ...others] = table.select(name)
  if (others.length > 0)
    throw new InputError(`${table.name}: ${quote(name)} is a vector, not one column`)
  const isLabel = options.categorical?.some((each) => table.select(each).includes(cells))
  const kind = options.task === 'regress' ? 'number' : isLabel ? 'category' : undefined
  let column = readCells(table, cells, options, kind && { kind })
  if (column.kind === 'date') {
    if (!options.task)
      throw new InputError(
        `${table.name}: ${quote(cells.name)} holds dates. To take them as labels, use --task classify.`,
      )
    column = readCells(table, cells, options, { kind: 'category' })
  }
  const read = valuesOf(column, table.length)
  if (read.rows.length === 0)
    throw new InputError(`${table.name}: no row has a value for ${quote(cells.name)}`)
  const task =
    options.task ?? (isNumeric(column) && !areLabels(read.values) ? 'regress' : 'classify')
  // As numbers, the labels 3.1 and 3.10 would be one, and 007 would lose its zeros.
  const isWhole = (row: number, i: number): boolean =>
    Number.isSafeInteger(read.values[i]) && cells.spellings[row] !== TEXT
  const isSpelt = task === 'classify' && isNumeric(column) && !read.rows.every(isWhole)
  return {
    name: cells.name,
    task,
    rows: read.rows,
    values: isSpelt ? read.rows.map((row) => cells.text(row)) : read.values,
  }
}

function valuesOf(column: Column, length: number): Pick<Target, 'rows' | 'values'> {
  const rows: number[] = []
  const values: (string | number)[] = []
  for (let row = 0; row < length; row++) {
    const value = isNumeric(column) ? column.values[row] : column.categories[column.codes[row]]
    if (value === undefined || Number.isNaN(value)) continue
    rows.push(row)
    values.push(value)
  }
  return { rows, values }
}

function areLabels(values: readonly unknown[]): boolean {
  const most = Math.min(MOST_NUMBERED_CLASSES, Math.max(values.length / 2, 2))
  const seen = new Set<unknown>()
  return values.every((value) => Number.isInteger(value) && seen.add(value).size <= most)
}
