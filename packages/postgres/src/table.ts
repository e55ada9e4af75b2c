import {
  type BatchOptions,
  type CarriedTargets,
  checkCount,
  checkDistance,
  checkOptions,
  checkSeed,
  type Distance,
  type Neighborhoods,
  type Points,
  type Searcher,
} from '@nigh/metric-space'
import {
  checkDatabase,
  type Database,
  explained,
  interruptibly,
  isEmbedded,
  Statement,
} from './database.js'
import { checkTableOptions, operatorFor, type TableOptions } from './options.js'
import { type Column, readSchema } from './schema.js'
import { searchAll } from './search.js'
import { examples, type Source } from './source.js'
import { isNumeric, readId, readTarget, readVector, type Vector, writeValue } from './values.js'

const CONCURRENCY = 4

/** Past this many, a column is no label, and its counts would be the size of the table. */
const MOST_CLASSES = 1_000_000

/**
 * A searcher of a table's rows. `Target` and `Id` are the caller's word for what the columns hold.
 * An id is a number for `integer`, a bigint for `bigint`, and otherwise a string.
 */
export async function pgvector<Target = unknown, Id = number | bigint | string>(
  database: Database,
  distance: Distance<Vector>,
  options: TableOptions,
): Promise<VectorTable<Target, Id>> {
  checkDatabase(database, 'pgvector')
  const operator = operatorFor(distance)
  checkTableOptions(options)
  const { approximate, concurrency = CONCURRENCY, where = {} } = options
  const found = await readSchema(database, options)
  const schema = { ...found, id: found.column(options.id ?? 'id') }
  return new VectorTable({
    database,
    schema,
    operator,
    concurrency: isEmbedded(database) ? 1 : concurrency,
    effort: approximate === true ? {} : approximate || undefined,
    equalities: Object.entries(where).map(([name, value]) => [
      schema.column(name),
      writeValue(schema.column(name), value, `where.${name}`),
    ]),
    without: [],
    care: { isNeeded: false },
  })
}

export interface HoldOut<Target, Id> {
  /** The table without the rows in `test`. */
  readonly training: VectorTable<Target, Id>
  readonly test: { readonly ids: Id[]; readonly points: Vector[]; readonly targets: Target[] }
}

export class VectorTable<Target, Id> implements Searcher<Vector, Id> {
  readonly #source: Source

  readonly carries: string | undefined

  /** For an estimator: each neighbour's target, which came with it. */
  readonly targets: CarriedTargets<Target, Id>

  /** For `rerank`: each candidate's vector, which came with it. */
  readonly points = (_: Id, found?: unknown): Float32Array => {
    if (found) return found as Float32Array
    throw new TypeError("A table's points come only from the table itself, so re-rank that")
  }

  /** @internal */
  constructor(source: Source) {
    this.#source = source
    const { table, target } = source.schema
    this.carries = target && `${table}.${target.name}`
    const lookUp = (_: Id, found?: unknown): Target => {
      this.#target()
      return found as Target
    }
    this.targets = Object.assign(lookUp, {
      column: this.carries,
      counts: (signal?: AbortSignal) => this.#counts(signal),
      mean: (signal?: AbortSignal) => this.#mean(signal),
    })
  }

