// For whatever takes a searcher's batches in parts, or reads their rows.
import { isIterable } from './checks.js'
import type {
  BatchOptions,
  FlatRow,
  Neighbor,
  Neighborhoods,
  Points,
  RowVisitor,
} from './search.js'
import { show } from './show.js'

export function visitRows<Id>(found: Neighborhoods<Id>, visitor: RowVisitor<Id>): void {
  if (typeof found?.row !== 'function')
    throw new TypeError('A searcher must give its rows as an object with length and row(i)')
  if (found.visit) found.visit(visitor)
  else for (let query = 0; query < found.length; query++) visitor(flatten(found.row(query)), query)
}

/** A filter may be an iterator, which the first batch would use up. */
export function repeatable<Id>(options: BatchOptions<Id>): BatchOptions<Id> {
  const { filter } = options
  return isIterable(filter) ? { ...options, filter: [...filter] } : options
}

export function flatten<Id>(neighbors: readonly Neighbor<Id>[]): FlatRow<Id> {
  const ids = neighbors.map(({ id }) => id)
  const distances = neighbors.map(({ distance }) => distance)
  const targets =
    neighbors[0]?.target === undefined ? undefined : neighbors.map(({ target }) => target)
  return { ids, distances, targets, from: 0, to: ids.length }
}

export function rowsOf<Id>(rows: readonly Neighbor<Id>[][]): Neighborhoods<Id> {
  return {
    length: rows.length,
    row(query) {
      if (Number.isInteger(query) && rows[query]) return rows[query]
      throw new RangeError(`There is no row ${show(query)} among ${rows.length}`)
    },
    [Symbol.iterator]: () => rows.values(),
  }
}

export function slice<T>(points: Points<T>, from: number, to: number): Points<T> {
  const sliced = (points as Partial<T[]>).slice?.(from, to)
  return sliced ?? { length: to - from, at: (position) => points.at(from + position) }
}
