// CSV and its kin, as people and spreadsheets save them.
import { InputError } from '../input-error.js'
import type { Cells } from '../tables/cells.js'
import { quote, type Table } from '../tables/table.js'
import {
  findLayout,
  type Layout,
  type LayoutOptions,
  parseRows,
  SAMPLE_ROWS,
  tidy,
} from './layout.js'
import { countLines, LONGEST_LINE } from './text.js'

const MOST_SAMPLED = 1 << 22

export async function readDelimited(
  table: Table,
  runs: AsyncIterable<string>,
  options: LayoutOptions,
): Promise<void> {
  let reader: RowReader | undefined
  let pending: string | undefined
  for await (const run of runs) {
    pending = pending === undefined ? run : `${pending}\n${run}`
    if (!reader && pending.length < MOST_SAMPLED && countLines(pending) < SAMPLE_ROWS) continue
    reader ??= new RowReader(table, findLayout(pending, options))
    if (reader.take(pending, pending.length < LONGEST_LINE)) pending = undefined
  }
  if (pending !== undefined) {
    reader ??= new RowReader(table, findLayout(pending, options))
    reader.take(pending, false)
  }
  reader?.finish()
}

class RowReader {
  private line = 1
  private toSkip: number
  private columns: readonly Cells[] | undefined
  /** The cells that every row must have. Past them, the header is blank. */
  private least = 0
  /** The first row that is called a total. It is one only if no other row follows. */
  private total: { readonly row: readonly string[]; readonly line: number } | undefined
  private mayHaveTotal = true

  constructor(
    private readonly table: Table,
    private readonly layout: Layout,
  ) {
    this.toSkip = layout.skipped
    table.separator = layout.separator
    table.isNamed = layout.hasHeader
  }

  /** Returns false, and takes nothing, if the text ends inside quotes and `mayGoOn`. */
  take(text: string, mayGoOn: boolean): boolean {
    const { data, errors } = parseRows(tidy(text, this.layout), this.layout.separator)
    if (mayGoOn && errors[0]?.code === 'MissingQuotes') return false
    const hasQuotes = text.includes('"')
    for (let i = 0; i < data.length; i++) {
      const row = data[i]
      if (i === errors[0]?.row) this.refuse('a quotation mark is out of place, or never closed')
      if (this.toSkip > 0) this.skip(row)
      else if (row.some(isFilled)) this.add(row)
      this.line++
      if (hasQuotes) for (const cell of row) this.line += countLines(cell)
    }
    // The parser gives no row for one empty line.
    if (data.length === 0) this.line++
    return true
  }

  finish(): void {
    if (this.total)
      this.table.notes.push(`line ${this.total.line} is taken for a row of totals, and left out`)
  }

  private skip(row: readonly string[]): void {
    this.toSkip--
    if (row.some(isFilled))
      this.table.notes.push(
        `line ${this.line} is taken for a title: ${quote(row.filter(isFilled).join(this.layout.separator))}`,
      )
  }

  private add(row: readonly string[]): void {
    const { table, layout } = this
    if (!this.columns) {
      this.open(row)
      if (layout.hasHeader) return
    }
    if (this.total) this.store(this.total.row, this.total.line)
    this.total = undefined
    if (this.mayHaveTotal && table.length > 1 && isTotal(row)) {
      this.mayHaveTotal = false
      this.total = { row, line: this.line }
    } else this.store(row, this.line)
  }

  private store(row: readonly string[], line: number): void {
    const columns = this.columns as readonly Cells[]
    if (row.length !== columns.length) this.checkWidth(row, columns.length)
    for (let i = 0; i < columns.length; i++) columns[i].push(row[i] ?? '')
    this.table.endRow(line)
  }

  private open(row: readonly string[]): void {
    const { table, layout } = this
    this.least = row.findLastIndex(isFilled) + 1
    if (layout.isGuess) {
      const [role, cure] = layout.hasHeader ? ['the header', '--no-header'] : ['a row', '--header']
      table.notes.push(`line ${this.line} is taken for ${role}. If it is not, use ${cure}.`)
    }
    // Bare numbers are vectors, even after a word.
    const isNumber = (cell: string): boolean => /^[\d\s.,eE+-]*$|^nan$/i.test(cell)
    const isVector =
      !layout.hasHeader && row.slice(Number(layout.separator === ' ')).every(isNumber)
    this.columns = row.map((cell, i) => {
      const name = layout.hasHeader ? cell.trim() : String(i + 1)
      if (table.find(name)) this.refuse(`two columns are called ${quote(name)}`)
      const cells = table.addColumn(name || `Unnamed: ${i}`)
      return Object.assign(cells, { vector: isVector && isNumber(cell) ? '' : undefined })
    })
  }

  private checkWidth(row: readonly string[], width: number): void {
    const first = this.layout.hasHeader ? 'the header' : 'the first row'
    const cause = `has ${row.length} ${row.length === 1 ? 'cell' : 'cells'}, but ${first} has ${width}`
    if (row.length < this.least) this.refuse(`${cause}. It starts with ${quote(row[0])}.`)
    if (row.slice(width).some(isFilled))
      this.refuse(
        `${cause}. Put quotation marks around any that holds ${quote(this.layout.separator)}.`,
      )
  }

  private refuse(cause: string): never {
    throw new InputError(`${this.table.name}, line ${this.line}: ${cause}`)
  }
}

function isTotal(row: readonly string[]): boolean {
  return (
    /^\s*((grand )?totals?|sum):?\s*$/i.test(row.find(isFilled) ?? '') &&
    row.some((cell) => /\d/.test(cell))
  )
}

function isFilled(cell: string): boolean {
  return cell.trim() !== ''
}
