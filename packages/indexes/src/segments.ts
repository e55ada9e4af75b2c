import { type PointSet, type Points, show } from '@nigh/metric-space'
import type { Guide } from './guide.js'
import type { Packer } from './packer.js'
import { idAt } from './scope.js'
import type { Segment } from './segment.js'

/** Offsets from a segment's first id are 32-bit. */
const MOST_ID_SPAN = 2 ** 32 - 1

/** Measuring this many points one by one costs about what searching one more segment does. */
const MOST_RECENT = 128

/**
 * An index's points, as immutable segments in the order of their ids. New points join the segments
 * that are not much larger than they are, like a binary counter, so each is stored O(log n) times.
 */
export class Segments<T> {
  size: number
  /** The last points added, which are in no segment yet. Only a plain single query reads them here. */
  recent: T[] = []

  constructor(
    /** Replaced when the index is tuned, which leaves its copies as they were. */
    public packer: Packer<T>,
    /** Replaced, never changed, so a search can hold on to it. */
    public settled: readonly Segment<T>[] = [],
    public nextId = 0,
    public guide?: Guide<T>,
  ) {
    this.size = settled.reduce((sum, { liveCount }) => sum + liveCount, 0)
  }

  /** All the points. Reading this packs the recent ones. */
  get list(): readonly Segment<T>[] {
    this.settle()
    return this.settled
  }

  /** A set that queries and new points must be comparable with. */
  get example(): PointSet<T, unknown> | undefined {
    return this.settled[0]?.points
  }

  /** Shares the stored points, but sees no later update. */
  copy(): Segments<T> {
    return new Segments(
      this.packer,
      this.list.map((segment) => segment.copy()),
      this.nextId,
      this.guide?.copy(),
    )
  }

  point(id: number): T {
    const segment = this.holderOf(id)
    if (!segment) throw new RangeError(`No point has the id ${show(id)}`)
    return segment.points.point(segment.slotOf(id))
  }

  /** Returns its id. */
  addOne(point: T): number {
    const { kernel } = this.packer
    kernel.admit(point, 'The new point', this.example)
    // A point may wait only if storing it cannot fail later, as measuring it for a tree could.
    const mayWait = this.example && !this.packer.measuresToBuild
    const copy = mayWait ? kernel.copy?.(point) : undefined
    if (copy === undefined) this.add([point])
    else {
      if (this.recent.length === MOST_RECENT) this.settle()
      this.recent.push(copy)
      this.size++
      this.nextId++
    }
    return this.nextId - 1
  }

  /** Nothing changes unless all goes well. */
  add(points: Points<T>): void {
    this.settle()
    const before = this.settled
    this.store(points, this.nextId)
    try {
      this.guide?.add(this.settled, this.nextId, points.length)
    } catch (error) {
      this.settled = before
      throw error
    }
    this.size += points.length
    this.nextId += points.length
  }

  remove(id: number): boolean {
    const segment = this.holderOf(id)
    if (!segment) return false
    segment.remove(segment.slotOf(id))
    this.size--
    const removed = segment.points.size - segment.liveCount
    try {
      this.guide?.remove(this.settled, id)
      if (removed * (segment.isFragile ? 8 : 2) >= segment.points.size)
        this.purge((each) => each === segment)
    } catch {
      // The point is gone in any case. A distance that throws will do so again where it matters.
    }
    return true
  }

  /** Packs again, without their removed points, the segments that have any and that `isDue`. */
  purge(isDue: (segment: Segment<T>) => boolean = () => true): void {
    this.settled = this.list.flatMap((each) =>
      each.liveCount < each.points.size && isDue(each)
        ? this.repack([each], [], this.nextId)
        : each,
    )
  }

  private settle(): void {
    if (this.recent.length === 0) return
    this.store(this.recent, this.nextId - this.recent.length)
    this.recent = []
  }

  private store(points: Points<T>, startId: number): void {
    const { settled } = this
    const added = this.packer.pack(points, this.example)
    const total = points.length
    if (total === 0) return
    if (settled.length > 0 || total === 1) this.packer.vet(added, startId, settled.at(-1))
    let first = settled.length
    for (let count = total; first > 0; count += settled[--first].liveCount) {
      const { liveCount, firstId } = settled[first - 1]
      // What is left is at least twice as large, so there are O(log n) segments however points come.
      if (liveCount >= 2 * count || startId + total - firstId > MOST_ID_SPAN) break
    }
    this.settled = [
      ...settled.slice(0, first),
      ...this.repack(settled.slice(first), added, startId),
    ]
  }

  private holderOf(id: number): Segment<T> | undefined {
    return this.list.find((segment) => segment.slotOf(id) >= 0)
  }

  /** The live points of `old`, then those of `added`, in new segments. */
  private repack(
    old: readonly Segment<T>[],
    added: readonly PointSet<T, unknown>[],
    startId: number,
  ): Segment<T>[] {
    const { packer } = this
    const kept = old.map((segment) => ({ set: segment.points, slots: segment.liveSlots() }))
    const ids: number[] = []
    for (const [i, { slots }] of kept.entries())
      for (const slot of slots) ids.push(idAt(old[i], slot))
    const idOf = (position: number): number => ids[position] ?? startId + position - ids.length
    if (ids.length === 0) return packer.arrange(added, idOf)
    const selections = [
      ...kept,
      ...added.map((set) => ({ set, slots: new Uint32Array(set.size).map((_, slot) => slot) })),
    ]
    return packer.arrange(packer.join(selections), idOf)
  }
}
