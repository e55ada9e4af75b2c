import type { BatchOptions, Index, Neighbor, Points, SearchOptions } from '@nigh/metric-space'
import { type Targets, TargetTable } from './targets.js'
import { checkTies, type Ties, tally, vote } from './vote.js'

export interface ClassifierOptions {
  /** The number of neighbours that vote: 5 by default, and all of them while there are fewer. */
  readonly k?: number
  /** `nearest` by default. */
  readonly ties?: Ties
}

export interface Classifier<T, Label> {
  /** Throws if no example qualifies. */
  predict(query: T, options?: SearchOptions): Label
  /** The share of the vote for each class that got any, the prediction first. */
  probabilities(query: T, options?: SearchOptions): Map<Label, number>
  predictAll(queries: Points<T>, options?: BatchOptions): Promise<Label[]>
  /** Adds an example, of a known class or a new one, to the index too. Returns its id. */
  add(point: T, label: Label): number
  /** Returns whether there was such an example. */
  remove(id: number): boolean
}

/** Labels a query by a vote of its nearest examples. Labels are told apart as a Map's keys are. */
export function classifier<T, Label>(
  index: Index<T>,
  labels: Targets<Label> = [],
  { k = 5, ties = 'nearest' }: ClassifierOptions = {},
): Classifier<T, Label> {
  if (typeof index?.nearest !== 'function') {
    throw new TypeError('A classifier takes an index, such as createIndex(distance, points)')
  }
  if (!Number.isInteger(k) || k < 1) {
    throw new RangeError(`k must be a whole number of at least 1, not ${k}`)
  }
  checkTies(ties)
  const table = new TargetTable(labels, index.nextId, 'label')
  const labelsOf = (neighbors: Neighbor[]): Label[] => neighbors.map(({ id }) => table.get(id))

  return {
    predict: (query, options) => vote(labelsOf(index.nearest(query, k, options)), ties),

    probabilities(query, options) {
      const voters = labelsOf(index.nearest(query, k, options))
      return new Map(tally(voters, ties).map(([label, votes]) => [label, votes / voters.length]))
    },

    predictAll: (queries, options) =>
      table.holdDuring(async () =>
        Array.from(await index.nearestAll(queries, k, options), (neighbors, row) => {
          if (neighbors.length > 0) return vote(labelsOf(neighbors), ties)
          throw new RangeError(`Query row ${row} has no example to take a label from`)
        }),
      ),

    add(point, label) {
      const id = index.add(point)
      table.set(id, label)
      return id
    },

    remove(id) {
      const removed = index.remove(id)
      if (removed) table.delete(id)
      return removed
    },
  }
}
