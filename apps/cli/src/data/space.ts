// Turns a table's rows into the points of a distance.
import {
  ArrayTable,
  type Cells,
  type Column,
  type Encoding,
  encode,
  type Features,
  fitEncoding,
  InputError,
  type Omission,
  type ReadOptions,
  readFeatures,
  readTable,
  type Table,
} from '@nigh/datasets'
import { isIdentifierName, matchColumns, placesOf, quote } from '@nigh/datasets/internal'
import { formatCount, withProgressBar } from '@nigh/kit'
import type { Points } from '@nigh/metric-space'
import { matrix } from '@nigh/vector'
import { namesIn, type Settings } from './flags.js'
import { builtInMeasure, type Measure, measureNamed } from './metrics.js'
import { warn } from './output.js'

/** How rows become points, as plain data: by an encoding, or as the strings in one column. */
export type Recipe = { readonly encoding: Encoding } | { readonly text: string }

export interface Space {
  readonly table: Table
  readonly measure: Measure
  readonly features: Features
  /** The column of strings, if that is what the points are. */
  readonly strings?: Cells
  /** Learns from these rows, and from only some of the features if they are given. */
  fit(rows: readonly number[], columns?: readonly Column[]): Fitted
}

export interface Fitted {
  readonly recipe: Recipe
  points(rows: readonly number[]): Points<unknown>
}

export async function openTable(
  path: string,
  settings: Settings,
  hints: Pick<ReadOptions, 'expect' | 'verbatim' | 'prefersLines'>,
): Promise<Table> {
  const { format, separator, header } = settings
  const table = await withProgressBar('Reading', (onProgress) =>
    readTable(path, { format, separator, header, ...hints, onProgress }),
  )
  for (const note of table.notes) warn(`${path}: ${note}`)
  return table
}

/** `others` are columns to leave out besides those that the user names. */
export async function spaceOf(
  table: Table,
  settings: Settings,
  others: readonly string[] = [],
): Promise<Space> {
  const [ignore, categorical, numeric] = [
    settings.ignore,
    settings.categorical,
    settings.numeric,
  ].map((lists) => namesIn(table, lists))
  const left = new Set([...others, ...ignore].flatMap((name) => table.select(name)))
  const [only, another] = table.columns.filter((cells) => !left.has(cells))
  const given = settings.metric === undefined ? undefined : await measureNamed(settings.metric)
  const [mustBeStrings, mayBeStrings] = [
    given?.takes === 'strings',
    !given || given.takes === 'any',
  ]
  if (only && !another && (mustBeStrings || (mayBeStrings && table.isList)))
    return stringSpace(table, only, [], given)

  const features = readFeatures(table, {
    ...settings,
    ignore: [...others, ...ignore],
    categorical,
    numeric,
  })
  const { columns, omitted } = features
  // To search one column of words as categories would find only copies.
  const isWordList =
    !another && !settings.target && columns[0]?.kind === 'category' && categorical.length === 0
  if (mustBeStrings || (mayBeStrings && (columns.length === 0 || isWordList))) {
    const wordy = wordyColumns(table, features)
    if (wordy.length === 1) return stringSpace(table, wordy[0], omitted, given)
    if (mustBeStrings || wordy.length > 1) {
      const found = wordy.length > 0 ? wordy.map(({ name }) => quote(name)).join(' and ') : 'none'
      throw new InputError(
        `${table.name}: a distance between strings needs one column of text, and it has ${found}. Use --ignore on the others.`,
      )
    }
  }
  if (columns.length === 0)
    throw new InputError(`${table.name}: no column is left to measure distances by`)

  const measure = given ?? builtInMeasure('euclidean')
  // Bare numbers with a target among them are a table, and not one vector.
  const isTable = settings.target !== undefined && !table.isNamed
  const scale =
    settings.scale ?? (measure.takes === 'raw' ? 'none' : isTable ? 'standard' : undefined)
  const ordered = measure.name === 'haversine' ? latitudeFirst(columns) : columns
  const weights = (settings.weight ?? []).flatMap(([name, weight]) =>
    table.select(name).map((cells) => [cells.name, weight] as const),
  )
  function fit(rows: readonly number[], chosen = ordered): Fitted {
    const dropped = new Set(
      columns
        .filter((column) => chosen !== ordered && !chosen.includes(column))
        .map(({ name }) => name),
    )
    const own = new Map(weights.filter(([name]) => !dropped.has(name)))
    const encoding = fitEncoding({ ...features, columns: chosen }, { rows, scale, weights: own })
    return {
      recipe: { encoding },
      points: (some) => vectorsOf(table, measure, encoding, chosen, some),
    }
  }
  return { table, measure, features, fit }
}

