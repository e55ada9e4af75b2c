// Measures each query's own list of points, on whichever thread it is called.
import type { Answers, Points, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import { answersOf, NearestCollector } from './collector.js'
import type { Scope } from './scope.js'
import type { Batch } from './search.js'

/** Item i is the query `order[i]`, whose ids are from `starts[i]` up to `starts[i + 1]`. */
interface Packed {
  readonly order: Uint32Array
  readonly starts: Uint32Array
  readonly ids: Uint32Array
}

export type ShortlistBatch = Packed & Pick<Batch, 'k' | 'radius' | 'sorted' | 'scopes'>

export class Shortlists {
  readonly queries: number[] = []
  private readonly starts = [0]
  private readonly ids: number[] = []

  add(query: number, ids: readonly number[]): void {
    this.queries.push(query)
    for (const id of ids) this.ids.push(id)
    this.starts.push(this.ids.length)
  }

  pack(): Packed {
    const [order, starts, ids] = [this.queries, this.starts, this.ids].map(
      (list) => new Uint32Array(list),
    )
    return { order, starts, ids }
  }

  /** Unmeasured, with every distance 0. */
  asAnswers(): Answers {
    const { queries, starts, ids } = this
    const counts = Uint32Array.from(queries, (_, i) => starts[i + 1] - starts[i])
    return { counts, ids: new Float64Array(ids), distances: new Float64Array(ids.length) }
  }
}

export function createShortlistTask<T>(
  { k, radius, sorted, scopes, order, starts, ids }: ShortlistBatch,
  queries: Points<T>,
  scanners: readonly Scanner<T>[],
): Task<Answers> {
  return (from, to) => {
    const collectors: NearestCollector[] = []
    for (let item = from; item < to; item++) {
      const collector = new NearestCollector(k, radius, sorted)
      const [query, own] = [
        queries.at(order[item]) as T,
        ids.subarray(starts[item], starts[item + 1]),
      ]
      for (const [i, scope] of scopes.entries())
        gatherIds(scanners[i], scope, query, own, collector)
      collectors.push(collector)
    }
    return answersOf(collectors, collectors.length)
  }
}

/** The scope's slots are in the order of their ids, with no gaps. */
export function gatherIds<T>(
  scanner: Scanner<T>,
  scope: Scope,
  query: T,
  ids: Iterable<number>,
  collector: NearestCollector,
): void {
  const slots = Array.from(new Set(ids), (id) => id - scope.firstId).filter(
    (slot) => slot >= 0 && slot < scope.size,
  )
  if (slots.length === 0) return
  collector.enter(scope)
  scanner.aim(query)
  scanner.gather(slots, slots.length, collector)
}
