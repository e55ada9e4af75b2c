// Picks the columns that say something about a row.
import type { Cells } from './cells.js'
import {
  type CellOptions,
  type Column,
  countMissing,
  isNumeric,
  type NumberColumn,
  readCells,
} from './columns.js'
import { decimalIn } from './numbers.js'
import type { Table } from './table.js'

export interface FeatureOptions extends CellOptions {
  /** Columns to leave out, such as the target. */
  readonly ignore?: readonly string[]
  /** Columns to use as categories, or as numbers, whatever they look like. */
  readonly categorical?: readonly string[]
  readonly numeric?: readonly string[]
}

export interface Omission {
  readonly name: string
  readonly reason: 'ignored' | 'identifier' | 'text' | 'empty'
}

export type Spelling = Pick<CellOptions, 'missing' | 'literal' | 'decimal'>

export interface Features {
  readonly columns: readonly Column[]
  readonly omitted: readonly Omission[]
  /** The columns of the whole table. */
  readonly width: number
  /** How its cells were spelt, which other tables for the same model are taken to follow. */
  readonly spelling?: Spelling
}

const ID_NAME =
  /^(|id|uuid|guid|key|index|idx|row|no\.?|nr\.?|#|unnamed: 0|.*[\s_.-]id|id[\s_.-].*)$/i
const SERIAL_NAME = /(id|number|num|no|nr|code)\.?$/i
const TIME_NAME = /year|yr|date|day|week|month|time|age/i
const CAMEL_CASE_ID = /\p{Ll}I[Dd]$/u

/** With fewer, values that all differ may still be categories, and a count of the rows a measure. */
const FEWEST_TO_TELL = 10

/** Words are free text if most occur only once, and there are more than this many. */
const MOST_WORDS_ALWAYS_KEPT = 20

export function readFeatures(table: Table, options: FeatureOptions = {}): Features {
  const [ignored, categorical, numeric] = [
    options.ignore,
    options.categorical,
    options.numeric,
  ].map((names = []) => new Set(names.flatMap((name) => table.select(name))))
  const isAlone = table.columns.length - ignored.size === 1
  const read = table.columns.map((cells): Column | Omission => {
    const { name } = cells
    if (ignored.has(cells)) return { name, reason: 'ignored' }
    if (categorical.has(cells)) return readCells(table, cells, options, { kind: 'category' })
    if (numeric.has(cells)) return readCells(table, cells, options, { kind: 'number' })
    if (!isAlone && isNamedIdentifier(table, cells)) return { name, reason: 'identifier' }
    const column = readCells(table, cells, options)
    const reason = whyUseless(column, table.length, isAlone || cells.vector !== undefined)
    return reason ? { name, reason } : column
  })
  return {
    columns: read.filter((each) => 'kind' in each),
    omitted: read.filter((each) => 'reason' in each),
    width: read.length,
    spelling: {
      missing: options.missing,
      literal: options.literal,
      decimal: options.decimal ?? decimalIn(table),
    },
  }
}

export function isIdentifierName(name: string): boolean {
  return ID_NAME.test(name) || CAMEL_CASE_ID.test(name)
}

function isNamedIdentifier({ length }: Table, cells: Cells): boolean {
  if (!isIdentifierName(cells.name)) return false
  const seen = new Set<string>()
  for (let row = 0; row < length; row++) {
    const text = cells.text(row)
    if (seen.has(text) || /^-?\d+[.,]\d*[1-9]/.test(text)) return false
    if (text !== '') seen.add(text)
  }
  return seen.size > 0
}

/** Whether it counts the rows, or has a serial number's name and nearly no gaps. */
function numbersRows({ name, values }: NumberColumn): boolean {
  if (!Number.isInteger(values[0]) || (values[0] > 1 && TIME_NAME.test(name))) return false
  if (values.every((value, row) => value === values[0] + row)) return true
  if (!SERIAL_NAME.test(name)) return false
  const sorted = values.toSorted()
  const isDense = sorted[sorted.length - 1] - sorted[0] < 2 * sorted.length
  return isDense && sorted.every((value, i) => Number.isInteger(value) && value !== sorted[i - 1])
}

function whyUseless(
  column: Column,
  rows: number,
  mayCount: boolean,
): Omission['reason'] | undefined {
  const present = rows - countMissing(column)
  if (present === 0) return 'empty'
  if (isNumeric(column)) {
    const isEligible = !mayCount && rows >= FEWEST_TO_TELL && column.kind === 'number'
    return isEligible && numbersRows(column) ? 'identifier' : undefined
  }
  const { length } = column.categories
  if (length === present && present >= FEWEST_TO_TELL) return 'identifier'
  return length > Math.max(present / 2, MOST_WORDS_ALWAYS_KEPT) ? 'text' : undefined
}
