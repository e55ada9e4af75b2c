import { type PointSet, type Points, show } from '@nigh/metric-space'
import type { Packer } from './packer.js'
import { idAt } from './scope.js'
import type { Segment } from './segment.js'

/** Offsets from a segment's first id are 32-bit. */
const MOST_ID_SPAN = 2 ** 32 - 1

/**
 * An index's points, as immutable segments in the order of their ids. New points join the segments
 * that are not much larger than they are, like a binary counter, so each is stored O(log n) times.
 */
export class Segments<T> {
  size: number

  constructor(
    readonly packer: Packer<T>,
    /** Replaced, never changed, so a search can hold on to it. */
    public list: readonly Segment<T>[] = [],
    public nextId = 0,
  ) {
    this.size = list.reduce((sum, { liveCount }) => sum + liveCount, 0)
  }

  /** A set that queries and new points must be comparable with. */
  get example(): PointSet<T, unknown> | undefined {
    return this.list[0]?.points
  }

  /** Shares the stored points, but sees no later update. */
  copy(): Segments<T> {
    return new Segments(
      this.packer,
      this.list.map((segment) => segment.copy()),
      this.nextId,
    )
  }

  point(id: number): T {
    const segment = this.holderOf(id)
    if (!segment) throw new RangeError(`No point has the id ${show(id)}`)
    return segment.points.point(segment.slotOf(id))
  }

  /** Nothing changes unless all goes well. */
  add(points: Points<T>): void {
    const { list, nextId } = this
    const added = this.packer.pack(points, this.example)
    const total = points.length
    if (total === 0) return
    if (list.length > 0 || total === 1) this.packer.vet(added, nextId, list.at(-1))
    let first = list.length
    for (let count = total; first > 0; count += list[--first].liveCount) {
      const { liveCount, firstId } = list[first - 1]
      // What is left is at least twice as large, so there are O(log n) segments however points come.
      if (liveCount >= 2 * count || nextId + total - firstId > MOST_ID_SPAN) break
    }
    this.list = [...list.slice(0, first), ...this.repack(list.slice(first), added)]
    this.size += total
    this.nextId += total
  }

  remove(id: number): boolean {
    const segment = this.holderOf(id)
    if (!segment) return false
    segment.remove(segment.slotOf(id))
    this.size--
    const removed = segment.points.size - segment.liveCount
    if (removed * (segment.isFragile ? 8 : 2) < segment.points.size) return true
    try {
      this.purge((each) => each === segment)
    } catch {
      // The point is gone in any case. A distance that throws will do so again where it matters.
    }
    return true
  }

  /** Packs again, without their removed points, the segments that have any and that `isDue`. */
  purge(isDue: (segment: Segment<T>) => boolean = () => true): void {
    this.list = this.list.flatMap((each) =>
      each.liveCount < each.points.size && isDue(each) ? this.repack([each], []) : each,
    )
  }

  private holderOf(id: number): Segment<T> | undefined {
    return this.list.find((segment) => segment.slotOf(id) >= 0)
  }

  /** The live points of `old`, then those of `added`, in new segments. */
  private repack(old: readonly Segment<T>[], added: readonly PointSet<T, unknown>[]): Segment<T>[] {
    const { packer, nextId } = this
    const kept = old.map((segment) => ({ set: segment.points, slots: segment.liveSlots() }))
    const ids = kept.flatMap(({ slots }, i) => Array.from(slots, (slot) => idAt(old[i], slot)))
    const idOf = (position: number): number => ids[position] ?? nextId + position - ids.length
    if (ids.length === 0) return packer.arrange(added, idOf)
    const selections = [
      ...kept,
      ...added.map((set) => ({ set, slots: new Uint32Array(set.size).map((_, slot) => slot) })),
    ]
    return packer.arrange(packer.join(selections), idOf)
  }
}
