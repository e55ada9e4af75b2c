import {
  type Coordinates,
  type Dump,
  type PointSet,
  type Points,
  type Portable,
  plainScanner,
  portable,
  type Scanner,
} from '@nigh/metric-space'
import { type Arena, createArena, type JobOptions, premap } from '@nigh/runtime'
import { isFew } from './few.js'
import { geometryOf, seenLength } from './geometry.js'
import { orderByRegion } from './order.js'
import { queryCost, scanCost } from './plan.js'
import { recipe, sendable } from './recipes.js'
import type { Reduction } from './reduction.js'
import {
  checkEach,
  checkFinite,
  copyRows,
  type Elements,
  type Form,
  type Rows,
  restoreRow,
  viewOf,
} from './rows.js'
import { createScanner } from './scanner.js'
import { arenaSize, openStore, rowReader, type Shape, workspaceSize } from './store.js'
import { Tuner } from './tuner.js'
import type { Vector } from './vector.js'

const CYCLES_PER_NANOSECOND = 3

const FEWEST_QUERIES_TO_SORT = 1024

/** Rows are checked a slice at a time, while the copy is still in cache. */
const SLICE_SIZE = 1 << 18

/** For longer rows, a view of each costs less than a loop. */
const MOST_TO_COPY_BY_HAND = 32

/** Stored vectors, which get faster to search the more they are searched. */
export class VectorSet implements PointSet<Vector> {
  readonly size: number
  readonly coordinates: Coordinates & { readonly values: Elements }
  readonly sharesWork = true
  readonly copies = true
  readonly answersAlone: boolean
  private readonly shape: Shape
  private readonly tuner: Tuner
  private readonly row: (slot: number) => Elements
  private readonly arena: Arena

  /** The set is blank until `fill` or `copy` has written its rows. */
  constructor(
    readonly form: Form,
    private readonly reduction: Portable<Reduction>,
    recycled?: Arena,
  ) {
    const { count, dimensions, elementSize } = form
    this.size = count
    const seen = seenLength(reduction.value, dimensions)
    const geometry = geometryOf(reduction.value, seen)
    this.shape = { count, rowLength: dimensions, dimensions: seen, elementSize, geometry }
    this.answersAlone = isFew(this.shape)
    const arena = recycled ?? createArena(arenaSize(this.shape), workspaceSize(this.shape))
    this.tuner = new Tuner(this.shape, arena, reduction)
    this.row = rowReader(this.shape, arena)
    this.arena = arena
    this.coordinates = { values: viewOf(arena.buffer, elementSize, count * dimensions), dimensions }
    if (!recycled) premap(arena.buffer, this.coordinates.values.byteLength)
  }

  cost(): number {
    const cycles = scanCost(this.shape, this.tuner.store) + queryCost(this.shape)
    return cycles / this.size / CYCLES_PER_NANOSECOND
  }

  point(slot: number): Vector {
    return restoreRow(this.row(slot), this.form.kind)
  }

  dump(): Dump {
    const { dimensions, elementSize, kind } = this.form
    const bytes = new Uint8Array(this.arena.buffer, 0, this.coordinates.values.byteLength)
    return { form: { dimensions, elementSize, type: kind?.name ?? 'Array' }, bytes }
  }

  scanner(scans: number, partial = false): Portable<Scanner<Vector>> {
    this.tuner.spend(scans, partial)
    const { store } = this.tuner
    const { reduction } = this
    if (!store) return { value: plainScanner(reduction.value.definition, this.row, this.size) }
    return portable(createScanner(store, 0), () => recipe('scanner', sendable(store), [reduction]))
  }

  prepare(scans: number, threads?: number): Promise<void> {
    return this.tuner.expect(scans, threads)
  }

  async order(
    queries: Portable<Points<Vector>>,
    options: JobOptions,
  ): Promise<Uint32Array | undefined> {
    const { store } = this.tuner
    if (!store?.screen?.regionLeaves || queries.value.length < FEWEST_QUERIES_TO_SORT)
      return undefined
    return orderByRegion(store, this.reduction, queries, options)
  }

  /** Dropping a Wasm memory would have the workers replaced. A small arena may have a stale copy. */
  recycle(order: ArrayLike<number>): VectorSet | undefined {
    if (!this.arena.memory) return undefined
    const sorted = new VectorSet(this.form, this.reduction, this.arena)
    sorted.copy(this.coordinates.values.slice(), order, 0)
    return sorted
  }

  /** Writes some of the given rows, from slot `first` on. */
  copy(given: Elements, slots: ArrayLike<number>, first: number): void {
    const { values, dimensions } = this.coordinates
    if (dimensions > MOST_TO_COPY_BY_HAND) {
      for (let i = 0; i < slots.length; i++) {
        const from = slots[i] * dimensions
        values.set(given.subarray(from, from + dimensions), (first + i) * dimensions)
      }
      return
    }
    for (let i = 0, to = first * dimensions; i < slots.length; i++) {
      for (let j = 0, from = slots[i] * dimensions; j < dimensions; j++)
        values[to++] = given[from + j]
    }
  }

  /** Copies and checks the rows. `inPlace` says that they are this set's own, and need no copying. */
  fill(rows: Rows, inPlace = false): this {
    const { count, dimensions, elementSize } = rows
    const { arena } = this
    const elements = this.coordinates.values
    const store = arena.memory && elementSize > 1 ? this.tuner.open(Infinity) : undefined
    const exports = store && openStore(store, 0).instance.exports
    const rowSize = dimensions * elementSize
    const step = 4 * Math.ceil(SLICE_SIZE / (4 * rowSize))
    for (let first = 0; first < count; first += step) {
      const end = Math.min(first + step, count)
      if (!inPlace) copyRows(rows, elements, first, end)
      if (!exports?.areFinite(first * rowSize, end * rowSize, elementSize)) {
        checkFinite(rows, elements, first, end)
      }
      checkEach(rows, elements, this.reduction.value.check, first, end)
    }
    return this
  }
}
