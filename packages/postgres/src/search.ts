// Answers a batch: cuts it into statements, and asks again wherever an answer came back short.
import {
  type BatchOptions,
  checkBatchOptions,
  checkPoints,
  checkSearchOptions,
  type Neighbor,
  type Neighborhoods,
  type Points,
  rowsOf,
} from '@nigh/metric-space'
import { abortable } from '@nigh/runtime'
import { type Found, type Question, select } from './select.js'
import type { Source } from './source.js'
import {
  checkVector,
  isZero,
  readId,
  readTarget,
  readVector,
  type Vector,
  writeValue,
  writeVector,
} from './values.js'

/** The most rows for one query, and about the most for one statement. */
const MOST_ROWS = 1 << 18
const MOST_VALUES = 1 << 20

/** A statement that lasts this long hides its round trip, and still lets progress show. */
const STATEMENT_MILLISECONDS = 500
const FIRST_QUERIES = 8

interface Request {
  /** Infinity for all. */
  readonly k: number
  readonly radius: number
  readonly only?: readonly string[]
  readonly accepts?: (id: unknown) => boolean
  readonly signal?: AbortSignal
}

export async function searchAll<Id>(
  source: Source,
  given: Points<Vector>,
  k: number,
  radius: number,
  options: BatchOptions<Id>,
): Promise<Neighborhoods<Id>> {
  checkSearchOptions(options)
  checkBatchOptions(options)
  const { filter, maxDistance = Infinity, signal, onProgress, threads = Infinity } = options
  const { id, vector } = source.schema
  checkPoints(given, 'queries')
  const queries = Array.from({ length: given.length }, (_, i) => {
    checkVector(given.at(i) as Vector, vector, `Query row ${i}`)
    return new Float32Array(given.at(i) as Vector)
  })
  const request: Request = {
    k,
    radius: Math.min(radius, maxDistance),
    only:
      typeof filter === 'object'
        ? Array.from(filter, (each) => writeValue(id, each, 'An id in filter'))
        : undefined,
    accepts: typeof filter === 'function' ? (filter as Request['accepts']) : undefined,
    signal,
  }

  const total = queries.length
  const lanes = Math.min(source.concurrency, threads)
  const mostAtOnce = MOST_VALUES / (queries[0]?.length ?? 1)
  const rows = new Array<Neighbor<Id>[]>(total)
  let [next, done] = [0, 0]
  async function lane(): Promise<void> {
    let size = k < Infinity ? Math.min(FIRST_QUERIES, MOST_ROWS / k) : 1
    while (next < total) {
      const [from, start] = [next, performance.now()]
      // Shares shrink near the end, so that the lanes finish together.
      next += Math.ceil(Math.min(size, mostAtOnce, (total - from) / lanes))
      const found = await answer(source, queries.slice(from, next), from, request)
      signal?.throwIfAborted()
      if (next === Infinity) return
      let held = 1
      for (const [i, row] of found.entries()) {
        rows[from + i] = row.map((each) => neighborOf(source, each) as Neighbor<Id>)
        held += row.length
      }
      done += found.length
      onProgress?.(done, total)
      size =
        found.length *
        Math.min(8, STATEMENT_MILLISECONDS / (performance.now() - start), MOST_ROWS / held)
    }
  }
  try {
    await abortable(Promise.all(Array.from({ length: lanes }, lane)), signal)
  } finally {
    // After a failure, this stops the other lanes.
    next = Infinity
  }
  return rowsOf(rows)
}

/** `first` is the place of these queries in their batch. */
async function answer(
  source: Source,
  queries: readonly Vector[],
  first: number,
  request: Request,
): Promise<Found[][]> {
  const { k, radius, only, accepts, signal } = request
  const rows = new Array<Found[]>(queries.length)

  /** Returns the queries whose answers may be short. */
  async function ask(places: number[], way: Question['way'], limit: number): Promise<number[]> {
    if (places.length === 0) return []
    const texts = places.map((place) => writeVector(queries[place]))
    // A radius in the statement would hide whether a limit, or an index, had cut the answer short.
    const found = await select(
      source,
      { queries: texts, limit, only, way, radius: k < Infinity ? Infinity : radius },
      signal,
    )
    return places.filter((place, i) => {
      const near = found[i].filter(({ distance }) => distance <= radius)
      const passed = accepts ? near.filter(({ id }) => accepts(readId(source.schema.id, id))) : near
      rows[place] = passed.slice(0, k)
      if (rows[place].at(-1)?.distance === Infinity)
        throw new RangeError(
          `Query row ${first + place} is too far from the id ${rows[place].at(-1)?.id} for pgvector's float32`,
        )
      const sawAll = near.length < found[i].length || (way !== 'indexed' && near.length < limit)
      return passed.length < k && !sawAll
    })
  }

  async function askExactly(places: number[], way: Question['way']): Promise<void> {
    let limit = Math.min(accepts ? 4 * k : k, MOST_ROWS + 1)
    for (let open = places; open.length > 0; limit = Math.min(8 * limit, MOST_ROWS + 1)) {
      const [short, step] = [
        [] as number[],
        k < Infinity ? Math.ceil(MOST_ROWS / limit) : open.length,
      ]
      for (let from = 0; from < open.length; from += step)
        short.push(...(await ask(open.slice(from, from + step), way, limit)))
      if (short.length > 0 && limit > MOST_ROWS)
        throw new RangeError(tooMany(first + short[0], request))
      open = short
    }
  }

  const places = [...queries.keys()]
  const lacksDirection = (place: number): boolean =>
    source.operator === '<=>' && isZero(queries[place])
  const usual = places.filter((place) => !lacksDirection(place))
  const mayUseIndex = source.effort && k <= MOST_ROWS
  await askExactly(mayUseIndex ? await ask(usual, 'indexed', accepts ? 4 * k : k) : usual, 'exact')
  await askExactly(places.filter(lacksDirection), 'zero')
  return rows
}

function tooMany(query: number, { accepts }: Request): string {
  const advice = accepts
    ? 'The database cannot run a function, so filter by ids or by the option where.'
    : 'Give a smaller k or radius.'
  return `Query row ${query} needs more than ${MOST_ROWS.toLocaleString('en')} rows. ${advice}`
}

function neighborOf({ schema }: Source, { id, distance, target, point }: Found): Neighbor<unknown> {
  return {
    id: readId(schema.id, id),
    distance: Number(distance),
    ...(schema.target && { target: readTarget(schema.target, target as string) }),
    ...(point && { point: readVector(point) }),
  }
}
