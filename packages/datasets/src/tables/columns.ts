// Settles what a column holds, from all of its cells.
import { areTruths, type Categories, categoriesOf } from './categories.js'
import { type Cells, TEXT } from './cells.js'
import { type DateOrder, datesOf, readDate } from './dates.js'
import { isMissing, MISSING_AMONG_NUMBERS } from './missing.js'
import { type Decimal, numbersOf, readNumber } from './numbers.js'
import { quote, type Table } from './table.js'

export interface CellOptions {
  /** More ways to spell a missing cell. */
  readonly missing?: readonly string[]
  /** Words that would be taken for missing, such as NA for Namibia. */
  readonly literal?: readonly string[]
  /** By default, whichever the cells show. */
  readonly decimal?: Decimal
  readonly dates?: DateOrder
}

export interface NumberColumn {
  readonly name: string
  readonly kind: 'number' | 'date'
  /** NaN where it is missing. A date is in days since 1970. */
  readonly values: Float64Array
  readonly order?: DateOrder
  /** The field of which it is one coordinate, if it is. */
  readonly vector?: string
}

export interface CategoryColumn extends Categories {
  readonly name: string
  readonly kind: 'category' | 'boolean'
}

export type Column = NumberColumn | CategoryColumn

export type Kind = Column['kind']

/** So few other words, or so small a share of them, are slips among numbers and not categories. */
const [MOST_STRAY_WORDS, MOST_STRAY_SHARE] = [3, 0.25]

export function isNumeric(column: Column): column is NumberColumn {
  return 'values' in column
}

/** `as` demands a kind, and gives the order of dates and the decimal mark where they would otherwise be in doubt. */
export function readCells(
  table: Table,
  cells: Cells,
  options: CellOptions,
  as?: { readonly kind: Kind; readonly order?: DateOrder; readonly decimal?: Decimal },
): Column {
  const { name, texts, vector, fault } = cells
  if (fault) throw table.refusal(fault.row, cells, `${fault.cause}. Mend it, or use --ignore.`)
  const [extra, literal] = [options.missing, options.literal].map((words = []) =>
    words.map((text) => text.trim().toLowerCase()),
  )
  const lower = texts.map((text) => text.toLowerCase())
  const isGap = lower.map(
    (text) => (isMissing(text) && !literal.includes(text)) || extra.includes(text),
  )
  const isBlank = lower.map(
    (text, i) => isGap[i] || isMissing(text) || MISSING_AMONG_NUMBERS.includes(text),
  )
  const gaps = extra.filter((text) => text !== '').map(Number)
  const counts = countTexts(cells)

  /** Whether the column is of this kind. It throws if it would be, but for a stray word. */
  function holds(kind: 'number' | 'date', known: readonly unknown[]): boolean {
    const isStray = (position: number): boolean => !isBlank[position] && !known[position]
    const strays = [...texts.keys()].filter(isStray)
    const plain = cells.length - sumOver(counts, texts.keys())
    const fitting =
      sumOver(
        counts,
        [...texts.keys()].filter((i) => known[i] && !isBlank[i]),
      ) + (kind === 'number' ? plain : 0)
    const straying = sumOver(counts, strays) + (kind === 'date' ? plain : 0)
    if (straying === 0) return fitting > 0 || as?.kind === kind
    const areFew = strays.length <= MOST_STRAY_WORDS || straying <= MOST_STRAY_SHARE * fitting
    const isLikely =
      areFew &&
      (fitting >= straying ||
        (kind === 'number' && strays.length === 1 && fitting > 1) ||
        (kind === 'number' && countNumbers(cells, strays.length + 3) > strays.length + 2))
    if (as?.kind !== kind && !isLikely) return false
    const row = cells.spellings.findIndex((spelling, at) =>
      spelling === TEXT ? isStray(cells.values[at]) : kind === 'date',
    )
    const text = quote(cells.text(row))
    const cause = as
      ? `${text} is not a ${kind}`
      : `${text} is not a ${kind}, as ${fitting} other cells are`
    const cure = as ? '' : ', or use --categorical or --ignore on the column'
    throw table.refusal(row, cells, `${cause}. Mend it, or name it with --missing${cure}.`)
  }

  if (!as || as.kind === 'number') {
    const known = texts.map((text, i) => (isBlank[i] ? undefined : readNumber(text)))
    if (holds('number', known)) {
      const read = numbersOf(table, cells, known, options.decimal, as?.decimal)
      const values =
        gaps.length > 0 ? read.map((value) => (gaps.includes(value) ? Number.NaN : value)) : read
      return { name, kind: 'number', values, vector }
    }
  }
  if (!as || as.kind === 'date') {
    const known = texts.map((text, i) => (isBlank[i] ? undefined : readDate(text)))
    if (holds('date', known))
      return { name, kind: 'date', ...datesOf(table, cells, known, options.dates, as?.order) }
  }
  const words = texts.filter((_, i) => !isGap[i])
  const hasOnlyWords = sumOver(counts, texts.keys()) === cells.length
  const isBoolean = as
    ? as.kind === 'boolean'
    : hasOnlyWords && words.length > 0 && areTruths(words)
  return {
    name,
    kind: isBoolean ? 'boolean' : 'category',
    ...categoriesOf(cells, isGap, isBoolean, gaps),
  }
}

/** How many rows lack a value. */
export function countMissing(column: Column): number {
  let count = 0
  if (isNumeric(column))
    for (let row = 0; row < column.values.length; row++)
      count += Number(Number.isNaN(column.values[row]))
  else for (let row = 0; row < column.codes.length; row++) count += Number(column.codes[row] < 0)
  return count
}

function countTexts({ length, values, spellings, texts }: Cells): Uint32Array {
  const counts = new Uint32Array(texts.length)
  if (texts.length === 0) return counts
  for (let row = 0; row < length; row++) if (spellings[row] === TEXT) counts[values[row]]++
  return counts
}

/** The different plain numbers, up to `most`. */
function countNumbers({ length, values, spellings }: Cells, most: number): number {
  const seen = new Set<number>()
  for (let row = 0; row < length && seen.size < most; row++)
    if (spellings[row] !== TEXT) seen.add(values[row])
  return seen.size
}

function sumOver(counts: Uint32Array, positions: Iterable<number>): number {
  let sum = 0
  for (const position of positions) sum += counts[position]
  return sum
}
