// Turns points, new or already stored, into segments.
import {
  type Collector,
  type Distance,
  type Kernel,
  kernelOf,
  type PointSet,
  type Points,
  type Portable,
  type Selection,
  show,
} from '@nigh/metric-space'
import { shareableBuffer, warmUpOne } from '@nigh/runtime'
import { idAt } from './scope.js'
import { type Numbering, Segment } from './segment.js'
import { isMetric, leafSizeFor, type Settings, structureFor } from './settings.js'
import { type Arrays, type Site, type Trees, treeOf } from './trees/tree.js'

type Stored<T> = PointSet<T, unknown>

const FEWEST_TO_START_WORKER = 1 << 18

export class Packer<T> {
  readonly kernel: Kernel<T, unknown>
  /** Whether its tree takes only whole distances. */
  private readonly isWhole: boolean

  constructor(
    readonly distance: Distance<T>,
    readonly settings: Settings,
    readonly trees?: Portable<Trees>,
  ) {
    this.kernel = kernelOf(distance)
    this.isWhole = settings.structure === 'bkTree'
  }

  get measuresToBuild(): boolean {
    return !['auto', 'bruteForce', 'kdTree'].includes(this.settings.structure)
  }

  /** Checks and stores points, in as few sets as will hold them. */
  pack(points: Points<T>, like?: Stored<T>): Stored<T>[] {
    const sets: Stored<T>[] = []
    for (let from = 0; from < points.length; from += sets[sets.length - 1].size) {
      sets.push(this.kernel.pack(points, from, like ?? sets[0]))
    }
    return sets
  }

  /** Stores some sets' points anew, in this order. */
  join(selections: readonly Selection<T, unknown>[]): Stored<T>[] {
    const joined = this.kernel.join?.(selections)
    if (joined) return [joined]
    const length = selections.reduce((sum, { slots }) => sum + slots.length, 0)
    function at(position: number): T {
      let part = 0
      for (; position >= selections[part].slots.length; part++)
        position -= selections[part].slots.length
      return selections[part].set.point(selections[part].slots[position])
    }
    return this.pack({ length, at })
  }

  /**
   * Measures new points, which no kernel has checked, from one that is stored. Otherwise a tree would
   * choke on a bad one in every later add that merged with it.
   */
  vet(sets: readonly Stored<T>[], firstId: number, segment?: Segment<T>): void {
    const { distance, settings } = this
    if (settings.structure === 'bruteForce' || !isMetric(distance) || sets[0].cost() < Infinity)
      return
    let slot = 0
    while (segment && !segment.isLive(slot)) slot++
    const origin = (segment?.points ?? sets[0]).point(slot)
    const originId = segment ? idAt(segment, slot) : firstId
    let id = firstId
    for (const set of sets) {
      for (let i = 0; i < set.size; i++) this.check(distance(origin, set.point(i)), originId, id++)
    }
  }

  /** Makes segments of sets whose points have these rising ids. */
  arrange(sets: readonly Stored<T>[], idOf: (position: number) => number): Segment<T>[] {
    let from = 0
    return sets.map((set) => {
      const start = from
      from += set.size
      return this.segmentOf(
        set,
        numberingOf(set.size, (rank) => idOf(start + rank)),
      )
    })
  }

  private segmentOf(set: Stored<T>, numbering: Numbering): Segment<T> {
    const { distance, settings } = this
    const kind = structureFor(settings, distance, set)
    if (kind === 'bruteForce') return new Segment(set, numbering)
    const { size } = set
    // A worker can start in the time that this takes, and so be there for the first batch.
    if (size >= FEWEST_TO_START_WORKER && set.coordinates) warmUpOne()
    const order = new Uint32Array(shareableBuffer(4 * size))
    for (let slot = 0; slot < size; slot++) order[slot] = slot
    const leafSize = leafSizeFor(settings, kind, distance, set)
    const tree = treeOf(kind, this.trees?.value)
    const arrays = shareable(tree.build(this.siteOf(set, numbering), order, leafSize))
    const isSorted = order.every((rank, slot) => rank === slot)
    const sorted = isSorted ? set : (set.recycle?.(order) ?? this.join([{ set, slots: order }])[0])
    // A set's last point may overfill it, and in another order it would be cut short.
    if (sorted.size < size) return new Segment(set, numbering)
    return new Segment(sorted, numbering, { layout: { kind, size, leafSize, arrays }, order })
  }

  private siteOf(set: Stored<T>, { firstId, gaps }: Numbering): Site {
    const { kernel, isWhole } = this
    const idOf = (slot: number): number => firstId + (gaps?.[slot] ?? slot)
    let scanner: ReturnType<typeof set.scanner>['value'] | undefined
    return {
      coordinates: set.coordinates,
      lp: this.distance.lp,
      survey: (origin, slots, out) => {
        // A build passes over the points at least once for each level of its tree.
        scanner ??= set.scanner(Math.log2(set.size), true).value
        scanner.aim(kernel.admit(set.point(origin), 'A stored point', set))
        scanner.gather(
          slots,
          slots.length,
          new Recorder(out, (slot, value) => this.check(value, idOf(origin), idOf(slot)), isWhole),
        )
      },
    }
  }

  private check(value: number, from: number, to: number): void {
    if (isUsable(value, this.isWhole)) return
    const wanted = this.isWhole
      ? 'a whole number of at least 0, as a bkTree needs'
      : 'a number of at least 0'
    throw new RangeError(
      `The distance from point ${from} to point ${to} is ${show(value)}, not ${wanted}`,
    )
  }
}

function isUsable(value: number, isWhole: boolean): boolean {
  return typeof value === 'number' && value >= 0 && (!isWhole || Number.isInteger(value))
}

class Recorder implements Collector {
  readonly k = Infinity
  readonly limit = Infinity
  readonly selective = false

  constructor(
    private readonly out: Float64Array,
    private readonly refuse: (slot: number, value: number) => void,
    private readonly isWhole: boolean,
  ) {}

  accepts(): boolean {
    return true
  }

  offer(slot: number, distance: number): void {
    if (isUsable(distance, this.isWhole)) this.out[slot] = distance
    else this.refuse(slot, distance)
  }
}

function numberingOf(size: number, idOf: (rank: number) => number): Numbering {
  const firstId = idOf(0)
  if (idOf(size - 1) - firstId === size - 1) return { firstId }
  return { firstId, gaps: new Uint32Array(size).map((_, rank) => idOf(rank) - firstId) }
}

/** A copy that workers can read without another. */
export function share<Values extends Arrays[string]>(values: Values): Values {
  const Type = values.constructor as new (buffer: ArrayBufferLike) => Values
  const copy = new Type(shareableBuffer(values.byteLength))
  copy.set(values)
  return copy
}

function shareable(arrays: Arrays): Arrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, values]) => [name, share(values)]))
}