/** A file of numbers as it stands, with no copy, where no option asks for more. */
export function bareVectors(table: Table, settings: Settings): Points<unknown> | undefined {
  const { ignore, weight, categorical, missing, scale = 'none' } = settings
  if (
    !(table instanceof ArrayTable) ||
    ignore ||
    weight ||
    categorical ||
    missing ||
    scale !== 'none'
  )
    return undefined
  const { values, dimensions } = table.vectors
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) return undefined
  return matrix(values, dimensions)
}

/** The points of another table's rows. */
export function pointsOf(
  table: Table,
  recipe: Recipe,
  measure: Measure,
  settings: Settings,
): Points<unknown> {
  const rows = everyRow(table)
  if ('text' in recipe)
    return stringsOf(
      table.columns.length === 1 ? table.columns[0] : table.select(recipe.text)[0],
      rows,
    )
  const { encoding } = recipe
  const columns = matchColumns(encoding, table, settings)
  for (const [i, own] of encoding.columns.entries()) {
    const column = columns[i]
    if (!('categories' in own && 'codes' in column)) continue
    const places = placesOf(own, column)
    const unknown = column.codes.filter((code) => places[code] < 0)
    if (unknown.length === 0) continue
    const example = quote(column.categories[unknown[0]])
    warn(
      `${table.name}: in ${formatCount(unknown.length)} of the rows, ${quote(own.name)} is a category such as ${example} that was unseen or rare before. It counts as equally far from all the others.`,
    )
  }
  return vectorsOf(table, measure, encoding, columns, rows)
}

export function everyRow({ length }: Table): number[] {
  return Array.from({ length }, (_, row) => row)
}

/** Some distances refuse some points, and only here is the row's place known. */
export function vet(
  table: Table,
  { distance, takes }: Measure,
  points: Points<unknown>,
  rows?: readonly number[],
): void {
  for (let i = 0; takes === 'raw' && i < points.length; i++) {
    try {
      distance(points.at(i), points.at(i))
    } catch (cause) {
      const fault = (cause as Error).message
        .replace(/^The (first \w+|query)/, 'its vector')
        .replace(/\s*\S*toDistribution.*/, '')
      throw new InputError(
        `${table.name}, ${table.unit} ${table.numberOf(rows?.[i] ?? i)}: ${distance.name} cannot measure it: ${fault}`,
        { cause },
      )
    }
  }
}

function vectorsOf(
  table: Table,
  measure: Measure,
  encoding: Encoding,
  columns: readonly Column[],
  rows: readonly number[],
): Points<unknown> {
  const { values, dimensions } = encode(encoding, columns, rows)
  const points = matrix(values, dimensions)
  vet(table, measure, points, rows)
  return points
}

function latitudeFirst(columns: readonly Column[]): readonly Column[] {
  const isReversed = /lo?ng?|^x$/i.test(columns[0].name) && /lat|^y$/i.test(columns[1]?.name ?? '')
  return isReversed ? columns.toReversed() : columns
}

/** `known` says why some of the other columns are of no use. */
function stringSpace(
  table: Table,
  strings: Cells,
  known: readonly Omission[],
  measure = builtInMeasure('levenshtein'),
): Space {
  const omitted = table.columns
    .filter((cells) => cells !== strings)
    .map(
      ({ name }): Omission =>
        known.find((each) => each.name === name) ?? { name, reason: 'ignored' },
    )
  const features = { columns: [], omitted, width: table.columns.length }
  const fitted = {
    recipe: { text: strings.name },
    points: (rows: readonly number[]) => stringsOf(strings, rows),
  }
  return { table, measure, features, strings, fit: () => fitted }
}

/** Composed, so that the two ways to write "ñ" are one. */
function stringsOf(cells: Cells, rows: readonly number[]): string[] {
  return rows.map((row) => cells.text(row).normalize())
}

/** The columns of words, less those that only name their rows if there are others. */
function wordyColumns(table: Table, { columns, omitted }: Features): Cells[] {
  const names = [
    ...omitted.filter(({ reason }) => reason === 'text' || reason === 'identifier'),
    ...columns.filter(({ kind }) => kind === 'category'),
  ]
  const wordy = names
    .map(({ name }) => table.select(name)[0])
    .filter(({ texts }) => texts.some((text) => /\p{L}/u.test(text)))
  const unnamed = wordy.filter(({ name }) => !isIdentifierName(name))
  return unnamed.length > 0 ? unnamed : wordy
}
