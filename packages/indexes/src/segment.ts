import type { PointSet } from '@nigh/metric-space'
import { emptyMask, exclude, fullMask, has, include, type Mask, slotsOf } from './mask.js'
import { idAt, type Scope } from './scope.js'

/** Points that were stored together, in the order of their ids. Only removal changes it. */
export class Segment<T> {
  liveCount: number
  private live: Mask | undefined

  constructor(
    readonly points: PointSet<T, unknown>,
    readonly firstId: number,
    readonly offsets?: Uint32Array,
  ) {
    this.liveCount = points.size
  }

  /** The slot of a live point, or −1. */
  slotOf(id: number): number {
    const offset = id - this.firstId
    if (!Number.isInteger(id) || offset < 0) return -1
    const slot = this.offsets ? binarySearch(this.offsets, offset) : offset
    return slot >= 0 && slot < this.points.size && this.isLive(slot) ? slot : -1
  }

  remove(slot: number): void {
    this.live ??= fullMask(this.points.size)
    exclude(this.live, slot)
    this.liveCount--
  }

  liveSlots(): Int32Array {
    return slotsOf(this.live ?? fullMask(this.points.size), this.liveCount)
  }

  /** The live points that pass a filter. Without one, later removals may change the mask. */
  scope(filter?: ((id: number) => boolean) | readonly number[]): Scope {
    const { firstId, offsets } = this
    const { size } = this.points
    if (!filter) return { firstId, offsets, size, allowed: this.live, allowedCount: this.liveCount }
    const allowed = emptyMask(size)
    let allowedCount = 0
    function allow(slot: number): void {
      if (slot < 0 || has(allowed, slot)) return
      include(allowed, slot)
      allowedCount++
    }
    if (typeof filter !== 'function') for (const id of filter) allow(this.slotOf(id))
    else {
      for (let slot = 0; slot < size; slot++) {
        const verdict: unknown = this.isLive(slot) && filter(idAt(this, slot))
        if (verdict instanceof Promise)
          throw new TypeError('filter must answer at once, not with a promise')
        if (verdict) allow(slot)
      }
    }
    return { firstId, offsets, size, allowed, allowedCount }
  }

  private isLive(slot: number): boolean {
    return !this.live || has(this.live, slot)
  }
}

function binarySearch(sorted: Uint32Array, value: number): number {
  let low = 0
  let high = sorted.length - 1
  while (low < high) {
    const middle = (low + high) >>> 1
    if (sorted[middle] < value) low = middle + 1
    else high = middle
  }
  return sorted[low] === value ? low : -1
}
