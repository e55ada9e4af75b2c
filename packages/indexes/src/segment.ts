import type { PointSet } from '@nigh/metric-space'
import type { Filter } from './filter.js'
import { exclude, fullMask, has, type Mask } from './mask.js'
import { idAt, type Scope } from './scope.js'
import type { Route } from './single.js'
import type { Layout } from './trees/tree.js'

/** The ids of some points. A point's rank is its place in the order of their ids. */
export interface Numbering {
  readonly firstId: number
  /** Each rank's id, less the first, where ids have gaps. */
  readonly gaps?: Uint32Array
}

export interface Arrangement {
  readonly layout: Layout
  /** The rank of the point in each slot. */
  readonly order: Uint32Array
}

/** Points that were stored together, in the order of their ids or of a tree. Only removal changes it. */
export class Segment<T> {
  readonly firstId: number
  /** Each slot's id, less the first. */
  readonly offsets: Uint32Array | undefined
  liveCount: number
  /** Left by the last single query, for the next. */
  route: Route | undefined
  private live: Mask | undefined
  private slots: Uint32Array | undefined

  constructor(
    readonly points: PointSet<T, unknown>,
    readonly numbering: Numbering,
    readonly tree?: Arrangement,
  ) {
    const { firstId, gaps } = numbering
    this.firstId = firstId
    this.offsets = gaps && tree ? tree.order.map((rank) => gaps[rank]) : (gaps ?? tree?.order)
    this.liveCount = points.size
  }

  /** Whether its tree must steer around removed points, since their owner may have changed them. */
  get isFragile(): boolean {
    return this.tree !== undefined && this.points.borrows === true
  }

  copy(): Segment<T> {
    const copy = new Segment(this.points, this.numbering, this.tree)
    copy.live = this.live?.slice()
    copy.liveCount = this.liveCount
    return copy
  }

  /** The slot of a live point, or -1. */
  slotOf(id: number): number {
    const { firstId, gaps } = this.numbering
    const offset = id - firstId
    if (!Number.isInteger(id) || offset < 0) return -1
    const rank = gaps ? binarySearch(gaps, offset) : offset
    if (rank < 0 || rank >= this.points.size) return -1
    return this.isLive(this.slotAt(rank)) ? this.slotAt(rank) : -1
  }

  remove(slot: number): void {
    this.live ??= fullMask(this.points.size)
    exclude(this.live, slot)
    this.liveCount--
  }

  isLive(slot: number): boolean {
    return !this.live || has(this.live, slot)
  }

  /** Those of a scope, in the order of their ids. */
  liveSlots({ allowed, allowedCount }: Scope = this.scope()): Uint32Array {
    const slots = new Uint32Array(allowedCount)
    for (let rank = 0, found = 0; found < slots.length; rank++) {
      const slot = this.slotAt(rank)
      if (!allowed || has(allowed, slot)) slots[found++] = slot
    }
    return slots
  }

  liveIds(): number[] {
    return Array.from(this.liveSlots(), (slot) => idAt(this, slot))
  }

  /** The live points that pass a filter. Without one, later removals may change the mask. */
  scope(filter?: Filter): Scope {
    const { firstId, offsets, live, liveCount } = this
    const { allowed, allowedCount } = filter?.(this) ?? { allowed: live, allowedCount: liveCount }
    return {
      firstId,
      offsets,
      size: this.points.size,
      layout: this.tree?.layout,
      allowed,
      allowedCount,
      trusted: this.isFragile ? live : undefined,
    }
  }

  private slotAt(rank: number): number {
    if (!this.tree) return rank
    if (!this.slots) {
      const { order } = this.tree
      this.slots = new Uint32Array(order.length)
      for (let slot = 0; slot < order.length; slot++) this.slots[order[slot]] = slot
    }
    return this.slots[rank]
  }
}

/** The position of a value, or −1. */
export function binarySearch(sorted: ArrayLike<number>, value: number): number {
  let low = 0
  let high = sorted.length - 1
  while (low < high) {
    const middle = (low + high) >>> 1
    if (sorted[middle] < value) low = middle + 1
    else high = middle
  }
  return sorted[low] === value ? low : -1
}
