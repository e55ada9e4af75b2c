import { type Kernel, type PointSet, type Points, show } from '@nigh/metric-space'
import { idAt } from './scope.js'
import { Segment } from './segment.js'

/** Offsets from a segment's first id are 32-bit. */
const MOST_ID_SPAN = 2 ** 32 - 1

/**
 * An index's points, as immutable segments in the order of their ids. New points join the segments
 * that are no larger than they are, like a binary counter, so each is stored O(log n) times.
 */
export class Segments<T> {
  /** Replaced, never changed, so a search can hold on to it. */
  list: readonly Segment<T>[]
  size: number
  nextId: number

  constructor(
    private readonly kernel: Kernel<T, unknown>,
    points: Points<T>,
  ) {
    this.list = this.pack(points, (position) => position)
    this.size = points.length
    this.nextId = points.length
  }

  /** A set that queries and new points must be comparable with. */
  get example(): PointSet<T, unknown> | undefined {
    return this.list[0]?.points
  }

  point(id: number): T {
    const segment = this.holderOf(id)
    if (!segment) throw new RangeError(`No point has the id ${show(id)}`)
    return segment.points.point(segment.slotOf(id))
  }

  add(point: T): number {
    this.kernel.admit(point, 'The new point', this.example)
    const { list, nextId } = this
    let first = list.length
    for (let count = 1; first > 0; count += list[--first].liveCount) {
      const { liveCount, firstId } = list[first - 1]
      if (liveCount > count || nextId - firstId > MOST_ID_SPAN) break
    }
    this.list = [...list.slice(0, first), ...this.repack(list.slice(first), [point])]
    this.size++
    return this.nextId++
  }

  remove(id: number): boolean {
    const segment = this.holderOf(id)
    if (!segment) return false
    segment.remove(segment.slotOf(id))
    this.size--
    if (segment.liveCount * 2 <= segment.points.size) {
      this.list = this.list.flatMap((each) => (each === segment ? this.repack([each], []) : each))
    }
    return true
  }

  private holderOf(id: number): Segment<T> | undefined {
    return this.list.find((segment) => segment.slotOf(id) >= 0)
  }

  /** The live points of `old`, then `added`, in new segments. Points are read as they are needed. */
  private repack(old: readonly Segment<T>[], added: readonly T[]): Segment<T>[] {
    const holders: Segment<T>[] = []
    const slots: number[] = []
    for (const segment of old) {
      for (const slot of segment.liveSlots()) {
        holders.push(segment)
        slots.push(slot)
      }
    }
    const kept = slots.length
    const at = (i: number): T => (i < kept ? holders[i].points.point(slots[i]) : added[i - kept])
    const idOf = (i: number): number =>
      i < kept ? idAt(holders[i], slots[i]) : this.nextId + i - kept
    return this.pack({ length: kept + added.length, at }, idOf)
  }

  private pack(points: Points<T>, idOf: (position: number) => number): Segment<T>[] {
    const packed: Segment<T>[] = []
    for (let from = 0; from < points.length; ) {
      const set = this.kernel.pack(points, from, packed[0]?.points)
      const firstId = idOf(from)
      const gapless = idOf(from + set.size - 1) - firstId === set.size - 1
      const offsets = gapless
        ? undefined
        : new Uint32Array(set.size).map((_, i) => idOf(from + i) - firstId)
      packed.push(new Segment(set, firstId, offsets))
      from += set.size
    }
    return packed
  }
}
