// Where the examples are, and how to search them.
import {
  checkPoints,
  type Index,
  listFrom,
  type Points,
  type Searcher,
  show,
} from '@nigh/metric-space'
import { range } from '../counts.js'
import { checkSearcher, isIndex } from '../reach.js'

/** Fits whatever it likes to a fold's training part, and indexes those points in the order given. */
export type Build<T, Target> = (
  points: T[],
  targets: Target[],
) => Searcher<T> | Promise<Searcher<T>>

export type Source<T, Target, Id = number> = Searcher<T, Id> | Build<T, Target>

export interface SourceOptions<T, Id> {
  /** The examples. Only an index can do without them, since it lists its own. */
  readonly points?: Points<T>
  /** What a searcher calls each of the `points`. By default, its position. */
  readonly ids?: Points<Id>
}

export interface Examples<T, Id> {
  readonly ids: readonly Id[]
  /** The length that a list of targets must have, where ids are positions in it. */
  readonly listed: number | undefined
  /** Set if the examples are all of an index's points. */
  readonly index?: Index<T>
  pointAt(position: number): T
  positionOf(id: Id): number
}

export function examplesOf<T, Target, Id>(
  source: Source<T, Target, Id>,
  { points, ids }: SourceOptions<T, Id>,
  caller: string,
): Examples<T, Id> {
  if (typeof source !== 'function') checkSearcher(source, caller)
  if (typeof source !== 'function' && isIndex(source)) {
    if (points || ids) throw new TypeError('An index lists its own points and ids, so give neither')
    const index = source as Index<T>
    const own = index.ids()
    const pointAt = (position: number): T => index.point(own[position])
    return { ...numbering(own as Id[]), listed: index.nextId, index, pointAt }
  }
  if (points === undefined)
    throw new TypeError(`${caller}() needs the option points, unless it is given an index`)
  checkPoints(points, 'points')
  const pointAt = (position: number): T => points.at(position) as T
  if (ids === undefined)
    return { ...numbering(range(points.length) as Id[]), listed: points.length, pointAt }
  checkPoints(ids, 'ids')
  if (ids.length !== points.length)
    throw new RangeError(`There are ${ids.length} ids for ${points.length} points`)
  return { ...numbering(listFrom(ids, 0)), listed: undefined, pointAt }
}

function numbering<Id>(ids: readonly Id[]): Pick<Examples<never, Id>, 'ids' | 'positionOf'> {
  const moved = new Map<Id, number>()
  const find = (id: Id): number | undefined =>
    typeof id === 'number' && ids[id] === id ? id : moved.get(id)
  for (let position = 0; position < ids.length; position++) {
    const id = ids[position]
    if (id === position) continue
    if (find(id) !== undefined) throw new RangeError(`ids lists ${show(id)} twice`)
    moved.set(id, position)
  }
  function refuse(id: Id): never {
    throw new RangeError(`The searcher found point ${show(id)}, which is not among the examples`)
  }
  return { ids, positionOf: (id) => find(id) ?? refuse(id) }
}
