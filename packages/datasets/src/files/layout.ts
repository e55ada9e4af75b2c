// Finds the separator and the header of a delimited file, from its first rows.
import Papa from 'papaparse'
import { findHeader, type Header, type HeaderOptions } from './header.js'

export interface LayoutOptions extends HeaderOptions {
  /** By default the one of tab, semicolon, bar, comma and spaces that gives the most even rows. */
  readonly separator?: string
}

export interface Layout extends Header {
  readonly separator: string
  /** Whether a quoted cell may have spaces before it, which the parser would take for its text. */
  readonly isPadded: boolean
}

/** Of two that do equally well, the first is the less likely to be part of a cell. */
const SEPARATORS = ['\t', ';', '|', ',']

export const SAMPLE_ROWS = 200

export function findLayout(sample: string, options: LayoutOptions): Layout {
  const [first, ...rest] = sample.split('\n', SAMPLE_ROWS).filter((line) => line.trim() !== '')
  const isLoneColumn =
    !first?.includes(',') && rest.every((line) => /^\s*(-?[\d.]+(,\d+)?|[a-z?]*)\s*$/i.test(line))
  const usual = isLoneColumn && rest.some((line) => line.includes(',')) ? [';'] : SEPARATORS
  const candidates = options.separator
    ? [options.separator]
    : [...usual, ...((rest.length > 0 ? rest : [first ?? '']).every(isSpaced) ? [' '] : [])]
  const [{ separator, isPadded, rows, width }] = candidates
    .map((each) => attempt(sample, each))
    .sort((a, b) => b.score - a.score)
  return { separator, isPadded, ...findHeader(rows, width, options) }
}

/** Whether a line is numbers with spaces between, or a word and then several. */
export function isSpaced(line: string): boolean {
  const [first, ...rest] = line.trim().split(/\s+/)
  const isNumber = (cell: string): boolean => /^[+-]?(nan|inf|\.?\d[\d.]*(e[+-]?\d+)?)$/i.test(cell)
  return rest.length > (isNumber(first) ? 0 : 1) && rest.every(isNumber)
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
  const options = { delimiter: separator, newline: '\n', preview } as const
  const parsed = Papa.parse<string[]>(text, options)
  // Many who write tabs quote nothing, and then a quotation mark is only text.
  const isBare = separator === '\t' && parsed.errors[0]?.code === 'InvalidQuotes'
  return isBare ? Papa.parse<string[]>(text, { ...options, fastMode: true }) : parsed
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
