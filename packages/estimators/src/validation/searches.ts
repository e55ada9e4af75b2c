// Finds each tested example's neighbours outside its fold, in as few searches as the source allows.
import {
  type BatchOptions,
  type FlatRow,
  type Index,
  type Points,
  type RowVisitor,
  type Searcher,
  visitRows,
} from '@nigh/metric-space'
import { range } from '../counts.js'
import { MOST_HELD, type Reach, searchEach, withProgress } from '../reach.js'
import { type Folds, trainingPart } from './folds.js'
import type { Build, Examples, Source } from './source.js'

export type RunOptions = Pick<BatchOptions, 'signal' | 'onProgress' | 'threads'>

/** A search of some examples. The visitor is told their positions, not their ids. */
export interface Inquiry<T, Target, Id> {
  readonly source: Source<T, Target, Id>
  readonly examples: Examples<T, Id>
  readonly targets: readonly Target[]
  readonly reach: Reach
  readonly visitor: RowVisitor
  readonly options: RunOptions
}

/** Searches all the examples for points from elsewhere. */
export async function searchTests<T, Target, Id>(
  inquiry: Inquiry<T, Target, Id>,
  queries: Points<T>,
): Promise<void> {
  const { source, examples, reach, visitor, options } = inquiry
  if (typeof source !== 'function')
    return searchEach(source, queries, reach, relay(visitor, examples.positionOf), options)
  const searcher = await fit(source, inquiry, range(examples.ids.length))
  return searchEach(searcher, queries, reach, visitor, options)
}

export function searchFolds<T, Target, Id>(
  inquiry: Inquiry<T, Target, Id>,
  folds: Folds,
): Promise<void> {
  const { source, examples, reach } = inquiry
  if (typeof source === 'function') return searchRefitted(source, inquiry, folds)
  const count = examples.ids.length
  if (examples.index && folds.tested.length === count && count * reach.k <= 2 * MOST_HELD)
    return searchSelf(examples.index, inquiry, folds)
  const largest = folds.members.reduce((most, { length }) => Math.max(most, length), 0)
  // A filter costs a step for every example in every fold, and a spare neighbour about 16 steps.
  return reach.k === Infinity || 16 * largest <= folds.members.length
    ? searchWithSpares(source, inquiry, folds, largest)
    : searchFiltered(source, inquiry, folds)
}

async function searchSelf<T, Target, Id>(
  index: Index<T>,
  { examples, reach, visitor, options }: Inquiry<T, Target, Id>,
  folds: Folds,
): Promise<void> {
  const positionOf = examples.positionOf as (id: unknown) => number
  const alone = folds.members.length === index.size
  const groups = alone ? undefined : (id: number): number => folds.of[positionOf(id)]
  const found = await index.nearestOthers(reach.k, {
    ...options,
    maxDistance: reach.radius,
    groups,
  })
  visitRows(found, relay(visitor, positionOf))
}

/** Asks for enough neighbours that k are left when those of the same fold are dropped. */
function searchWithSpares<T, Target, Id>(
  searcher: Searcher<T, Id>,
  { examples, reach, visitor, options }: Inquiry<T, Target, Id>,
  { of, tested }: Folds,
  spares: number,
): Promise<void> {
  const visit = relay(visitor, examples.positionOf, tested, (a, b) => of[a] !== of[b])
  const wider = { ...reach, k: reach.k + spares }
  return searchEach(searcher, tested.map(examples.pointAt), wider, visit, options, (i) => tested[i])
}

async function searchFiltered<T, Target, Id>(
  searcher: Searcher<T, Id>,
  { examples, reach, visitor, options }: Inquiry<T, Target, Id>,
  folds: Folds,
): Promise<void> {
  const frozen = searcher.snapshot?.() ?? searcher
  const queries = folds.members.map((members) => members.map(examples.pointAt))
  await eachFold(folds, options, (members, fold, batch) => {
    const filter = trainingPart(folds, fold).map((example) => examples.ids[example])
    const visit = relay(visitor, examples.positionOf, members, (_, neighbor) => {
      if (folds.of[neighbor] !== fold) return true
      throw new Error('The searcher ignored its filter, and found a point that was held out')
    })
    return searchEach(frozen, queries[fold], reach, visit, { ...batch, filter }, (i) => members[i])
  })
}

function searchRefitted<T, Target, Id>(
  build: Build<T, Target>,
  inquiry: Inquiry<T, Target, Id>,
  folds: Folds,
): Promise<void> {
  const { examples, reach, visitor, options } = inquiry
  return eachFold(folds, options, async (members, fold, batch) => {
    const training = trainingPart(folds, fold)
    const searcher = await fit(build, inquiry, training).catch((error) => {
      if (error instanceof Error && error !== options.signal?.reason)
        error.message += ` (in the training part of fold ${fold})`
      throw error
    })
    const visit = relay(visitor, (id: number) => training[id], members)
    await searchEach(
      searcher,
      members.map(examples.pointAt),
      reach,
      visit,
      batch,
      (i) => members[i],
    )
  })
}

async function eachFold(
  { members, tested }: Folds,
  options: RunOptions,
  search: (members: number[], fold: number, options: RunOptions) => Promise<void>,
): Promise<void> {
  for (let fold = 0, done = 0; fold < members.length; done += members[fold++].length) {
    options.signal?.throwIfAborted()
    await search(members[fold], fold, withProgress(options, done, tested.length))
  }
}

async function fit<T, Target, Id>(
  build: Build<T, Target>,
  { examples, targets }: Inquiry<T, Target, Id>,
  training: readonly number[],
): Promise<Searcher<T>> {
  const own = training.map((example) => targets[example])
  const searcher = await build(training.map(examples.pointAt), own)
  const { nextId = training.length, nearestAll } = (searcher ?? {}) as Partial<Index<T>>
  if (typeof nearestAll === 'function' && nextId === training.length) return searcher
  throw new TypeError(
    `The function must return an index of the ${training.length} points it is given`,
  )
}

/** Passes rows on with positions for ids. Query i is the example `queries[i]`. */
function relay<Id>(
  visitor: RowVisitor,
  positionOf: (id: Id) => number,
  queries?: readonly number[],
  keeps?: (example: number, neighbor: number) => boolean,
): RowVisitor<Id> {
  const kept = { ids: [] as number[], distances: [] as number[], from: 0, to: 0 }
  return ({ ids, distances, from, to }: FlatRow<Id>, query) => {
    const example = queries ? queries[query] : query
    kept.to = 0
    for (let i = from; i < to; i++) {
      const neighbor = positionOf(ids[i])
      if (keeps && !keeps(example, neighbor)) continue
      kept.ids[kept.to] = neighbor
      kept.distances[kept.to++] = distances[i]
    }
    visitor(kept, example)
  }
}
