// Rows as vectors, so that any distance between vectors is one between rows, and keeps its kernel.
import { InputError } from '../input-error.js'
import { categoryKey } from './categories.js'
import { type CategoryColumn, type Column, isNumeric, type NumberColumn } from './columns.js'
import type { DateOrder } from './dates.js'
import type { Features, Spelling } from './features.js'
import { keyOf, LIMITS, quote, type Vectors } from './table.js'

export type Scale = 'standard' | 'range' | 'none'

export interface EncodingOptions {
  /** The rows to learn from: by default, all. */
  readonly rows?: readonly number[]
  /** By default `standard`, but `none` for the coordinates of a vector. */
  readonly scale?: Scale
  /** By column, what its coordinates are multiplied by. */
  readonly weights?: ReadonlyMap<string, number>
}

/** One coordinate: weight × (value − centre) / spread. */
export interface NumberEncoding {
  readonly name: string
  readonly kind: NumberColumn['kind']
  readonly weight: number
  /** What a missing cell is taken for: the mean. */
  readonly fill: number
  readonly centre: number
  readonly spread: number
  readonly order?: DateOrder
}

/** A coordinate for each category, which is the weight or else 0. Any other category has only zeros. */
export interface CategoryEncoding {
  readonly name: string
  readonly kind: CategoryColumn['kind']
  readonly weight: number
  /** The most common first, which is what a missing cell is taken for. */
  readonly categories: readonly string[]
}

/** Plain data, which can be saved with a model. */
export interface Encoding {
  readonly columns: readonly (NumberEncoding | CategoryEncoding)[]
  /** The columns of the table that it was fitted to, used or not. */
  readonly width: number
  readonly spelling?: Spelling
}

export const MOST_CATEGORIES = 100

/** These stay in cache while each column is written to them. */
const BLOCK_SIZE = 1 << 15

export function fitEncoding(features: Features, options: EncodingOptions = {}): Encoding {
  const { columns, width, spelling } = features
  const { scale, rows = everyRowOf(columns) } = options
  if (scale !== undefined && !['standard', 'range', 'none'].includes(scale))
    throw new RangeError(`scale must be standard, range or none, not ${scale}`)
  const weights = new Map(
    [...(options.weights ?? [])].map(([name, weight]) => [keyOf(name), weight]),
  )
  const used = new Set<string>()
  const fitted = columns.map((column) => {
    const key = [column.name, isNumeric(column) && column.vector]
      .map((name) => name && keyOf(name))
      .find((name) => name && weights.has(name))
    const weight = key ? (weights.get(key) as number) : 1
    if (key) used.add(key)
    if (!(Number.isFinite(weight) && weight >= 0))
      throw new RangeError(
        `The weight of ${quote(column.name)} must be a finite number of at least 0`,
      )
    return isNumeric(column)
      ? fitNumbers(
          column,
          rows,
          weight,
          scale ?? (column.vector === undefined ? 'standard' : 'none'),
        )
      : fitCategories(column, rows, weight)
  })
  const stray = weights.keys().find((key) => !used.has(key))
  if (stray !== undefined)
    throw new InputError(`${quote(stray)} has a weight, but is not among the columns in use`)
  return { columns: fitted, width, spelling }
}

/** For each of an encoding's columns, the coordinates that it fills. */
export function coordinatesOf({ columns }: Encoding): number[][] {
  let next = 0
  return columns.map((column) => Array.from({ length: dimensionsOf(column) }, () => next++))
}

function dimensionsOf(column: Encoding['columns'][number]): number {
  return 'categories' in column ? Math.max(column.categories.length, 1) : 1
}

