import { InputError } from '../input-error.js'
import { Cells, type TextTally } from './cells.js'

export const LIMITS = {
  rows: 20_000_000,
  columns: 100_000,
  cells: 2 ** 28,
  /** Different texts, and the characters in them. */
  texts: 8_000_000,
  characters: 2 ** 29,
} as const

/** Rows of numbers, one after another. */
export interface Vectors<Values extends ArrayLike<number> = Float64Array> {
  readonly values: Values
  readonly dimensions: number
}

/** Cells in named columns, as they were written. */
export class Table {
  length = 0
  /** False if the columns are only numbered, from 1. */
  isNamed = true
  /** Whether it is a list of strings, which are items even if they look like numbers. */
  isList = false
  /** The one between cells, if it came from such a file. */
  separator: string | undefined
  /** The JSON that each row came from, if the table is verbatim. */
  readonly records: unknown[] = []
  /** What was passed over or guessed in reading it. */
  readonly notes: string[] = []
  private readonly own: Cells[] = []
  private readonly byKey = new Map<string, Cells>()
  private readonly tally: TextTally = { count: 0, characters: 0 }
  /** The rows at which numbering jumps, and their numbers. */
  private readonly jumps: number[] = []
  private readonly numbers: number[] = []

  /** `name` is what errors call it, and `unit` what they call a row. */
  constructor(
    readonly name: string,
    readonly unit: 'line' | 'item' | 'row',
    readonly isVerbatim = false,
  ) {}

  get columns(): readonly Cells[] {
    return this.own
  }

  /** In any letter case. */
  find(name: string): Cells | undefined {
    // Reading the columns makes them, in a table that puts that off.
    return this.columns.length > 0 ? this.byKey.get(keyOf(name)) : undefined
  }

  /** The columns that a name stands for: one, or a vector's. A number counts from 1. */
  select(name: string): Cells[] {
    const named = this.find(name) ?? (/^\d+$/.test(name) ? this.columns[+name - 1] : undefined)
    if (named) return [named]
    const parts = this.columns.filter(({ vector }) => vector && keyOf(vector) === keyOf(name))
    if (parts.length > 0) return parts
    const names = [...new Set(this.columns.map((each) => each.vector || each.name))]
    const listed = `${names.slice(0, 30).map(quote).join(', ')}${names.length > 30 ? ', …' : ''}`
    const isByColumn = this.length === 1 && this.find(`${name}.0`)
    const hint = isByColumn
      ? ' It needs an item for each row, as pandas writes with orient="records".'
      : ''
    throw new InputError(`${this.name}: has no column ${quote(name)}. It has ${listed}.${hint}`)
  }

  /** The row's line, item or row in its file, from 1. */
  numberOf(row: number): number {
    const { jumps, numbers } = this
    let [low, high] = [0, jumps.length]
    while (high - low > 1) {
      const middle = (low + high) >>> 1
      if (jumps[middle] <= row) low = middle
      else high = middle
    }
    return jumps.length > 0 ? numbers[low] + row - jumps[low] : row + 1
  }

  /** An error about a cell. */
  refusal(row: number, column: { readonly name: string }, cause: string): InputError {
    const place = `${this.unit} ${this.numberOf(row)}, column ${quote(column.name)}`
    return new InputError(`${this.name}, ${place}: ${cause}`)
  }

  /** Its earlier cells are blank. */
  addColumn(name: string): Cells {
    if (this.byKey.has(keyOf(name)))
      throw new InputError(`${this.name}: two columns are called ${quote(name)}`)
    const cells = new Cells(name, this.tally, this.isVerbatim)
    this.byKey.set(keyOf(name), cells)
    this.own.push(cells)
    this.checkSize()
    while (this.blanks > cells.length) cells.push('')
    return cells
  }

  /** Counts a row whose cells have been pushed. */
  endRow(number: number): void {
    const { jumps, numbers, length } = this
    const last = jumps.length - 1
    if (last < 0 || numbers[last] + length - jumps[last] !== number) {
      jumps.push(length)
      numbers.push(number)
    }
    this.length++
    this.checkSize()
  }

  /** The cells that a new column lacks. */
  protected get blanks(): number {
    return this.length
  }

  private checkSize(): void {
    const { length, own, tally } = this
    if (length > LIMITS.rows) this.refuseSize(LIMITS.rows, 'rows')
    if (own.length > LIMITS.columns) this.refuseSize(LIMITS.columns, 'columns')
    if (length * own.length > LIMITS.cells) this.refuseSize(LIMITS.cells, 'cells')
    if (tally.count > LIMITS.texts) this.refuseSize(LIMITS.texts, 'different texts')
    if (tally.characters > LIMITS.characters)
      this.refuseSize(LIMITS.characters, 'characters of text')
  }

  protected refuseSize(limit: number, noun: string): never {
    throw new InputError(
      `${this.name}: has more than the limit of ${limit.toLocaleString('en')} ${noun}`,
    )
  }
}

export function keyOf(name: string): string {
  return name.trim().normalize().toLowerCase().replace(/\s+/g, ' ')
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text)
}
