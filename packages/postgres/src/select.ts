// One statement, which finds the neighbours of many queries.
import { type Connection, explained, inTransaction, interruptibly, Statement } from './database.js'
import { MOST_EF } from './options.js'
import { examples, type Source } from './source.js'

export interface Question {
  /** As pgvector writes them. */
  readonly queries: readonly string[]
  readonly limit: number
  readonly radius: number
  readonly only?: readonly string[]
  /** `zero` is an exact search by cosine distance from the zero vector. */
  readonly way: 'exact' | 'indexed' | 'zero'
}

export interface Found {
  /** Counts from 1. */
  readonly query: number
  readonly id: string
  readonly distance: number
  readonly target?: string
  readonly point?: string
}

/** Each query's rows, by distance and then id. */
export async function select(
  source: Source,
  question: Question,
  signal?: AbortSignal,
): Promise<Found[][]> {
  const { database, schema, effort } = source
  const statement = new Statement()
  const wasCareful = source.care.isNeeded
  const text = write(source, question, statement)
  const run = (connection: Connection): Promise<Found[]> => statement.run(connection, text)
  async function runIndexed(connection: Connection): Promise<Found[]> {
    await connection.query(TUNE, [
      effort?.ef ?? null,
      Math.min(question.limit, MOST_EF),
      effort?.probes ?? null,
    ])
    return run(connection)
  }
  const found = await explained(
    `The search of ${schema.table} failed, and gave no answers`,
    question.way === 'indexed'
      ? inTransaction(database, runIndexed, signal)
      : interruptibly(database, run, signal),
    signal,
  )
  // Without care, a zero vector comes last by cosine distance, and not at 1.
  const safe = source.operator === '<=>' ? 1 : Number.NaN
  const isSuspect = ({ id, distance, target }: Found): boolean =>
    id === null ||
    distance === null ||
    target === null ||
    distance >= safe ||
    Number.isNaN(Number(distance))
  if (!wasCareful && found.some(isSuspect)) {
    source.care.isNeeded = true
    return select(source, question, signal)
  }
  const rows = question.queries.map((): Found[] => [])
  for (const row of found) rows[row.query - 1].push(row)
  return rows
}

// An HNSW scan stops at ef_search rows, before any filter, unless it is iterative. Until a session
// has loaded pgvector, it has none of the extension's defaults.
const TUNE = `SELECT set_config('hnsw.iterative_scan', 'strict_order', true),
  set_config('hnsw.ef_search', greatest($2::int,
    coalesce($1::int, nullif(current_setting('hnsw.ef_search', true), '')::int, 40))::text, true),
  CASE WHEN $3::int IS NOT NULL THEN set_config('ivfflat.probes', $3::int::text, true) END`

function write(
  source: Source,
  { queries, limit, radius, only, way }: Question,
  statement: Statement,
): string {
  const { id, vector, target } = source.schema
  const apply = (operator: string): string =>
    `(t.${vector.name} OPERATOR(${vector.typeSchema}.${operator}) q.v)`
  const measured = apply(source.operator)
  // No index serves these orders, so they are exact, and yet postgres_fdw sends them to the shards.
  const settled = (value: string): string =>
    source.operator === '<=>' && (source.care.isNeeded || radius < Infinity)
      ? withoutNaN(value)
      : `${value} + 0`
  const exact = way === 'zero' ? `sign(${apply('<+>')})` : settled(measured)

  const carried = [
    ...(target ? [[target.name, 'target']] : []),
    ...(source.carriesPoints ? [[vector.name, 'point']] : []),
  ]
  const inner = [[id.name, 'id'], ...carried].map(([name, alias]) => `t.${name} AS ${alias}`)
  const outer = ['id', ...carried.map(([, alias]) => alias)].map(
    (alias) => `n.${alias}::text AS ${alias}`,
  )
  // A lone query is a constant, which lets the server scan in parallel.
  const asked =
    queries.length === 1
      ? `(SELECT ${statement.bind(queries[0])}::text::${vector.type}, 1)`
      : `unnest(${statement.bind(queries)}::text[]::${vector.type}[]) WITH ORDINALITY`
  const isIndexed = way === 'indexed'
  return `SELECT q.place::int AS query, ${outer}, ${isIndexed ? settled('n.d') : 'n.d'} AS distance
    FROM ${asked} q (v, place), LATERAL (
      SELECT ${isIndexed ? measured : exact} AS d, ${inner} ${examples(source, statement, only, !source.care.isNeeded)}
      ${radius < Infinity ? `AND ${exact} <= ${statement.bind(radius)}::float8` : ''}
      ORDER BY ${isIndexed ? '1' : '1, 2'} LIMIT ${statement.bind(limit)}::int
    ) n ORDER BY q.place, distance, n.id`
}

/**
 * pgvector's cosine distance to a zero vector is NaN, where Nigh's is 1. NaN is above any number,
 * so it becomes 3 and is folded back to 1. A CASE would measure each row twice.
 */
function withoutNaN(value: string): string {
  return `2 - abs(2 - float8smaller(${value}, 3))`
}
