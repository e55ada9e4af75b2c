// What a search is over, and what it is for.
import { ArrayTable, InputError, type Table } from '@nigh/datasets'
import { quote } from '@nigh/datasets/internal'
import { formatCount, printable } from '@nigh/kit'
import type { Points } from '@nigh/metric-space'
import type { Settings } from './flags.js'
import { type Measure, measureNamed } from './metrics.js'
import { queryOf } from './query.js'
import { formatReadings, readingsOf } from './readings.js'
import { bareVectors, everyRow, openTable, pointsOf, type Space, spaceOf, vet } from './space.js'

/** A file's points, and those of the queries if there are any. */
export interface Scene {
  readonly measure: Measure
  readonly points: Points<unknown>
  readonly queries?: Points<unknown>
}

/** Queries for a list are a list too. An array of one axis is one query, unless the vectors have one number. */
export async function openQueries(
  path: string,
  searched: Table,
  settings: Settings,
): Promise<Table> {
  const { isList, isNamed } = searched
  const expect = isNamed && !isList ? searched.columns.map(({ name }) => name) : []
  const table = await openTable(
    path,
    { ...settings, format: undefined },
    { expect, prefersLines: isList },
  )
  const width =
    searched instanceof ArrayTable ? searched.vectors.dimensions : searched.columns.length
  if (!(table instanceof ArrayTable) || table.vectors.dimensions > 1 || width === 1) return table
  return new ArrayTable(path, { shape: [1, table.length], values: table.vectors.values })
}

/** `asked` is the file of queries. */
export async function sceneOf(
  table: Table,
  asked: Table | undefined,
  settings: Settings,
): Promise<Scene> {
  return (await bareScene(table, asked, settings)) ?? encodedScene(table, asked, settings)
}

/** For a file of numbers, which may be too large to take apart into columns. */
async function bareScene(
  table: Table,
  asked: Table | undefined,
  settings: Settings,
): Promise<Scene | undefined> {
  const points = bareVectors(table, settings)
  if (!points) return undefined
  const measure = await measureNamed(settings.metric ?? 'euclidean')
  if (measure.takes === 'strings')
    throw new InputError(`${table.name}: holds numbers, and ${measure.name} is for strings`)
  vet(table, measure, points)
  const width = (points.at(0) as ArrayLike<number>).length
  console.error(
    `${table.name}: ${formatCount(points.length)} vectors of ${formatCount(width)} numbers, by ${measure.name} distance`,
  )
  const given = asked ?? (settings.query === undefined ? undefined : queryOf(settings.query, table))
  if (!given) return { measure, points }
  const bare = bareVectors(given, settings)
  if (bare && (bare.at(0) as ArrayLike<number>).length === width) {
    vet(given, measure, bare)
    return { measure, points, queries: bare }
  }
  const plain = { kind: 'number', weight: 1, fill: Number.NaN, centre: 0, spread: 1 } as const
  const columns = Array.from({ length: width }, (_, i) => ({ ...plain, name: String(i + 1) }))
  given.isNamed = false
  return {
    measure,
    points,
    queries: pointsOf(given, { encoding: { columns, width } }, measure, settings),
  }
}

async function encodedScene(
  table: Table,
  asked: Table | undefined,
  settings: Settings,
): Promise<Scene> {
  const { query } = settings
  const whole = await spaceOf(table, settings)
  const given = asked ?? (query === undefined || whole.strings ? undefined : queryOf(query, table))
  const unasked = given?.isNamed && !whole.strings ? columnsNotIn(given, whole) : []
  const space = unasked.length > 0 ? await spaceOf(table, settings, unasked) : whole
  const { measure, strings, features } = space
  const lost = features.omitted.find(
    ({ name, reason }) => reason !== 'ignored' && given?.isNamed && given.find(name),
  )
  if (lost && !asked && !strings)
    throw new InputError(
      `--query: ${quote(lost.name)} is not among the columns that rows are compared by. Ask for it alone, or use --categorical on it.`,
    )
  const rows = everyRow(table)
  const { recipe, points } = space.fit(rows)
  const subject = `${formatCount(rows.length)} ${strings ? 'strings' : 'rows'}`
  console.error(printable(`${table.name}: ${subject}, by ${measure.name} distance`))
  if (!table.isList) console.error(formatReadings(readingsOf(space, recipe)))
  const typed = query === undefined ? undefined : [query.trim().normalize()]
  return {
    measure,
    points: points(rows),
    queries: given ? pointsOf(given, recipe, measure, settings) : typed,
  }
}

/** Queries go by the columns that they have. But a vector has to be whole. */
function columnsNotIn(queries: Table, { table }: Space): string[] {
  const lacking = table.columns.filter(
    ({ name, vector }) => !queries.find(vector ? `${vector}[0]` : name),
  )
  if (lacking.length < table.columns.length) return lacking.map(({ name }) => name)
  throw new InputError(
    `${queries.name}: has none of the columns of ${table.name}, such as ${quote(lacking[0].name)}`,
  )
}
