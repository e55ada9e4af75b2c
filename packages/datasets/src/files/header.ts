// Tells the header from a title above it and from the rows below.

import { readDate } from '../tables/dates.js'
import { isMissing } from '../tables/missing.js'
import { readNumber } from '../tables/numbers.js'
import { keyOf } from '../tables/table.js'

export interface HeaderOptions {
  /** By default, there is one unless the first row is like those below it. */
  readonly header?: boolean
  /** The names of some columns, which tell the header for sure. */
  readonly expect?: readonly string[]
}

export interface Header {
  /** The rows before the header, or before the first row if there is none. */
  readonly skipped: number
  readonly hasHeader: boolean
  /** Whether the cells left room for doubt, so that the user should be told. */
  readonly isGuess: boolean
}

type Row = readonly string[]

/** Where there are no numbers to show where the rows begin, the header is among this many. */
const MOST_TITLE_ROWS = 20

/** `width` is the number of cells that most rows have. */
export function findHeader(rows: readonly Row[], width: number, options: HeaderOptions): Header {
  const { header, expect = [] } = options
  const even = rows.filter((row) => row.length === width)
  const used = [...Array(width).keys()].filter((column) => even.some((row) => row[column] !== ''))
  const below = (row: Row): Row[] => even.slice(even.indexOf(row) + 1)
  const isMostlyFilled = (row: Row): boolean =>
    row.length === width && 2 * countOf(row) > used.length
  // Only a column of row numbers may go without a name.
  const isFilled = (row: Row): boolean =>
    countOf(row) > 0 &&
    used.slice(1).every((column) => row[column]) &&
    !row.slice(width).some(Boolean)
  const isData = (row: Row): boolean =>
    row.length === width && (isMostlyFilled(row) || isFilled(row)) && isLike(row, below(row))
  const keys = new Set(expect.filter((name) => !readNumber(name)).map(keyOf))
  const isNamed = (row: Row): boolean =>
    countOf(row) >= Math.min(used.length, 2) &&
    row.some(
      (cell, i) =>
        keys.has(keyOf(cell)) && !(isData(row) && below(row).some((other) => other[i] === cell)),
    )
  const firstOf = (...places: number[]): number | undefined => places.find((place) => place >= 0)

  const firstEven = Math.max(
    rows.findIndex((row) => row.length === width && countOf(row) > 0),
    0,
  )
  if (header === false) return { skipped: firstEven, hasHeader: false, isGuess: false }
  const data = rows.findIndex(isData)
  const top = rows.slice(0, data < 0 ? MOST_TITLE_ROWS : data + 1)
  const named = firstOf(
    top.findIndex((row) => isNamed(row) && isFilled(row)),
    top.findIndex(isNamed),
  )
  if (named !== undefined) return { skipped: named, hasHeader: true, isGuess: false }

  const above = data < 0 ? top : top.slice(0, -1)
  // A title can be as wide as the header. But a row with a stray word is no header either.
  const areNames = (row: Row): boolean =>
    isFilled(row) &&
    row.every(
      (cell, i) =>
        !cell ||
        !(isMissing(cell) || isValue(cell) || below(row).some((other) => other[i] === cell)),
    )
  const nearest = data < 0 ? -1 : above.findLastIndex(areNames)
  const found = firstOf(nearest, above.findIndex(isFilled), above.findIndex(isMostlyFilled))
  const skipped = found ?? firstEven
  const hasHeader = header ?? (found !== undefined || data < 0)
  // Words over numbers are surely names.
  const isPlain = hasHeader && data >= 0 && !rows[skipped].some(isValue)
  return { skipped, hasHeader, isGuess: header === undefined && !isPlain }
}

/** Whether it has values where those below have. With none to go by: whether its words come up again. */
function isLike(row: Row, below: readonly Row[]): boolean {
  const others = below.length > 0 ? below.slice(0, 20) : [row]
  const valued = [...row.keys()].filter((column) => {
    const present = others.map((other) => other[column]).filter((cell) => !isMissing(cell))
    return 2 * present.filter(isValue).length > present.length
  })
  if (valued.length === 0) {
    const recurring = row.filter((cell, i) => cell && below.some((other) => other[i] === cell))
    return row.length > 1 && 2 * recurring.length > row.length
  }
  const valuesOf = (each: Row): string[] =>
    valued.map((column) => each[column]).filter((cell) => !isMissing(cell))
  const own = valuesOf(row)
  if (own.length === 0 || !own.every(isValue)) return false
  const next = below.length > 0 ? valuesOf(below[0]) : own
  // Years make names, and so do the numbers that pandas gives columns.
  const isNumbering = own.length > 1 && own.every((cell, i) => cell === String(i))
  const isUnlike = own.length < countOf(row) || next.some((cell) => !/^-?\d+$/.test(cell))
  return !((areYears(own) && !areYears(next)) || (isNumbering && isUnlike && own !== next))
}

function areYears(cells: Row): boolean {
  return (
    cells.length > 1 &&
    cells.every((cell, i) => /^(18|19|20)\d\d$/.test(cell) && !(cell <= cells[i - 1]))
  )
}

function isValue(cell: string): boolean {
  return Boolean(readNumber(cell) ?? readDate(cell))
}

function countOf(row: Row): number {
  return row.filter(Boolean).length
}
