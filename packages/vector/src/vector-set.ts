import {
  type Measure,
  type PointSet,
  type Points,
  type Portable,
  plainScanner,
  type Scanner,
} from '@nigh/metric-space'
import { type Arena, commit, createArena, inlineWasm, premap, runJob, warmUp } from '@nigh/runtime'
import { fitFrame } from './frame.js'
import wasm from './generated/kernel.js'
import { planScreen, unscreenedCost } from './plan.js'
import { recipe } from './recipes.js'
import { checkFinite, copyRows, type Elements, type Rows, viewOf } from './rows.js'
import { createLocator, createScanner } from './scanner.js'
import { createStepTask, stepsBetween } from './steps.js'
import {
  arenaSize,
  canScreen,
  canSketch,
  openStore,
  type Shape,
  type Store,
  workspaceSize,
} from './store.js'
import type { Vector } from './vector.js'

// Each faster way to scan is set up once the scans so far have cost about what that will.
const VALUES_BEFORE_WASM = 1 << 19
const SCANS_BEFORE_SKETCHES = 4
const SCANS_BEFORE_SCREEN = 128

/** A longer vector would not fit in a workspace, so the plain definition takes it. */
const MOST_WASM_DIMENSIONS = 1 << 20

const CYCLES_PER_NANOSECOND = 3

const FEWEST_QUERIES_TO_SORT = 1024

/** Rows are checked a slice at a time, while the copy is still in cache. */
const SLICE_SIZE = 1 << 18

const compile = /* @__PURE__ */ inlineWasm(wasm)

/** Stored vectors, which get faster to search the more they are searched. */
export class VectorSet implements PointSet<Vector> {
  readonly size: number
  readonly dimensions: number
  private readonly shape: Shape
  private readonly arena: Arena
  private readonly elements: Elements
  private readonly restore: Rows['restore']
  private scans = 0
  private store: Store | undefined
  private stage = 0
  private building: Promise<void> | undefined

  constructor(
    rows: Rows,
    private readonly definition: Measure<Vector>,
  ) {
    const { count, dimensions, elementSize } = rows
    this.size = count
    this.dimensions = dimensions
    this.restore = rows.restore
    this.shape = { count, dimensions, elementSize }
    this.arena = createArena(arenaSize(this.shape), workspaceSize(this.shape))
    this.elements = viewOf(this.arena.buffer, elementSize, count * dimensions)
    this.fill(rows)
  }

  get cost(): number {
    return (
      (this.store?.screen?.cost ?? unscreenedCost(this.shape)) / this.size / CYCLES_PER_NANOSECOND
    )
  }

  point(slot: number): Vector {
    return this.restore(this.row(slot))
  }

  scanner(scans: number): Portable<Scanner<Vector>> {
    this.scans += scans
    this.upgradeNow(this.scans)
    const { store } = this
    if (store) return { value: createScanner(store, 0), recipe: recipe('scanner', store) }
    return { value: plainScanner(this.definition, (slot) => this.row(slot), this.size) }
  }

  async prepare(
    queries: Portable<Points<Vector>>,
    threads?: number,
  ): Promise<Uint32Array | undefined> {
    const scans = this.scans + queries.value.length
    // Workers get only a copy of a small arena, so they cannot help to build in it.
    if (!this.arena.memory) return void this.upgradeNow(scans)
    while (this.building) await this.building
    this.building = this.upgrade(scans, threads).finally(() => {
      this.building = undefined
    })
    await this.building
    if (!this.store?.screen || queries.value.length < FEWEST_QUERIES_TO_SORT) return undefined
    return orderByRegion(this.store, queries, threads)
  }

  private row(slot: number): Elements {
    return this.elements.subarray(slot * this.dimensions, (slot + 1) * this.dimensions)
  }

  private fill(rows: Rows): void {
    premap(this.arena.buffer, this.elements.byteLength)
    const store = this.arena.memory && rows.elementSize > 1 ? this.storeFor(Infinity) : undefined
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

  /** The store, once this much work is worth compiling Wasm for. */
  private storeFor(scans: number): Store | undefined {
    const due = scans * this.elements.length >= VALUES_BEFORE_WASM
    if (!this.store && due && this.dimensions <= MOST_WASM_DIMENSIONS) {
      const module = compile()
      if (module) this.store = { ...this.shape, arena: this.arena, module, sketched: false }
    }
    return this.store
  }

  /** What `store` should become after this many scans, if anything. */
  private plan(store: Store, scans: number): Store | undefined {
    if (stageAfter(scans) <= this.stage || !(canSketch(store) || canScreen(store))) return undefined
    const unit = store.unit ?? fitFrame(store)
    if (unit === undefined) return store
    // Planning a screen uses the scratch memory, which may displace a small arena's copy.
    commit(this.arena, openStore(store, 0))
    const framed = { ...store, unit, sketched: canSketch(store) }
    premap(this.arena.buffer, openStore(framed, 0).used)
    if (scans < SCANS_BEFORE_SCREEN || !canScreen(store)) return framed
    return { ...framed, screen: planScreen(framed, scans) }
  }

  private adopt(store: Store, scans: number): void {
    this.store = store
    this.stage = stageAfter(scans)
  }

  private upgradeNow(scans: number): void {
    const before = this.storeFor(scans)
    const after = before && !this.building && this.plan(before, scans)
    if (!after) return
    for (const step of stepsBetween(before, after)) createStepTask(after, step, 0)(0, step.count)
    commit(this.arena, openStore(after, 0))
    this.adopt(after, scans)
  }

  /** Not abortable, because other batches may be waiting for it. */
  private async upgrade(scans: number, threads?: number): Promise<void> {
    if (stageAfter(scans) > this.stage) warmUp(threads)
    const before = this.storeFor(scans)
    const store = before && this.plan(before, scans)
    if (!store) return
    for (const step of stepsBetween(before, store)) {
      const task = createStepTask(store, step, 0)
      await runJob({ ...step, task, recipe: recipe('step', { store, step }) }, { threads })
    }
    this.adopt(store, scans)
  }
}

/** 1 once sketches are due, and 2 once the screen is too. */
function stageAfter(scans: number): number {
  return Number(scans >= SCANS_BEFORE_SKETCHES) + Number(scans >= SCANS_BEFORE_SCREEN)
}

async function orderByRegion(
  store: Store,
  queries: Portable<Points<Vector>>,
  threads?: number,
): Promise<Uint32Array> {
  const count = queries.value.length
  const task = createLocator(store, queries.value, 0)
  const job = {
    count,
    grain: 256,
    task,
    recipe: queries.recipe && recipe('locator', store, [queries.recipe]),
  }
  const regions: number[][] = []
  for (const { from, result } of await runJob(job, { threads })) {
    result.forEach((region, i) => {
      regions[region] ??= []
      regions[region].push(from + i)
    })
  }
  return Uint32Array.from(regions.flat())
}
