import type { Database, Statement } from './database.js'
import type { Effort, Operator } from './options.js'
import type { Column, Schema } from './schema.js'

/** Some rows of a table, and how to search them. */
export interface Source {
  readonly database: Database
  readonly schema: Schema
  readonly operator: Operator
  readonly concurrency: number
  /** Set if searches may use an approximate index. */
  readonly effort?: Effort
  readonly equalities: readonly (readonly [Column, string])[]
  /** Ids that are held out. */
  readonly without: readonly string[]
  /**
   * Allowing for nulls and zero vectors in every row costs a seventh of a scan. So searches do not,
   * until one of them gets an answer that this might have changed.
   */
  readonly care: { isNeeded: boolean }
  /** Whether each neighbour comes with its vector. */
  readonly carriesPoints?: boolean
}

/** The FROM and WHERE that give the examples as `t`: the rows that have an id, a vector and a target. */
export function examples(
  { schema, equalities, without }: Source,
  statement: Statement,
  only?: readonly string[],
  keepsNulls = false,
): string {
  const { table, id, vector, target } = schema
  // With no cast from text at run time, these are constants: hashed, and sent on to any shard.
  const list = (ids: readonly string[]): string => `${statement.bind(ids)}::${id.type}[]`
  const needed = target ? [id, vector, target] : [id, vector]
  const conditions = [
    ...(keepsNulls ? ['true'] : needed.map(({ name }) => `t.${name} IS NOT NULL`)),
    ...equalities.map(
      ([{ name, type }, value]) => `t.${name} = ${statement.bind(value)}::text::${type}`,
    ),
    ...(without.length > 0 ? [`t.${id.name} <> ALL (${list(without)})`] : []),
    ...(only ? [`t.${id.name} = ANY (${list(only)})`] : []),
  ]
  return `FROM ${table} t WHERE ${conditions.join(' AND ')}`
}
