// Many queries of a few short vectors, which the program answers without collectors.
import type { Answerer, Answers } from '@nigh/metric-space'
import { Matrix } from './matrix.js'
import { openStore, type Shape, type Store } from './store.js'
import type { Vector } from './vector.js'

/** Past these, a tree or a sketch is quicker. */
const [MOST_POINTS, MOST_DIMENSIONS] = [128, 15]

/** Their answers fit in the smallest workspace. */
const QUERIES_AT_ONCE = 256

export function isFew({ count, dimensions, geometry }: Shape): boolean {
  return geometry.exact && count <= MOST_POINTS && dimensions <= MOST_DIMENSIONS
}

export function answerFew(
  store: Store,
  thread: number,
  ...[queries, from, to, question]: Parameters<Answerer<Vector>>
): Answers {
  const { dimensions } = store
  const { slots, radius, sorted } = question
  const most = Math.min(question.k, slots.length)
  const { exports, integers, doubles } = openStore(store, thread).instance
  integers.set(slots, exports.slotsAddress() >>> 2)
  doubles.set(question.ids, exports.idsAddress() >>> 3)
  // These are places in `doubles`. An insertion may write one past the last distance.
  const start = exports.spareAddress() >>> 3
  const countsAt = start + QUERIES_AT_ONCE * dimensions
  const idsAt = countsAt + QUERIES_AT_ONCE
  const distancesAt = idsAt + QUERIES_AT_ONCE * most

  const counts = new Uint32Array(to - from)
  const [ids, distances] = [0, 1].map(() => new Float64Array((to - from) * most))
  let total = 0
  for (let first = from; first < to; first += QUERIES_AT_ONCE) {
    const count = Math.min(QUERIES_AT_ONCE, to - first)
    if (queries instanceof Matrix) doubles.set(queries.slice(first, first + count).data, start)
    else
      for (let i = 0; i < count; i++)
        doubles.set(queries.at(first + i) as Vector, start + i * dimensions)
    const found = exports.answerFew(
      count,
      slots.length,
      most,
      radius,
      sorted,
      8 * countsAt,
      8 * idsAt,
      8 * distancesAt,
    )
    counts.set(integers.subarray(2 * countsAt, 2 * countsAt + count), first - from)
    ids.set(doubles.subarray(idsAt, idsAt + found), total)
    distances.set(doubles.subarray(distancesAt, distancesAt + found), total)
    total += found
  }
  // A radius may leave most of the room unused, which a batch would hold on to.
  if (2 * total > ids.length) return { counts, ids, distances }
  return { counts, ids: ids.slice(0, total), distances: distances.slice(0, total) }
}