/** `columns` are in the encoding's order, as `readFeatures` or `matchColumns` gave them. */
export function encode(
  encoding: Encoding,
  columns: readonly Column[],
  rows: readonly number[] = everyRowOf(columns),
): Vectors {
  const dimensions = encoding.columns.reduce((sum, own) => sum + dimensionsOf(own), 0)
  if (rows.length * dimensions > LIMITS.cells) {
    const [count, most] = [rows.length, LIMITS.cells].map((each) => each.toLocaleString('en'))
    throw new InputError(
      `${count} rows of ${dimensions} coordinates are more than the limit of ${most} numbers. Each category takes one, so --ignore the columns with the most.`,
    )
  }
  const values = new Float64Array(rows.length * dimensions)
  const places = encoding.columns.map((own, i) =>
    'categories' in own ? placesOf(own, columns[i] as CategoryColumn) : [],
  )
  const step = Math.ceil(BLOCK_SIZE / dimensions)
  for (let from = 0; from < rows.length; from += step) {
    const to = Math.min(from + step, rows.length)
    let first = 0
    for (const [i, own] of encoding.columns.entries()) {
      if ('categories' in own) {
        const { codes } = columns[i] as CategoryColumn
        for (let row = from; row < to; row++) {
          const place = codes[rows[row]] < 0 ? 0 : places[i][codes[rows[row]]]
          if (place >= 0) values[row * dimensions + first + place] = own.weight
        }
      } else {
        const given = (columns[i] as NumberColumn).values
        const { fill, centre, spread, weight } = own
        for (let row = from; row < to; row++) {
          const value = given[rows[row]]
          const scaled = (((Number.isNaN(value) ? fill : value) - centre) / spread) * weight
          if (!Number.isFinite(scaled)) throw unusable(own, value, rows[row])
          values[row * dimensions + first] = scaled
        }
      }
      first += dimensionsOf(own)
    }
  }
  return { values, dimensions }
}

/** For each of a column's categories, its place in the encoding or −1. */
export function placesOf(own: CategoryEncoding, column: CategoryColumn): number[] {
  const keyFor = (text: string): string => categoryKey(text, own.kind === 'boolean')
  const places = new Map(own.categories.map((text, place) => [keyFor(text), place]))
  return column.categories.map((text) => places.get(keyFor(text)) ?? -1)
}

/** The spread is that of the column once it is filled, as in scikit-learn's imputer and then its scaler. */
function fitNumbers(
  { name, kind, values, order }: NumberColumn,
  rows: readonly number[],
  weight: number,
  scale: Scale,
): NumberEncoding {
  let [count, sum, least, most] = [0, 0, Infinity, -Infinity]
  for (let i = 0; i < rows.length; i++) {
    const value = values[rows[i]]
    if (Number.isNaN(value)) continue
    count++
    sum += value
    if (value < least) least = value
    if (value > most) most = value
  }
  const range = count > 0 ? most - least : 0
  if (!Number.isFinite(sum + range))
    throw new InputError(`The numbers in ${quote(name)} are too large to add up`)
  const fill = range > 0 ? sum / count : count > 0 ? least : 0
  const plain = { name, kind, weight, fill, centre: 0, spread: 1, order }
  if (scale === 'none') return plain
  if (range === 0) return { ...plain, centre: fill }
  if (scale === 'range') return { ...plain, centre: least, spread: range }
  // In a power of two near the range, no square overflows and no digit changes.
  const unit = 2 ** Math.floor(Math.log2(range))
  let squares = 0
  for (let i = 0; i < rows.length; i++) {
    const gap = (values[rows[i]] - fill) / unit
    if (!Number.isNaN(gap)) squares += gap * gap
  }
  return { ...plain, centre: fill, spread: unit * Math.sqrt(squares / rows.length) || range }
}

function fitCategories(
  { name, kind, codes, categories }: CategoryColumn,
  rows: readonly number[],
  weight: number,
): CategoryEncoding {
  const counts = new Map<number, number>()
  for (const row of rows)
    if (codes[row] >= 0) counts.set(codes[row], (counts.get(codes[row]) ?? 0) + 1)
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_CATEGORIES)
  return { name, kind, weight, categories: commonest.map(([code]) => categories[code]) }
}

function unusable({ name }: NumberEncoding, value: number, row: number): InputError {
  const cause = Number.isNaN(value) ? 'is missing' : `is ${value}, which is too large to scale`
  return new InputError(`In data row ${row + 1}, column ${quote(name)} ${cause}`)
}

function everyRowOf([first]: readonly Column[]): number[] {
  if (!first) throw new InputError('There is no column to go by')
  return Array.from(isNumeric(first) ? first.values : first.codes, (_, row) => row)
}
