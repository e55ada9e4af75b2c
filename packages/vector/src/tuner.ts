import { type Arena, canMount, commit, inlineWasm, premap, runJob, warmUp } from '@nigh/runtime'
import { fitFrame } from './frame.js'
import wasm from './generated/kernel.js'
import { planScreen } from './plan.js'
import { recipe } from './recipes.js'
import { createStepTask, stepsBetween } from './steps.js'
import { canScreen, canSketch, openStore, type Shape, type Store } from './store.js'

// Each faster way to scan is set up once the scans so far have cost about what that will.
const VALUES_BEFORE_WASM = 1 << 19
const SCANS_BEFORE_SKETCHES = 4
const SCANS_BEFORE_SCREEN = 128

/** A longer vector would not fit in a workspace, so the plain definition takes it. */
const MOST_WASM_DIMENSIONS = 1 << 20

const compile = /* @__PURE__ */ inlineWasm(wasm)

/** Once this is set, every set uses it: one plain set would keep a whole batch off the workers. */
let compiled: WebAssembly.Module | undefined

/** Makes a set of rows faster to search as the scans of it add up. */
export class Tuner {
  /** Undefined while the plain definition does the work. */
  store: Store | undefined
  private staysPlain: boolean
  private stage = 0
  private building: Promise<void> | undefined

  constructor(
    private readonly shape: Shape,
    private readonly arena: Arena,
  ) {
    this.staysPlain = shape.dimensions > MOST_WASM_DIMENSIONS
  }

  /** The store, if this many scans are worth compiling Wasm for. */
  open(scans: number): Store | undefined {
    const { shape, arena } = this
    if (this.store || this.staysPlain) return this.store
    if (scans * shape.count * shape.dimensions >= VALUES_BEFORE_WASM) compiled = compile()
    if (!compiled) return undefined
    if (canMount(arena)) this.store = { ...shape, arena, module: compiled, sketched: false }
    else {
      // Asking for memory in vain is slow, so this set gives up, and small ones wait until due.
      this.staysPlain = true
      compiled = undefined
    }
    return this.store
  }

  /** Builds what is due on this thread, unless a batch is already at it. */
  tuneNow(scans: number): void {
    const before = this.open(scans)
    if (!before || this.building || !this.isDue(scans)) return
    const store = plan(before, scans)
    for (const step of stepsBetween(before, store)) createStepTask(store, step, 0)(0, step.count)
    commit(this.arena, openStore(store, 0))
    this.adopt(store, scans)
  }

  /** Builds what is due on all threads. It is not abortable, since other batches may wait for it. */
  async tune(scans: number, threads?: number): Promise<void> {
    // Workers get only a copy of a small arena, so they cannot help to build in it.
    if (!this.arena.memory) return this.tuneNow(scans)
    while (this.building) await this.building
    const before = this.open(scans)
    if (!before || !this.isDue(scans)) return
    this.building = this.build(before, scans, threads).finally(() => {
      this.building = undefined
    })
    await this.building
  }

  private async build(before: Store, scans: number, threads?: number): Promise<void> {
    warmUp(threads)
    premap(this.arena.buffer, openStore(before, 0).used, threads)
    const store = plan(before, scans)
    for (const step of stepsBetween(before, store)) {
      const task = createStepTask(store, step, 0)
      await runJob({ ...step, task, recipe: recipe('step', { store, step }) }, { threads })
    }
    this.adopt(store, scans)
  }

  private isDue(scans: number): boolean {
    return stageAfter(scans) > this.stage && (canSketch(this.shape) || canScreen(this.shape))
  }

  private adopt(store: Store, scans: number): void {
    this.store = store
    this.stage = stageAfter(scans)
  }
}

/** 1 once sketches are due, and 2 once the screen is too. */
function stageAfter(scans: number): number {
  return Number(scans >= SCANS_BEFORE_SKETCHES) + Number(scans >= SCANS_BEFORE_SCREEN)
}

/** What a store should become. Its origin and basis are written now, and the rest by the steps. */
function plan(store: Store, scans: number): Store {
  const unit = store.unit ?? fitFrame(store)
  if (unit === undefined) return store
  // Planning a screen uses the scratch memory, which may displace a small arena's copy.
  commit(store.arena, openStore(store, 0))
  const framed = { ...store, unit, sketched: canSketch(store) }
  if (scans < SCANS_BEFORE_SCREEN || !canScreen(store)) return framed
  return { ...framed, screen: planScreen(framed, scans) }
}
