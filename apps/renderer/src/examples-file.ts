// Reads examples from CSV, as people and spreadsheets save it.

import { quote } from '@nigh/datasets/internal'
import { InputError } from '@nigh/datasets/tables'
import Papa from 'papaparse'
import { hexOf, parseColor } from './color.js'
import type { Example } from './scene.js'

export const MOST_FILE_BYTES = 2 ** 26

const SEPARATORS = [',', ';', '\t', '|']
const COLUMNS = ['x', 'y', 'color']

/** A title and notes may come first. */
const MOST_ROWS_TO_HEADER = 100

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
const THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/

/** `name` is what errors call the file. */
export function parseExamples(bytes: Uint8Array, name: string): Example[] {
  if (bytes.length > MOST_FILE_BYTES)
    throw new InputError(`${name}: is larger than the limit of 64 MiB`)
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n')
  if (text.trim() === '') throw new InputError(`${name}: is empty`)
  if (text.includes('\0'))
    throw new InputError(`${name}: is not text in UTF-8. Save it as CSV in UTF-8.`)
  const { delimiter, header, names } = findHeader(text, name)
  const { data, errors } = Papa.parse<string[]>(text, { delimiter })
  const places = COLUMNS.map((column) => names.indexOf(column))
  const isAmbiguous = ambiguityIn(
    data.flatMap((cells) => places.slice(0, 2).map((at) => cells[at]?.trim() ?? '')),
  )

  const examples = data.flatMap((cells, row): Example[] => {
    function refuse(cause: string): never {
      throw new InputError(`${name}, row ${row + 1}: ${cause}`)
    }
    if (row === errors[0]?.row) refuse('a quotation mark is out of place, or never closed')
    if (row <= header || cells.every((cell) => cell.trim() === '')) return []
    if (cells.slice(names.length).some((cell) => cell.trim() !== ''))
      refuse(
        `has more cells than the header. Put quotation marks around any that holds "${delimiter}".`,
      )
    const texts = places.map((at, i) => cells[at]?.trim() || refuse(`${COLUMNS[i]} is missing`))
    const [x, y] = texts.slice(0, 2).map((cell, i) => {
      const what = `${COLUMNS[i]} is ${quote(cell)}`
      if (isAmbiguous(cell))
        refuse(
          `${what}, which may have thousands or decimals. Write it with no comma and no grouping.`,
        )
      const plain = cell.replace(',', '.').replace('−', '-')
      return NUMBER.test(plain) && Number.isFinite(+plain)
        ? +plain
        : refuse(`${what}, not a number`)
    })
    const color =
      parseColor(texts[2]) ??
      refuse(`color is ${quote(texts[2])}, not an opaque CSS colour such as red or #ff0000`)
    return [{ x, y, color }]
  })
  if (examples.length === 0) throw new InputError(`${name}: has a header, but no examples`)
  return examples
}

export function formatExamples(examples: readonly Example[]): string {
  return `${Papa.unparse(
    examples.map(({ x, y, color }) => ({ x, y, color: hexOf(color) })),
    { newline: '\n' },
  )}\n`
}

/** The separator is whichever one gives a row with the three names. */
function findHeader(
  text: string,
  name: string,
): { delimiter: string; header: number; names: string[] } {
  for (const delimiter of SEPARATORS) {
    const rows = Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_TO_HEADER }).data.map(
      (cells) =>
        cells.map((cell) =>
          cell
            .trim()
            .toLowerCase()
            .replace(/^colour$/, 'color'),
        ),
    )
    const header = rows.findIndex((names) => COLUMNS.every((column) => names.includes(column)))
    if (header < 0) continue
    const names = rows[header]
    const twice = COLUMNS.find((column) => names.indexOf(column) < names.lastIndexOf(column))
    if (twice) throw new InputError(`${name}, row ${header + 1}: two columns are called ${twice}`)
    return { delimiter, header, names }
  }
  throw new InputError(`${name}: has no header with the columns x, y and color`)
}

/** "1,250" is a decimal only beside a comma that can be nothing else, and then "1.250" may not be one. */
function ambiguityIn(numbers: readonly string[]): (cell: string) => boolean {
  const hasDecimalCommas = numbers.some(
    (cell) => /^[+-]?\d*,\d+$/.test(cell) && !THOUSANDS.test(cell),
  )
  return (cell) => THOUSANDS.test(cell) && cell.includes(hasDecimalCommas ? '.' : ',')
}
