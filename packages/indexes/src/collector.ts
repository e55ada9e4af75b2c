import { type Answers, type Collector, type Neighbor, show } from '@nigh/metric-space'
import { sortById } from './id-order.js'
import { has } from './mask.js'
import { idAt, type Scope } from './scope.js'

/** Up to this k, keeping the points sorted mispredicts fewer branches than a heap does. */
const MOST_TO_SORT = 48

/**
 * Keeps the `k` nearest points within a radius: sorted, or else in a heap with the worst on top.
 * Where they are wanted by id, it just lists them.
 */
export class NearestCollector implements Collector {
  limit: number
  selective = false
  size = 0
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
    if (this.k <= MOST_TO_SORT) this.insert(id, distance)
    else if (!this.sorted) {
      this.ids[this.size] = id
      this.distances[this.size++] = distance
    } else {
      if (this.size < this.k) this.siftUp(this.size++, id, distance)
      else if (distance < this.limit || id < this.ids[0]) this.siftDown(id, distance)
      if (this.size === this.k) this.limit = this.distances[0]
    }
  }

  countWithin(radius: number): number {
    let count = 0
    for (let i = 0; i < this.size; i++) count += Number(this.distances[i] <= radius)
    return count
  }

  clear(): void {
    this.size = 0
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
    const { ids, distances, size: count } = this
    if (!this.sorted) sortById(ids, distances, count)
    while (this.sorted && this.k > MOST_TO_SORT && this.size > 1) {
      const last = --this.size
      const worstId = ids[0]
      const worst = distances[0]
      this.siftDown(ids[last], distances[last])
      ids[last] = worstId
      distances[last] = worst
    }
    this.clear()
    return count
  }

  /** When it is full, whatever ends up past the k-th place is dropped. */
  private insert(id: number, distance: number): void {
    const { ids, distances, k } = this
    let place = this.size
    for (; place > 0; place--) {
      const before = distances[place - 1]
      if (before < distance || (before === distance && ids[place - 1] < id)) break
      ids[place] = ids[place - 1]
      distances[place] = before
    }
    ids[place] = id
    distances[place] = distance
    if (this.size < k) this.size++
    if (this.size === k) this.limit = distances[k - 1]
  }

  // The two sifts call nothing, since a short run spends much of its time here before any inlining.
  private siftUp(start: number, id: number, distance: number): void {
    const { ids, distances } = this
    let position = start
    while (position > 0) {
      const parent = (position - 1) >> 1
      const above = distances[parent]
      if (above > distance || (above === distance && ids[parent] > id)) break
      ids[position] = ids[parent]
      distances[position] = above
      position = parent
    }
    ids[position] = id
    distances[position] = distance
  }

  /** Replaces the top. */
  private siftDown(id: number, distance: number): void {
    const { ids, distances, size } = this
    let position = 0
    for (let child = 1; child < size; child = 2 * position + 1) {
      const left = distances[child]
      const right = child + 1 < size ? distances[child + 1] : -1
      if (right > left || (right === left && ids[child + 1] > ids[child])) child++
      const below = distances[child]
      if (below < distance || (below === distance && ids[child] < id)) break
      ids[position] = ids[child]
      distances[position] = below
      position = child
    }
    ids[position] = id
    distances[position] = distance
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
