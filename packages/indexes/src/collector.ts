import { type Answers, type Collector, type Neighbor, show } from '@nigh/metric-space'
import { sortById } from './id-order.js'
import { has } from './mask.js'
import { insert, selectNearest, sortNearest } from './ranking.js'
import { idAt, type Scope } from './scope.js'

/** Up to this k, it pays to keep the points sorted, and so the limit as low as it can be. */
const MOST_TO_SORT = 48

/** Keeps the `k` nearest points within a radius: sorted, or else in a list that it now and then cuts to k. */
export class NearestCollector implements Collector {
  limit: number
  selective = false
  /** It may be above k. */
  private held = 0
  private due: number
  /** Where a scope has groups, the one to pass over. */
  group = -1
  private scope!: Scope
  private readonly ids: number[] = []
  private readonly distances: number[] = []

  constructor(
    readonly k: number,
    private readonly radius: number,
    private readonly sorted: boolean,
  ) {
    this.limit = radius
    this.due = k
  }

  get size(): number {
    return Math.min(this.held, this.k)
  }

  /** Slots now refer to this segment. What was found in others is kept. */
  enter(scope: Scope): void {
    this.scope = scope
    this.selective = scope.allowed !== undefined || scope.groups !== undefined
  }

  accepts(slot: number): boolean {
    const { allowed, groups } = this.scope
    return (!allowed || has(allowed, slot)) && (!groups || groups[slot] !== this.group)
  }

  offer(slot: number, distance: number): void {
    this.offerId(idAt(this.scope, slot), distance)
  }

  offerId(id: number, distance: number): void {
    if (typeof distance !== 'number' || !(distance >= 0)) throw notADistance(id, distance)
    if (distance > this.limit) return
    const { ids, distances, k } = this
    if (k <= MOST_TO_SORT) {
      // When it is full, whatever ends up past the k-th place is dropped.
      insert(ids, distances, 0, this.held, id, distance)
      if (this.held < k) this.held++
      if (this.held === k) this.limit = distances[k - 1]
    } else {
      ids[this.held] = id
      distances[this.held++] = distance
      if (this.held === this.due) this.cut()
    }
  }

  countWithin(radius: number): number {
    let count = 0
    for (let i = 0; i < this.held; i++) count += Number(this.distances[i] <= radius)
    return Math.min(count, this.k)
  }

  clear(): void {
    this.held = 0
    this.due = this.k
    this.limit = this.radius
  }

  /** Writes the neighbours from position `start` on, in order, and starts afresh. */
  drainInto(ids: Float64Array, distances: Float64Array, start: number): void {
    const count = this.finish()
    for (let i = 0; i < count; i++) {
      ids[start + i] = this.ids[i]
      distances[start + i] = this.distances[i]
    }
  }

  drain(): Neighbor[] {
    const count = this.finish()
    const neighbors: Neighbor[] = []
    for (let i = 0; i < count; i++) neighbors.push({ id: this.ids[i], distance: this.distances[i] })
    return neighbors
  }

  /** Leaves the points sorted, counts them, and forgets them. */
  private finish(): number {
    if (this.held > this.k) this.cut()
    const { ids, distances, held: count } = this
    if (!this.sorted) sortById(ids, distances, count)
    else if (this.k > MOST_TO_SORT) sortNearest(ids, distances, 0, count)
    this.clear()
    return count
  }

  private cut(): void {
    const { k } = this
    selectNearest(this.ids, this.distances, this.held, k)
    this.limit = this.distances[k - 1]
    this.held = k
    this.due = k + Math.ceil(k / 2)
  }
}

export function notADistance(id: number, value: unknown): Error {
  return new RangeError(`The distance to point ${id} is ${show(value)}, not a number of at least 0`)
}

/** Drains the first `count` collectors. */
export function answersOf(collectors: readonly NearestCollector[], count: number): Answers {
  const counts = new Uint32Array(count).map((_, i) => collectors[i].size)
  const total = counts.reduce((sum, size) => sum + size, 0)
  const ids = new Float64Array(total)
  const distances = new Float64Array(total)
  for (let i = 0, start = 0; i < count; start += counts[i++])
    collectors[i].drainInto(ids, distances, start)
  return { counts, ids, distances }
}
