import type { Portable } from '@nigh/metric-space'
import { type Arena, canMount, commit, premap, runJob, warmUp } from '@nigh/runtime'
import { compile } from './compile.js'
import { fitFrame } from './frame.js'
import { isGrid } from './geometry.js'
import { fitGrid } from './grid.js'
import { planScreen } from './plan.js'
import { recipe, sendable } from './recipes.js'
import type { Reduction } from './reduction.js'
import { createStepTask, stepsBetween } from './steps.js'
import {
  canScreen,
  canSketch,
  FEWEST_QUERIES_FOR_FLAT,
  openStore,
  type Shape,
  type Store,
  withRows,
} from './store.js'

// Each faster way to scan is set up once the scans so far have cost about what that will.
const VALUES_BEFORE_WASM = 1 << 19
const SCANS_BEFORE_SKETCHES = 4
const SCANS_BEFORE_SCREEN = 128

/** What one call of the definition costs, in coordinates. */
const CALL_COST = 32

/** A plain scan of this many points already costs more than sketching them. */
const FEWEST_TO_SKETCH_AT_ONCE = 1024

/** A longer vector would not fit in a workspace, so the plain definition takes it. */
const MOST_WASM_DIMENSIONS = 1 << 20

/** The last stage is for batches, which gain from screens that lone queries do not. */
const [PLAIN, SKETCHES, SCREEN, ANY_SCREEN] = [0, 1, 2, 3]

/** What the scans so far have earned. */
interface Demand {
  readonly scans: number
  readonly wholeScans: number
  readonly stage: number
}

/** Once this is set, every set uses it: one plain set would keep a whole batch off the workers. */
let compiled: WebAssembly.Module | undefined

/** Makes a set of rows faster to search as the scans of it add up. */
export class Tuner {
  /** Undefined while the plain definition does the work. */
  store: Store | undefined
  private staysPlain: boolean
  private stage = PLAIN
  private scans = 0
  /** Only these would go through a screen. */
  private wholeScans = 0
  private building: Promise<void> | undefined

  constructor(
    private readonly shape: Shape,
    private readonly arena: Arena,
    private readonly reduction: Portable<Reduction>,
  ) {
    this.staysPlain = shape.dimensions > MOST_WASM_DIMENSIONS
  }

  /** The store, if this many scans are worth compiling Wasm for. */
  open(scans: number): Store | undefined {
    const { shape, arena } = this
    if (this.store || this.staysPlain) return this.store
    if (scans * shape.count * (shape.dimensions + CALL_COST) >= VALUES_BEFORE_WASM)
      compiled = compile()
    if (!compiled) return undefined
    const reduction = this.reduction.value
    if (canMount(arena))
      this.store = { ...shape, reduction, arena, module: compiled, sketched: false }
    else {
      // Asking for memory in vain is slow, so this set gives up, and small ones wait until due.
      this.staysPlain = true
      compiled = undefined
    }
    return this.store
  }

  /** Counts work that is about to be done, and builds what it has earned on this thread. */
  spend(scans: number, partial: boolean): void {
    const demand = this.demandWith(scans, partial)
    this.scans = demand.scans
    this.wholeScans = demand.wholeScans
    this.tuneNow(demand)
  }

  /** Builds what coming scans will earn, on all threads. Other batches may wait, so it cannot abort. */
  async expect(coming: number, threads?: number): Promise<void> {
    const demand = this.demandWith(coming, false)
    // Workers get only a copy of a small arena, so they cannot help to build in it.
    if (!this.arena.memory) return this.tuneNow(demand)
    while (this.building) await this.building
    const before = this.open(demand.scans)
    if (!before || !this.isDue(demand)) return
    this.building = this.build(before, demand, threads).finally(() => {
      this.building = undefined
    })
    await this.building
  }

  private demandWith(coming: number, partial: boolean): Demand {
    const { shape } = this
    const scans = this.scans + coming
    const wholeScans = this.wholeScans + (partial ? 0 : coming)
    const isEager = !shape.geometry.exact && shape.count >= FEWEST_TO_SKETCH_AT_ONCE
    let stage = scans < (isEager ? 1 : SCANS_BEFORE_SKETCHES) ? PLAIN : SKETCHES
    if (wholeScans >= SCANS_BEFORE_SCREEN && canScreen(shape)) {
      stage = coming >= FEWEST_QUERIES_FOR_FLAT && !partial ? ANY_SCREEN : SCREEN
    }
    return { scans, wholeScans, stage }
  }

  private tuneNow(demand: Demand): void {
    const before = this.open(demand.scans)
    if (!before || this.building || !this.isDue(demand)) return
    const store = plan(before, demand)
    for (const step of stepsBetween(before, store)) createStepTask(store, step, 0)(0, step.count)
    commit(this.arena, openStore(store, 0))
    this.adopt(store, demand)
  }

  private async build(before: Store, demand: Demand, threads?: number): Promise<void> {
    warmUp(threads)
    premap(this.arena.buffer, openStore(before, 0).used, threads)
    const store = plan(before, demand)
    for (const step of stepsBetween(before, store)) {
      const task = createStepTask(store, step, 0)
      const shared = recipe('step', { store: sendable(store), step }, [this.reduction])
      await runJob({ ...step, task, recipe: shared }, { threads })
    }
    this.adopt(store, demand)
  }

  private isDue({ stage }: Demand): boolean {
    if (stage <= this.stage || this.store?.screen) return false
    return canSketch(this.shape) || canScreen(this.shape)
  }

  private adopt(store: Store, { stage }: Demand): void {
    this.store = store
    this.stage = stage
  }
}

/** What a store should become. Its origin and basis are written now, and the rest by the steps. */
function plan(store: Store, { wholeScans, stage }: Demand): Store {
  const fit = isGrid(store.geometry) ? fitGrid : fitFrame
  const unit = store.unit ?? withRows(store, 0, (open) => fit(store, open))
  if (unit === undefined) return store
  // Planning a screen uses the scratch memory, which may displace a small arena's copy.
  commit(store.arena, openStore(store, 0))
  const framed = { ...store, unit, sketched: canSketch(store) }
  const screen = stage >= SCREEN ? planScreen(framed, wholeScans) : undefined
  const isIdle = stage < ANY_SCREEN && framed.sketched && screen?.regionLeaves === 0
  return isIdle ? framed : { ...framed, screen }
}
