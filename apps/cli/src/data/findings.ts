// What a search prints: a table for a few results at a terminal, and CSV otherwise.
import { ArrayTable, type Cells, type Table } from '@nigh/datasets'
import { formatNumber, formatTable } from '@nigh/kit'
import type { Neighborhoods, Pair } from '@nigh/metric-space'
import type { Settings } from './flags.js'
import { type Cell, csvOf, emit, jsonOf } from './output.js'
import { shorten } from './readings.js'
import { recordOf } from './records.js'

const [MOST_ROWS_IN_TABLE, MOST_COLUMNS_IN_TABLE, WIDEST_CELL] = [100, 10, 32]

/** `asked` is the file of queries, if there is one. `parts` have their neighbours, in order. */
export function printNeighbors(
  table: Table,
  asked: Table | undefined,
  parts: readonly Neighborhoods[],
  { json, query }: Settings,
): Promise<void> {
  function* rows(): Generator<[number, ReturnType<Neighborhoods['row']>]> {
    let position = 0
    for (const part of parts) for (const row of part) yield [position++, row]
  }
  if (json) {
    function* results(): Generator<object> {
      for (const [position, row] of rows()) {
        const neighbors = row.map(({ id, distance }) => ({ ...entryOf(table, id), distance }))
        yield { query: asked ? entryOf(asked, position) : query, neighbors }
      }
    }
    return emit(jsonOf({ results: [] }, results()))
  }
  const [own, theirs] = [shownOf(table), asked?.isList ? shownOf(asked) : []]
  const head = [
    ...(asked ? [`query ${asked.unit}`] : []),
    ...theirs.map(() => 'query'),
    'distance',
    table.unit,
    ...own.map(({ name }) => name),
  ]
  function* lines(): Generator<Cell[]> {
    for (const [position, row] of rows()) {
      const start = asked ? cellsOf(asked, theirs, position) : []
      for (const { id, distance } of row) yield [...start, distance, ...cellsOf(table, own, id)]
    }
  }
  return print(head, lines)
}

export function printPairs(
  table: Table,
  pairs: readonly Pair[],
  { json }: Settings,
): Promise<void> {
  function* entries(): Generator<object> {
    for (const { a, b, distance } of pairs)
      yield { a: entryOf(table, a), b: entryOf(table, b), distance }
  }
  if (json) return emit(jsonOf({ pairs: [] }, entries()))
  const own = shownOf(table)
  const names = [table.unit, ...own.map(({ name }) => name)]
  function* lines(): Generator<Cell[]> {
    for (const { a, b, distance } of pairs)
      yield [distance, ...cellsOf(table, own, a), ...cellsOf(table, own, b)]
  }
  return print(['distance', ...names, ...names.map((name) => `other ${name}`)], lines)
}

async function print(head: string[], lines: () => Iterable<Cell[]>): Promise<void> {
  const first: Cell[][] = []
  for (const line of lines()) if (first.push(line) > MOST_ROWS_IN_TABLE) break
  if (first.length === 0) console.error('Nothing is that near.')
  if (
    !process.stdout.isTTY ||
    first.length > MOST_ROWS_IN_TABLE ||
    head.length > MOST_COLUMNS_IN_TABLE + 2
  )
    return emit(csvOf(head, lines()))
  const at = head.indexOf('distance')
  const rows = first.map((line) =>
    line.map((cell, i) =>
      i === at ? formatNumber(cell as number) : shorten(String(cell), WIDEST_CELL),
    ),
  )
  const textual = [...head.keys()].filter((i) => rows.some((row) => /\p{L}/u.test(row[i])))
  if (rows.length > 0) console.log(formatTable(head, rows, textual))
}

/** A vector's coordinates would drown the rest. */
function shownOf(table: Table): readonly Cells[] {
  return table instanceof ArrayTable
    ? []
    : table.columns.filter(({ vector }) => vector === undefined)
}

function cellsOf(table: Table, columns: readonly Cells[], row: number): Cell[] {
  return [table.numberOf(row), ...columns.map((cells) => cells.text(row))]
}

/** `id` counts the rows from 0, as the library does. */
function entryOf(table: Table, id: number): object {
  const place = { id, [table.unit === 'line' ? 'line' : 'number']: table.numberOf(id) }
  if (table instanceof ArrayTable) return place
  return { ...place, item: table.isList ? table.columns[0].text(id) : recordOf(table, id, false) }
}
