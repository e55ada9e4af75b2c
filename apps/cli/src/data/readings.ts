// Says how each column was read.
import type { Column, Encoding, Omission } from '@nigh/datasets'
import { countMissing, MOST_CATEGORIES } from '@nigh/datasets/internal'
import { formatCount, formatNumber, formatTable } from '@nigh/kit'
import type { Recipe, Space } from './space.js'

export interface Reading {
  readonly name: string
  readonly kind: Column['kind'] | 'vector' | 'string' | 'target' | 'left out'
  readonly missing?: number
  readonly details: string
}

const REASONS: Readonly<Record<Omission['reason'], string>> = {
  ignored: 'not asked for',
  identifier: 'an identifier: it differs in every row',
  text: 'free text or names: most rows have their own',
  empty: 'it has no values',
}

const [MOST_LISTED, MOST_EXAMPLES] = [60, 3]

const DAY = 86_400_000

export const READING_HEAD = ['Column', 'Read as', 'Missing', 'Details']

/** In the file's order. A vector's coordinates are one entry. */
export function readingsOf(
  { table, features, strings }: Space,
  recipe: Recipe,
  target?: Reading,
): Reading[] {
  const encodings = new Map(
    'encoding' in recipe ? recipe.encoding.columns.map((each) => [each.name, each]) : [],
  )
  const all = new Map<string, Reading>()
  for (const { name, reason } of features.omitted)
    all.set(name, { name, kind: 'left out', details: REASONS[reason] })
  for (const column of features.columns) {
    const { name, kind } = column
    const own = encodings.get(name)
    all.set(
      name,
      own
        ? { name, kind, missing: countMissing(column), details: detailsOf(column, own) }
        : { name, kind: 'left out', details: 'not selected' },
    )
  }
  if (strings)
    all.set(strings.name, {
      name: strings.name,
      kind: 'string',
      details: 'compared as it is written',
    })
  if (target) all.set(target.name, target)

  const vectors = new Map<string, Reading[]>()
  const listed = table.columns.flatMap(({ name, vector }): (Reading | Reading[])[] => {
    const reading = all.get(name) as Reading
    if (vector === undefined || reading.kind !== 'number') return [reading]
    const isFirst = !vectors.has(vector)
    if (isFirst) vectors.set(vector, [])
    vectors.get(vector)?.push(reading)
    return isFirst ? [vectors.get(vector) as Reading[]] : []
  })
  return listed.map((entry) => {
    if (!Array.isArray(entry)) return entry
    const [first, last] = [entry[0], entry[entry.length - 1]]
    const own = encodings.get(first.name)
    const isScaled = own && 'spread' in own && (own.spread !== 1 || own.centre !== 0)
    const missing = entry.reduce((sum, each) => sum + (each.missing ?? 0), 0)
    const details = `${formatCount(entry.length)} numbers, ${isScaled ? 'each scaled' : 'not scaled'}`
    return { name: `${first.name} to ${last.name}`, kind: 'vector', missing, details }
  })
}

export function cellsOf({ name, kind, missing, details }: Reading): string[] {
  return [name, kind, missing ? formatCount(missing) : '', details]
}

/** A long list keeps every column that is not a plain number. */
export function formatReadings(readings: readonly Reading[]): string {
  const shown = readings
    .filter(({ kind }, i) => i < MOST_LISTED || kind !== 'number')
    .slice(0, 10 * MOST_LISTED)
  const rest = readings.length - shown.length
  const rows = shown.map((reading) =>
    cellsOf(reading).map((cell, i) => (i === 0 ? shorten(cell, 30) : cell)),
  )
  return formatTable(
    READING_HEAD,
    rest > 0 ? [...rows, [`and ${formatCount(rest)} more`, '', '', '']] : rows,
    [0, 1, 3],
  )
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text
}

export function listSome(values: readonly (string | number)[]): string {
  const shown = values.slice(0, MOST_EXAMPLES).map((value) => shorten(String(value), 16))
  return `${shown.join(', ')}${values.length > MOST_EXAMPLES ? ', …' : ''}`
}

function detailsOf(column: Column, own: Encoding['columns'][number]): string {
  const parts: (string | false)[] = []
  if ('categories' in own && 'categories' in column) {
    const count = column.categories.length
    parts.push(
      `${formatCount(count)}: ${listSome(own.categories)}`,
      count > MOST_CATEGORIES && `the rarest share one place`,
      column.isMerged && 'spellings merged',
    )
  } else if ('spread' in own) {
    const isDate = own.kind === 'date'
    const mean = isDate
      ? new Date(own.fill * DAY).toISOString().slice(0, 10)
      : formatNumber(own.fill)
    const unit =
      own.spread === 1 && own.centre === 0
        ? 'not scaled'
        : `in units of ${formatNumber(own.spread)}${isDate ? ' days' : ''}`
    parts.push(
      `mean ${mean}`,
      unit,
      own.order !== undefined && `${own.order === 'dmy' ? 'day' : 'month'} first`,
    )
  }
  return [...parts, own.weight !== 1 && `weight ${own.weight}`].filter(Boolean).join('; ')
}
