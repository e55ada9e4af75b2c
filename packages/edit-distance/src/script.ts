// The edits themselves, by Hirschberg's method: in memory proportional to the lengths.
import { areSame, type Costs, settle, tableOf } from './costs.js'
import { checkPair, type Sequence, STRINGS, TOKENS, type Tokens } from './sequence.js'
import { lastRow, type Table } from './table.js'

/** `from` and `to` are positions in the two sequences, in code points or tokens. */
export type Edit<Token = string> = { readonly from: number; readonly to: number } & (
  | { readonly kind: 'delete'; readonly removed: Token }
  | { readonly kind: 'insert'; readonly added: Token }
  | { readonly kind: 'substitute'; readonly removed: Token; readonly added: Token }
)

/** The cheapest insertions, deletions and substitutions that turn `a` into `b`, from left to right. */
export function editScript(a: string, b: string, costs?: Costs): Edit[]
export function editScript<Token>(
  a: Tokens<Token>,
  b: Tokens<Token>,
  costs?: Costs<Token>,
): Edit<Token>[]
export function editScript(a: Sequence, b: Sequence, costs: Costs<never> = {}): Edit<unknown>[] {
  checkPair<Sequence>(typeof a === 'object' ? TOKENS : STRINGS, a, b)
  const [source, target] = [a, b].map((sequence) => Array.from(sequence as Tokens))
  const table = tableOf(source, target, settle(costs as Costs<unknown>, 'editScript'))
  const edits: Edit<unknown>[] = []
  let [from, to] = [0, 0]

  function skipTo(row: number, column: number): void {
    for (; from < row; from++) edits.push({ kind: 'delete', from, to, removed: source[from] })
    for (; to < column; to++) edits.push({ kind: 'insert', from, to, added: target[to] })
  }

  for (const [row, column] of pairings(table, 0, table.rows, 0, table.columns)) {
    skipTo(row, column)
    const [removed, added] = [source[from], target[to]]
    if (!areSame(removed, added)) edits.push({ kind: 'substitute', from, to, removed, added })
    from++
    to++
  }
  skipTo(table.rows, table.columns)
  return edits
}

/** The rows and columns that the cheapest path through a part of the table pairs off, in order. */
function* pairings(
  table: Table,
  top: number,
  bottom: number,
  start: number,
  end: number,
): Generator<[number, number]> {
  const columns = end - start
  if (top === bottom || columns === 0) return
  if (bottom - top === 1) {
    // Pairing the row with a column saves deleting the one and inserting the other.
    const extra = (i: number): number =>
      table.substitution(top, start + i) - table.insertion(start + i)
    const best = cheapest(columns, extra)
    if (!(extra(best) > table.deletion(top))) yield [top, start + best]
    return
  }
  const middle = (top + bottom) >> 1
  const before = lastRow(partOf(table, top, start, middle - top, columns, 1), Infinity)
  const after = lastRow(partOf(table, bottom - 1, end - 1, bottom - middle, columns, -1), Infinity)
  const crossing = start + cheapest(columns + 1, (i) => before[i] + after[columns - i])
  yield* pairings(table, top, middle, start, crossing)
  yield* pairings(table, middle, bottom, crossing, end)
}

/** A part of a table, read forwards or backwards from one of its corners. */
function partOf(
  table: Table,
  row: number,
  column: number,
  rows: number,
  columns: number,
  step: 1 | -1,
): Table {
  return {
    rows,
    columns,
    deletion: (i) => table.deletion(row + step * i),
    insertion: (j) => table.insertion(column + step * j),
    substitution: (i, j) => table.substitution(row + step * i, column + step * j),
  }
}

function cheapest(count: number, costOf: (position: number) => number): number {
  let [best, least] = [0, Infinity]
  for (let position = 0; position < count; position++) {
    const cost = costOf(position)
    if (cost < least) [best, least] = [position, cost]
  }
  return best
}
