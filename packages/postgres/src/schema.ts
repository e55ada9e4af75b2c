// What the catalogue says of a user's table.
import { show } from '@nigh/metric-space'
import { type Database, explained, Statement } from './database.js'

/** Names are taken letter for letter, so one that was created without quotes is in lower case. */
export interface Columns {
  /** A table or a view, perhaps as `[schema, table]`. */
  readonly table: string | readonly [schema: string, table: string]
  /** A column whose values are all different: `id` by default. */
  readonly id?: string
  /** A `vector` or `halfvec` column: `embedding` by default. */
  readonly vector?: string
  /** What each row is an example of. */
  readonly target?: string
}

export interface Column {
  /** Quoted, like every name here that goes into SQL. */
  readonly name: string
  readonly typeSchema: string
  readonly type: string
  /** As `pg_type` has it, such as `int8` or `_float4`. */
  readonly kind: string
  /** A vector's dimensions, or −1 if the column takes any. */
  readonly modifier: number
}

export interface Schema {
  readonly table: string
  readonly id: Column
  readonly vector: Column
  readonly target?: Column
  /** Throws if there is none of this name. */
  column(name: string): Column
}

function quote(name: unknown): string {
  if (typeof name === 'string' && name !== '' && !name.includes('\0'))
    return `"${name.replaceAll('"', '""')}"`
  throw new TypeError(`A table or a column is named by a string, not ${show(name)}`)
}

interface Attribute {
  readonly name: string
  readonly schema: string
  readonly kind: string
  readonly modifier: number
}

export async function readSchema(
  database: Database,
  columns: Columns,
): Promise<Omit<Schema, 'id'>> {
  const table = [columns.table].flat().map(quote).join('.')
  const statement = new Statement()
  // A domain is read as the type that it is over.
  const text = `WITH RECURSIVE c AS (
      SELECT attnum, attname, atttypid AS type, atttypmod AS modifier FROM pg_attribute
      WHERE attrelid = ${statement.bind(table)}::text::regclass AND attnum > 0 AND NOT attisdropped
      UNION ALL SELECT attnum, attname, typbasetype, greatest(modifier, typtypmod)
      FROM c JOIN pg_type d ON d.oid = c.type AND typbasetype <> 0)
    SELECT attname AS name, nspname AS schema, typname AS kind, modifier
    FROM c JOIN pg_type t ON t.oid = c.type AND typbasetype = 0 JOIN pg_namespace n ON n.oid = typnamespace
    ORDER BY attnum`
  const hint = String(columns.table).includes('.')
    ? ' (a schema goes apart, as [schema, table])'
    : ''
  const found = await explained(
    `The columns of ${table} could not be read${hint}`,
    statement.run<Attribute>(database, text),
  )

  function column(name: string): Column {
    const own = found.find((each) => each.name === name)
    if (!own) {
      const others = found.map((each) => quote(each.name)).join(', ')
      throw new RangeError(`${table} has no column ${quote(name)}. It has ${others}.`)
    }
    const typeSchema = quote(own.schema)
    return { ...own, name: quote(name), typeSchema, type: `${typeSchema}.${quote(own.kind)}` }
  }

  const vector = column(columns.vector ?? 'embedding')
  if (vector.kind !== 'vector' && vector.kind !== 'halfvec')
    throw new TypeError(
      `${table}.${vector.name} is of the type ${vector.kind}, not pgvector's vector or halfvec`,
    )
  const target = columns.target === undefined ? undefined : column(columns.target)
  return { table, vector, target, column }
}
