// Finds the separator and the header of a delimited file, from its first rows.
import Papa from 'papaparse'
import { isMissing } from '../tables/columns.js'
import { readDate } from '../tables/dates.js'
import { readNumber } from '../tables/numbers.js'
import { keyOf } from '../tables/table.js'

export interface LayoutOptions {
  /** By default the one of tab, semicolon, bar, comma and spaces that gives the most even rows. */
  readonly separator?: string
  /** By default, there is one unless the first row has numbers where the others do. */
  readonly header?: boolean
  /** The names of some columns, which tell the header from a title above it. */
  readonly expect?: readonly string[]
}

export interface Layout {
  readonly separator: string
  /** Whether a quoted cell may have spaces before it, which the parser would take for its text. */
  readonly isPadded: boolean
  /** The rows before the header, or before the first row if there is none. */
  readonly skipped: number
  readonly hasHeader: boolean
}

/** Of two that do equally well, the first is the less likely to be part of a cell. */
const SEPARATORS = ['\t', ';', '|', ',']

export const SAMPLE_ROWS = 200

/** Where there are no numbers to show where the rows begin, the header is among this many. */
const MOST_TITLE_ROWS = 20

export function findLayout(sample: string, options: LayoutOptions): Layout {
  const isWordless = /^[\d\s.eE+-]*$/.test(sample.slice(sample.indexOf('\n')))
  const candidates = options.separator
    ? [options.separator]
    : [...SEPARATORS, ...(isWordless ? [' '] : [])]
  const [{ separator, isPadded, rows, width }] = candidates
    .map((each) => attempt(sample, each))
    .sort((a, b) => b.score - a.score)
  return { separator, isPadded, ...findHeader(rows, width, options) }
}

/** `width` is the number of cells that most rows have. */
function findHeader(
  rows: readonly string[][],
  width: number,
  { header, expect = [] }: LayoutOptions,
): Pick<Layout, 'skipped' | 'hasHeader'> {
  const even = rows.filter((row) => row.length === width)
  const used = [...Array(width).keys()].filter((column) => even.some((row) => row[column] !== ''))
  const countOf = (row: string[]): number => row.filter(Boolean).length
  const isMostlyFilled = (row: string[]): boolean =>
    row.length === width && 2 * countOf(row) > used.length
  // Only a column of row numbers may go without a name.
  const isFilled = (row: string[]): boolean =>
    countOf(row) > 0 &&
    used.slice(1).every((column) => row[column]) &&
    !row.slice(width).some(Boolean)
  const isData = (row: string[]): boolean =>
    (isMostlyFilled(row) || (row.length === width && isFilled(row))) &&
    looksLikeData(row, even.slice(even.indexOf(row) + 1))
  const keys = new Set(expect.filter((name) => !readNumber(name)).map(keyOf))
  const isNamed = (row: string[]): boolean =>
    countOf(row) >= Math.min(used.length, 2) && row.some((cell) => keys.has(keyOf(cell)))

  const firstData = rows.findIndex(isData)
  const above = rows.slice(0, firstData < 0 ? MOST_TITLE_ROWS : firstData)
  const tests = [
    (row: string[]) => isNamed(row) && isFilled(row),
    isNamed,
    isFilled,
    isMostlyFilled,
  ]
  const found = tests.map((test) => above.findIndex(test)).find((row) => row >= 0)
  if (found !== undefined) return { skipped: found, hasHeader: header ?? true }
  const first =
    firstData < 0
      ? Math.max(
          rows.findIndex((row) => countOf(row) > 0),
          0,
        )
      : firstData
  return { skipped: first, hasHeader: header ?? firstData < 0 }
}

/** The parser knows only bare cells and a single separator. */
export function tidy(
  text: string,
  { separator, isPadded }: Pick<Layout, 'separator' | 'isPadded'>,
): string {
  if (separator === ' ') return text.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '')
  if (!isPadded) return text
  return text.replace(/("(?:[^"]|"")*")| +/g, (match, quoted, at) =>
    quoted || text[at + match.length] !== '"' ? match : '',
  )
}

export function parseRows(
  text: string,
  separator: string,
  preview = 0,
): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', preview })
}

function attempt(
  sample: string,
  separator: string,
): Pick<Layout, 'separator' | 'isPadded'> & { rows: string[][]; width: number; score: number } {
  const parse = (isPadded: boolean): string[][] =>
    parseRows(tidy(sample, { separator, isPadded }), separator, SAMPLE_ROWS).data
  const isPadded =
    sample.includes(`${separator} `) &&
    parse(false).some((row) => row.some((cell) => /^ +"/.test(cell)))
  const rows = parse(isPadded).map((row) => row.map((cell) => cell.trim()))
  const counts = new Map<number, number>()
  for (const row of rows)
    if (row.some(Boolean)) counts.set(row.length, (counts.get(row.length) ?? 0) + 1)
  const [[width, count] = [1, 0]] = [...counts].sort(([a, one], [b, other]) => other - one || b - a)
  // With one column, commas may still turn up, and have to be refused.
  return {
    separator,
    isPadded,
    rows,
    width,
    score: width > 1 ? count : Number(separator === ',') / 2,
  }
}

/** Whether a row has values in every column in which those below it have, and in at least one. */
function looksLikeData(row: readonly string[], below: readonly string[][]): boolean {
  const isValue = (cell: string): boolean => Boolean(readNumber(cell) ?? readDate(cell))
  const others = below.length > 0 ? below.slice(0, 20) : [row]
  const valued = [...row.keys()].filter((column) => {
    const present = others.map((other) => other[column]).filter((cell) => !isMissing(cell))
    return 2 * present.filter(isValue).length > present.length
  })
  const own = valued.map((column) => row[column]).filter((cell) => !isMissing(cell))
  // Years make names, and so do the numbers that pandas gives columns.
  const counts =
    own.length > 2 &&
    (own[0] === '0' || /^\d{4}$/.test(own[0])) &&
    own.every((cell, i) => cell === String(+own[0] + i))
  return own.length > 0 && own.every(isValue) && !counts
}
