import {
  type Measure,
  type PointSet,
  type Points,
  type Portable,
  plainScanner,
  type Scanner,
} from '@nigh/metric-space'
import { type Arena, createArena, type JobOptions, premap } from '@nigh/runtime'
import { orderByRegion } from './order.js'
import { queryCost, unscreenedCost } from './plan.js'
import { recipe } from './recipes.js'
import { checkFinite, copyRows, type Elements, type Rows, viewOf } from './rows.js'
import { createScanner } from './scanner.js'
import { arenaSize, openStore, type Shape, workspaceSize } from './store.js'
import { Tuner } from './tuner.js'
import type { Vector } from './vector.js'

const CYCLES_PER_NANOSECOND = 3

const FEWEST_QUERIES_TO_SORT = 1024

/** Rows are checked a slice at a time, while the copy is still in cache. */
const SLICE_SIZE = 1 << 18

/** Stored vectors, which get faster to search the more they are searched. */
export class VectorSet implements PointSet<Vector> {
  readonly size: number
  readonly dimensions: number
  private readonly shape: Shape
  private readonly tuner: Tuner
  private readonly elements: Elements
  private readonly restore: Rows['restore']

  constructor(
    rows: Rows,
    private readonly definition: Measure<Vector>,
  ) {
    const { count, dimensions, elementSize } = rows
    this.size = count
    this.dimensions = dimensions
    this.restore = rows.restore
    this.shape = { count, dimensions, elementSize }
    const arena = createArena(arenaSize(this.shape), workspaceSize(this.shape))
    this.tuner = new Tuner(this.shape, arena)
    this.elements = viewOf(arena.buffer, elementSize, count * dimensions)
    this.fill(rows, arena)
  }

  get cost(): number {
    const cycles = this.tuner.store?.screen?.cost ?? unscreenedCost(this.shape)
    return (cycles + queryCost(this.shape)) / this.size / CYCLES_PER_NANOSECOND
  }

  point(slot: number): Vector {
    return this.restore(this.row(slot))
  }

  scanner(scans: number, partial = false): Portable<Scanner<Vector>> {
    this.tuner.spend(scans, partial)
    const { store } = this.tuner
    if (store) return { value: createScanner(store, 0), recipe: recipe('scanner', store) }
    return { value: plainScanner(this.definition, (slot) => this.row(slot), this.size) }
  }

  prepare(scans: number, threads?: number): Promise<void> {
    return this.tuner.expect(scans, threads)
  }

  async order(
    queries: Portable<Points<Vector>>,
    options: JobOptions,
  ): Promise<Uint32Array | undefined> {
    const { store } = this.tuner
    if (!store?.screen || queries.value.length < FEWEST_QUERIES_TO_SORT) return undefined
    return orderByRegion(store, queries, options)
  }

  private row(slot: number): Elements {
    return this.elements.subarray(slot * this.dimensions, (slot + 1) * this.dimensions)
  }

  private fill(rows: Rows, arena: Arena): void {
    premap(arena.buffer, this.elements.byteLength)
    const store = arena.memory && rows.elementSize > 1 ? this.tuner.open(Infinity) : undefined
    if (!store) {
      copyRows(rows, this.elements)
      checkFinite(rows, this.elements)
      return
    }
    const { exports } = openStore(store, 0).instance
    const step = 4 * Math.ceil(SLICE_SIZE / (4 * rows.dimensions * rows.elementSize))
    for (let first = 0; first < rows.count; first += step) {
      const end = Math.min(first + step, rows.count)
      copyRows(rows, this.elements, first, end)
      if (!exports.areFinite(first, end)) checkFinite(rows, this.elements)
    }
  }
}
