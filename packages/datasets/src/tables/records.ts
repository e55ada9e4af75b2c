// Turns JSON values into rows. An object's fields are columns, and so are a vector's coordinates.
import { InputError } from '../input-error.js'
import type { Cells } from './cells.js'
import { keyOf, Table } from './table.js'

const MOST_DEPTH = 16

/** The column of a list of bare strings or numbers. */
const BARE = 'value'

/** A table of objects, of arrays, or of single values. */
export function tableOf(records: Iterable<unknown>, name = 'The records'): Table {
  const builder = new RecordBuilder(new Table(name, 'item'))
  for (const record of records) builder.add(record, builder.table.length + 1)
  return builder.table
}

export class RecordBuilder {
  private readonly fields = new Map<string, Cells>()
  private readonly vectors = new Map<string, Cells[]>()
  private kind: string | undefined
  private number = 0

  constructor(readonly table: Table) {}

  add(record: unknown, number: number): void {
    const { table } = this
    this.number = number
    const kind = isList(record) ? 'a list' : isObject(record) ? 'an object' : 'a single value'
    this.kind ??= kind
    if (kind !== this.kind) this.refuse(`is ${kind}, but the first is ${this.kind}`)
    if (isList(record)) {
      table.isNamed = false
      const width = this.vectors.get('')?.length ?? record.length
      if (record.length !== width)
        this.refuse(`has ${record.length} values, but the first has ${width}`)
      this.putList('', record)
    } else if (isObject(record)) this.putFields('', record, 0)
    else {
      table.isList ||= typeof record === 'string'
      this.putCell(this.columnFor(BARE), record)
    }
    for (const cells of table.columns) if (cells.length === table.length) cells.push('')
    if (table.isVerbatim) table.records.push(record)
    table.endRow(number)
  }

  private putFields(prefix: string, record: object, depth: number): void {
    if (depth > MOST_DEPTH) this.refuse(`is nested more than ${MOST_DEPTH} deep`)
    for (const [key, value] of Object.entries(record)) {
      const name = prefix + key
      if (isList(value) && (typeof value[0] === 'number' || isVectorWithGaps(value)))
        this.putList(name, value)
      else if (isObject(value) && !isList(value)) this.putFields(`${name}.`, value, depth + 1)
      else if (value !== null || !this.vectors.has(keyOf(name)))
        this.putCell(this.columnFor(name), value)
    }
  }

  private putList(field: string, list: ArrayLike<unknown>): void {
    const { table } = this
    const parts =
      this.vectors.get(keyOf(field)) ??
      Array.from(list, (value, i) => {
        const cells = table.addColumn(field ? `${field}[${i}]` : String(i + 1))
        return Object.assign(cells, { vector: typeof value === 'string' ? undefined : field })
      })
    this.vectors.set(keyOf(field), parts)
    if (list.length === parts.length)
      for (let i = 0; i < parts.length; i++) this.putCell(parts[i], list[i])
    else {
      const cause = `has ${list.length} numbers, but an earlier one has ${parts.length}`
      parts[0].fault ??= { row: table.length, cause: `${field} ${cause}` }
    }
  }

  private putCell(cells: Cells, value: unknown): void {
    if (cells.length > this.table.length) this.refuse(`has two fields called ${cells.name}`)
    if (typeof value === 'number') cells.pushNumber(value)
    else if (value instanceof Date) cells.push(value.toJSON() ?? '')
    else if (!isObject(value)) cells.push(String(value ?? ''))
    else {
      if (isTooDeep(value, MOST_DEPTH)) this.refuse(`is nested more than ${MOST_DEPTH} deep`)
      cells.push(JSON.stringify(value))
      if (Object.values(value).some(isObject))
        cells.fault ??= { row: this.table.length, cause: 'holds a nested list' }
    }
  }

  private columnFor(name: string): Cells {
    const cells = this.fields.get(name) ?? this.table.find(name) ?? this.table.addColumn(name)
    this.fields.set(name, cells)
    return cells
  }

  private refuse(cause: string): never {
    throw new InputError(`${this.table.name}, ${this.table.unit} ${this.number}: ${cause}`)
  }
}

function isVectorWithGaps(list: ArrayLike<unknown>): boolean {
  return (
    list[0] === null &&
    Array.from(list).every((value) => value === null || typeof value === 'number')
  )
}

function isTooDeep(value: unknown, room: number): boolean {
  return (
    isObject(value) &&
    (room === 0 || Object.values(value).some((each) => isTooDeep(each, room - 1)))
  )
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value)
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !(value instanceof Date)
}
