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
export function classifier<T>(
  index: Index<T>,
  labels?: readonly [],
  options?: ClassifierOptions,
): Classifier<T, unknown>
export function classifier<T, Label>(
  index: Index<T>,
  labels: Targets<Label>,
  options?: ClassifierOptions,
): Classifier<T, Label>
export function classifier<T, Label>(
  index: Index<T>,
  labels: Targets<Label> = [],
  options: ClassifierOptions = {},
): Classifier<T, Label> {
  if (typeof index?.nearest !== 'function') {
    throw new TypeError('A classifier takes an index, such as createIndex(distance, points)')
  }
  const { k, ties } = readOptions(options)
  const table = new TargetTable(labels, index.nextId, 'label')
  const labelsOf = (neighbors: Neighbor[]): Label[] => neighbors.map(({ id }) => table.get(id))

  async function predictAll(queries: Points<T>, options?: BatchOptions): Promise<Label[]> {
    return Array.from(await index.nearestAll(queries, k, withoutK(options)), (neighbors, row) => {
      if (neighbors.length > 0) return vote(labelsOf(neighbors), ties)
      throw new RangeError(`Query row ${row} has no example to take a label from`)
    })
  }

  return {
    predict: (query, options) => vote(labelsOf(index.nearest(query, k, withoutK(options))), ties),

    probabilities(query, options) {
      const voters = labelsOf(index.nearest(query, k, withoutK(options)))
      return new Map(tally(voters, ties).map(([label, votes]) => [label, votes / voters.length]))
    },

    predictAll: (queries, options) => table.holdDuring(predictAll(queries, options)),

    add(...example) {
      if (example.length < 2) throw new TypeError('add takes a point and its label')
      const [point, label] = example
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

function readOptions(options: ClassifierOptions): Required<ClassifierOptions> {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError('options must be an object such as { k: 3 }')
  }
  const { k = 5, ties = 'nearest', ...others } = options
  const [unknown] = Object.keys(others)
  if (unknown) throw new TypeError(`A classifier has the options k and ties, but not ${unknown}`)
  if (!Number.isInteger(k) || k < 1) {
    const given = typeof k === 'number' ? k : `a value of type ${typeof k}`
    throw new RangeError(`k must be a whole number of at least 1, not ${given}`)
  }
  checkTies(ties)
  return { k, ties }
}

/** A search would ignore `k` among its options, and so give an answer that was not asked for. */
function withoutK<Options>(options: Options): Options {
  if ('k' in Object(options))
    throw new TypeError('k is an option of the classifier, not of a prediction')
  return options
}
