// The algebra of distances, for fp-ts.
import type { Eq } from 'fp-ts/lib/Eq.js'
import type { Monoid } from 'fp-ts/lib/Monoid.js'
import type { Ord } from 'fp-ts/lib/Ord.js'
// The build leaves this import as it is. A chunk shared with the root would cost every user one more file to load.
import { type Distance, type Metric, max, metric, on, sum } from './index.js'

/** `on`, in the shape that `pipe` takes. */
export function contramap<T, Key>(
  keyOf: (point: T) => Key,
): <S extends boolean, Tr extends boolean, I extends boolean>(
  inner: Distance<Key, S, Tr, I>,
) => Distance<T, S, Tr, I> {
  return (inner) => on(keyOf, inner)
}

/** Metrics under `sum`. The empty one puts every point at distance 0 from every other. */
export function getMonoid<T>(): Monoid<Metric<T>> {
  return monoid(sum)
}

/** Metrics under `max`, with the same empty one. */
export function getMaxMonoid<T>(): Monoid<Metric<T>> {
  return monoid(max)
}

/** Points are equal if they are 0 apart. Only a metric's laws make that an equivalence. */
export function getEq<T>(space: Metric<T>): Eq<T> {
  return { equals: (a, b) => space(a, b, 0) === 0 }
}

/** Orders points by their distance from a query, nearest first. */
export function getOrd<T>(space: Distance<T>): (query: T) => Ord<T> {
  return (query) => {
    const compare: Ord<T>['compare'] = (a, b) => {
      const [toA, toB] = [space(query, a), space(query, b)]
      return toA < toB ? -1 : toA > toB ? 1 : 0
    }
    return { compare, equals: (a, b) => compare(a, b) === 0 }
  }
}

const empty: Metric<unknown> = /* @__PURE__ */ metric('zero', () => 0)

function monoid<T>(join: (a: Metric<T>, b: Metric<T>) => Metric<T>): Monoid<Metric<T>> {
  // The empty metric has no kernel, and as a part it would keep a batch on one thread.
  return { empty, concat: (a, b) => (a === empty ? b : b === empty ? a : join(a, b)) }
}
