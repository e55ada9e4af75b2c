// The table of Wagner and Fischer, for any costs, a row at a time.
import type { Symbols } from './symbols.js'

/** The costs of turning `rows` symbols into `columns` others, by position. None is negative. */
export interface Table {
  readonly rows: number
  readonly columns: number
  deletion(row: number): number
  insertion(column: number): number
  /** 0 where the two symbols are the same. */
  substitution(row: number, column: number): number
}

export interface FixedCosts {
  readonly deletion: number
  readonly insertion: number
  readonly substitution: number
}

export const UNIT_COSTS: FixedCosts = { deletion: 1, insertion: 1, substitution: 1 }

export class FixedTable implements Table {
  readonly rows: number
  readonly columns: number
  private readonly from: Int32Array
  private readonly to: Int32Array

  constructor(
    from: Symbols,
    to: Symbols,
    private readonly costs: FixedCosts,
  ) {
    this.rows = from.length
    this.columns = to.length
    this.from = from.values
    this.to = to.values
  }

  deletion(): number {
    return this.costs.deletion
  }

  insertion(): number {
    return this.costs.insertion
  }

  substitution(row: number, column: number): number {
    return this.from[row] === this.to[column] ? 0 : this.costs.substitution
  }
}

export function leastCost(table: Table, limit: number): number {
  return lastRow(table, limit)[table.columns] ?? Infinity
}

/**
 * The least cost of turning all the rows into each number of columns. Each row is cut to the cells
 * that are within the limit, so a cost that is not may be too high, or missing.
 */
export function lastRow(table: Table, limit: number): number[] {
  const { rows, columns } = table
  const costs = [0]
  for (let j = 0; j < columns && costs[j] <= limit; j++) costs.push(costs[j] + table.insertion(j))
  let first = 0
  let last = costs.length - 1
  for (let i = 0; i < rows; i++) {
    const deletion = table.deletion(i)
    let diagonal = costs[first]
    let cost = diagonal + deletion
    let j = first
    for (costs[j] = cost; j < columns && (j <= last || cost <= limit); costs[++j] = cost) {
      const above = j < last ? costs[j + 1] : Infinity
      const replaced = diagonal + table.substitution(i, j)
      cost = Math.min(cost + table.insertion(j), above + deletion, replaced)
      diagonal = above
    }
    last = j
    while (first <= last && costs[first] > limit) first++
    if (first > last) return []
    while (costs[last] > limit) last--
  }
  costs.length = last + 1
  return costs
}