  async nearestAll(
    queries: Points<Vector>,
    k: number,
    options: BatchOptions<Id> = {},
  ): Promise<Neighborhoods<Id>> {
    checkCount(k, 'k')
    return searchAll(this.#source, queries, k, Infinity, options)
  }

  /** Always exact. */
  async withinAll(
    queries: Points<Vector>,
    radius: number,
    options: BatchOptions<Id> = {},
  ): Promise<Neighborhoods<Id>> {
    checkDistance(radius, 'radius')
    return searchAll(this.#source, queries, Infinity, radius, options)
  }

  withPoints(): VectorTable<Target, Id> {
    return new VectorTable({ ...this.#source, carriesPoints: true })
  }

  /** Fetches `count` rows to test on. The seed and the ids alone decide which. */
  async holdOut(
    count: number,
    options: { readonly seed?: number; readonly signal?: AbortSignal } = {},
  ): Promise<HoldOut<Target, Id>> {
    checkCount(count, 'count')
    checkOptions(options, ['seed', 'signal'], 'holdOut')
    const { seed = 0, signal } = options
    checkSeed(seed)
    const source = this.#source
    const { table, id, vector } = source.schema
    const target = this.#target()
    // Ids first, so that no other row's vector is read, or sent by a shard.
    const drawn = await this.#read<{ id: string }>(
      (statement) => `SELECT t.${id.name}::text AS id ${examples(source, statement)}
        ORDER BY md5(${statement.bind(`${seed}:`)}::text || t.${id.name}::text) LIMIT ${statement.bind(count + 1)}::int`,
      signal,
    )
    if (drawn.length <= count)
      throw new RangeError(`${table} has ${drawn.length} examples, too few to hold out ${count}`)
    const ids = drawn.slice(0, count).map((row) => row.id)
    const rows = await this.#read<{ id: string; point: string; target: string }>(
      (
        statement,
      ) => `SELECT t.${id.name}::text AS id, t.${vector.name}::text AS point, t.${target.name}::text AS target
        ${examples(source, statement, ids)} ORDER BY t.${id.name}`,
      signal,
    )
    return {
      training: new VectorTable({ ...source, without: [...source.without, ...ids] }),
      test: {
        ids: rows.map((row) => readId(id, row.id) as Id),
        points: rows.map((row) => readVector(row.point)),
        targets: rows.map((row) => readTarget(target, row.target) as Target),
      },
    }
  }

  async #counts(signal?: AbortSignal): Promise<Map<Target, number>> {
    const target = this.#target()
    const rows = await this.#read<{ target: string; count: string }>(
      (
        statement,
      ) => `SELECT t.${target.name}::text AS target, count(*)::text AS count ${examples(this.#source, statement)}
        GROUP BY t.${target.name} ORDER BY t.${target.name} LIMIT ${MOST_CLASSES + 1}`,
      signal,
    )
    if (rows.length > MOST_CLASSES)
      throw new RangeError(
        `${target.name} has over ${MOST_CLASSES.toLocaleString('en')} different values, too many for labels`,
      )
    return new Map(rows.map((row) => [readTarget(target, row.target) as Target, Number(row.count)]))
  }

  async #mean(signal?: AbortSignal): Promise<number | number[] | undefined> {
    const target = this.#target()
    if (!isNumeric(target) && !/^(_|vector|halfvec)/.test(target.kind))
      throw new TypeError(`${target.name} is of the type ${target.kind}, which has no mean`)
    const values = isNumeric(target) ? `ARRAY[e.target::float8]` : `e.target::real[]`
    const rows = await this.#read<{ mean: string }>(
      (statement) => `SELECT avg(u.value)::text AS mean
        FROM (SELECT t.${target.name} AS target ${examples(this.#source, statement)}) e,
          unnest(${target.kind[0] === '_' ? 'e.target' : values}) WITH ORDINALITY u (value, place)
        GROUP BY u.place ORDER BY u.place`,
      signal,
    )
    const means = rows.map(({ mean }) => Number(mean))
    return isNumeric(target) || means.length === 0 ? means[0] : means
  }

  #target(): Column {
    const { table, target } = this.#source.schema
    if (target) return target
    throw new TypeError(
      `${table} was opened with no targets. Name their column in the option target.`,
    )
  }

  #read<Row>(write: (statement: Statement) => string, signal?: AbortSignal): Promise<Row[]> {
    const { database, schema } = this.#source
    const statement = new Statement()
    const text = write(statement)
    const rows = interruptibly(
      database,
      (connection) => statement.run<Row>(connection, text),
      signal,
    )
    return explained(`${schema.table} could not be read`, rows, signal)
  }
}
