// Applies an encoding to another table.
import { InputError } from '../input-error.js'
import { type CellOptions, type Column, readCells } from './columns.js'
import { type Encoding, encode, MOST_CATEGORIES } from './encoding.js'
import { LIMITS, quote, type Table, type Vectors } from './table.js'

export function encodeTable(encoding: Encoding, table: Table, options: CellOptions = {}): Vectors {
  return encode(checkEncoding(encoding), matchColumns(encoding, table, options))
}

/** Columns are found by name, in any order or letter case. Unnamed ones must be just those in use, or all. */
export function matchColumns(
  { columns, width, spelling = {} }: Encoding,
  table: Table,
  options: CellOptions = {},
): Column[] {
  const count = table.columns.length
  const isByPlace = !table.isNamed && count === columns.length
  const lacking = isByPlace ? [] : columns.filter(({ name }) => !table.find(name))
  if (!table.isNamed && !isByPlace && (count !== width || lacking.length > 0))
    throw new InputError(
      `${table.name}: has ${count} columns with no names, but ${columns.length} are needed`,
    )
  if (lacking.length > 0) {
    const names = lacking
      .slice(0, 10)
      .map(({ name }) => quote(name))
      .join(', ')
    throw new InputError(`${table.name}: has no column ${names}${lacking.length > 10 ? ', …' : ''}`)
  }
  const found = columns.map(({ name }, i) => (isByPlace ? table.columns[i] : table.select(name)[0]))
  const [used, fields] = [new Set(found), new Set(found.map(({ vector }) => vector))]
  const excess = table.columns.find(
    (cells) => cells.vector && fields.has(cells.vector) && !used.has(cells),
  )
  if (excess && count > width)
    throw new InputError(`${table.name}: its vectors are too long: they have ${quote(excess.name)}`)
  const [missing, literal] = (['missing', 'literal'] as const).map((key) => [
    ...(spelling[key] ?? []),
    ...(options[key] ?? []),
  ])
  const { decimal } = spelling
  return found.map((cells, i) =>
    readCells(table, cells, { ...options, missing, literal }, { ...columns[i], decimal }),
  )
}

/** Throws unless this is what `fitEncoding` could have given, since it may come from a file. */
export function checkEncoding(given: unknown): Encoding {
  const { columns, width, spelling } = Object(given) as Encoding
  const isSound = (column: Encoding['columns'][number]): boolean =>
    typeof column?.name === 'string' &&
    Number.isFinite(column.weight) &&
    ('categories' in column
      ? ['category', 'boolean'].includes(column.kind) &&
        areWords(column.categories ?? 0) &&
        column.categories.length <= MOST_CATEGORIES
      : ['number', 'date'].includes(column.kind) &&
        [column.fill, column.centre, column.spread].every(Number.isFinite) &&
        column.spread > 0 &&
        [undefined, 'dmy', 'mdy'].includes(column.order))
  const areWords = (words: unknown = []): boolean =>
    Array.isArray(words) && words.every((word) => typeof word === 'string')
  if (
    spelling !== null &&
    [spelling?.missing, spelling?.literal].every((words) => areWords(words)) &&
    Array.isArray(columns) &&
    columns.length > 0 &&
    width >= columns.length &&
    width <= LIMITS.columns &&
    columns.every(isSound)
  )
    return given as Encoding
  throw new TypeError('That is no encoding of a table')
}
