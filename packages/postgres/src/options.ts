import { checkCount, checkOptions, type Distance, show } from '@nigh/metric-space'
import type { Columns } from './schema.js'
import type { Vector } from './values.js'

export interface TableOptions extends Columns {
  /** Keeps to the rows in which each of these columns has this value. */
  readonly where?: Readonly<Record<string, string | number | bigint | boolean>>
  /** Lets `nearestAll` use the table's HNSW or IVFFlat index, and so miss neighbours. */
  readonly approximate?: boolean | Effort
  /** The most statements that one batch has under way: 4 by default. */
  readonly concurrency?: number
}

export interface Effort {
  /** `hnsw.ef_search`: the server's own by default, and at least k. */
  readonly ef?: number
  /** `ivfflat.probes` */
  readonly probes?: number
}

export const COLUMNS = ['table', 'id', 'vector', 'target']

/** pgvector refuses a larger `hnsw.ef_search`. */
export const MOST_EF = 1000

export function checkTableOptions(options: TableOptions): void {
  checkOptions(options, [...COLUMNS, 'where', 'approximate', 'concurrency'], 'pgvector')
  const { approximate = false, concurrency = 1, where = {} } = options
  checkCount(concurrency, 'concurrency')
  if (typeof where !== 'object' || where === null || Symbol.iterator in where)
    throw new TypeError(`where must be an object such as { tenant: 7 }, not ${show(where)}`)
  if (typeof approximate === 'boolean') return
  checkOptions(approximate, ['ef', 'probes'], 'approximate')
  const { ef = 1, probes = 1 } = approximate
  checkCount(ef, 'ef')
  checkCount(probes, 'probes')
  if (ef > MOST_EF) throw new RangeError(`ef must be at most ${MOST_EF}, not ${ef}`)
}

export type Operator = '<->' | '<+>' | '<=>'

const OPERATORS = new Map<string, Operator>([
  ['euclidean', '<->'],
  ['manhattan', '<+>'],
  ['cosine', '<=>'],
])

export function operatorFor(distance: Distance<Vector>): Operator {
  if (typeof distance !== 'function')
    throw new TypeError(
      'pgvector() takes a database, a distance such as euclidean, and then { table }',
    )
  // A function of the user's own may have one of these names, but has no kernel.
  const operator = distance.kernel && !distance.kernel.plain && OPERATORS.get(distance.name)
  if (operator) return operator
  throw new TypeError(
    `pgvector measures by euclidean, manhattan or cosine from @nigh/vector, and not by this ${distance.name}. Open the table with one of those, and put rerank(table, distance, table.points) from @nigh/indexes on top.`,
  )
}
