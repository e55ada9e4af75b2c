import {
  type BatchOptions,
  checkBatchOptions,
  checkOptions,
  checkPoints,
  type Points,
} from '@nigh/metric-space'
import { nextTurn } from '@nigh/runtime'
import {
  type Connection,
  checkDatabase,
  type Database,
  explained,
  inTransaction,
  Statement,
} from './database.js'
import { COLUMNS } from './options.js'
import { type Column, type Columns, readSchema } from './schema.js'
import { checkVector, type Vector, writeValue, writeVector } from './values.js'

export interface InsertOptions extends Columns, Pick<BatchOptions, 'signal' | 'onProgress'> {
  /** By default, the column's own default fills them in. */
  readonly ids?: Points<number | bigint | string>
  /** One for each point, for the column `target`. */
  readonly targets?: Points<unknown>
}

const VALUES_IN_STATEMENT = 1 << 18

/** Adds a row for each point to a table that exists, in one transaction: all of them or none. */
export async function insertAll(
  database: Database,
  points: Points<Vector>,
  options: InsertOptions,
): Promise<void> {
  checkDatabase(database, 'insertAll')
  checkPoints(points, 'points')
  checkOptions(options, [...COLUMNS, 'ids', 'targets', 'signal', 'onProgress'], 'insertAll')
  checkBatchOptions(options)
  const { ids, targets, signal, onProgress } = options
  if ((targets === undefined) !== (options.target === undefined))
    throw new TypeError('Give both targets and target, which names their column, or neither')
  const total = points.length
  const { table, vector, target, column: named } = await readSchema(database, options)
  const id = ids && named(options.id ?? 'id')
  for (let i = 0; i < total; i++) checkVector(points.at(i) as Vector, vector, `Row ${i}`)

  const fields: [Column, textAt: (row: number) => string][] = [
    [vector, (row) => writeVector(points.at(row) as Vector)],
  ]
  for (const [name, column, values] of [
    ['ids', id, ids],
    ['targets', target, targets],
  ] as const) {
    if (!values || !column) continue
    checkPoints(values, name)
    if (values.length !== total)
      throw new RangeError(`There are ${values.length} ${name} for ${total} points`)
    fields.push([column, (row) => writeValue(column, values.at(row), `Row ${row} of ${name}`)])
  }

  const step = Math.ceil(VALUES_IN_STATEMENT / (points.at(0)?.length ?? 1))
  async function insert(connection: Connection): Promise<void> {
    for (let from = 0; from < total; from += step) {
      const length = Math.min(step, total - from)
      const statement = new Statement()
      const lists = fields.map(
        ([, textAt]) =>
          `${statement.bind(Array.from({ length }, (_, i) => textAt(from + i)))}::text[]`,
      )
      await statement.run(
        connection,
        `INSERT INTO ${table} (${fields.map(([{ name }]) => name)})
          SELECT ${fields.map(([{ type }], i) => `c${i}::${type}`)} FROM unnest(${lists}) u (${fields.map((_, i) => `c${i}`)})`,
      )
      await nextTurn()
      signal?.throwIfAborted()
      onProgress?.(from + length, total)
    }
  }
  await explained(
    `The rows could not be added to ${table}`,
    inTransaction(database, insert, signal),
    signal,
  )
}
