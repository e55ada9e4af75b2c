import {
  type Measure,
  type PointSet,
  type Points,
  type Portable,
  plainScanner,
  portable,
  type Scanner,
} from '@nigh/metric-space'
import { inlineWasm, warmUp } from '@nigh/runtime'
import { buildStore } from './build.js'
import wasm from './generated/kernel.js'
import { recipe } from './recipes.js'
import type { Rule } from './rule.js'
import { createScanner } from './scanner.js'
import { isCopyable, type Kind, type Sequence } from './sequence.js'
import type { Sizes, Store } from './store.js'

/** All that a kernel knows of its distance. */
export interface Method<T extends Sequence> {
  readonly kind: Kind<T>
  readonly rule: Portable<Rule>
  readonly definition: Measure<T>
}

/** The definition gets through this many symbols in about the time that compiling takes. */
const SYMBOLS_BEFORE_WASM = 1 << 16

/** In nanoseconds: about what a worker takes to start. */
const LEAST_WORK_FOR_WARM_UP = 30e6

const compile = /* @__PURE__ */ inlineWasm(wasm)

/** Once this is set, every set uses it: one plain set would keep a whole batch off the workers. */
let compiled: WebAssembly.Module | undefined

/** Stored sequences, which are packed for the program once they have been searched enough. */
export class SequenceSet<T extends Sequence> implements PointSet<T> {
  readonly size: number
  readonly copies: boolean
  private store: Store | undefined
  private staysPlain = false
  private scans = 0

  constructor(
    private readonly method: Method<T>,
    private readonly points: readonly T[],
    private readonly sizes: Sizes,
  ) {
    this.size = points.length
    this.copies = typeof points[0] !== 'string'
  }

  cost(queries: Points<T> = []): number {
    const mean = this.sizes.total / this.size
    let longest = queries.length > 0 ? 0 : mean
    for (let i = 0; i < queries.length; i++)
      longest = Math.max(longest, (queries.at(i) as T).length)
    // The longer the sequences, the fewer a signature rules out. The program does 64 cells at once.
    const cells = (mean + 1) * longest * Math.min(1, Math.max(mean, longest) / 100)
    return this.method.rule.value.measure ? 10 + 3 * cells : 1 + cells / 32
  }

  point(slot: number): T {
    return this.points[slot]
  }

  whyUncopyable(): string | undefined {
    const isSafe = (point: T): boolean => typeof point === 'string' || isCopyable(Array.from(point))
    if (this.points.every(isSafe)) return undefined
    return 'a token is an object, and a copy of it would be another token'
  }

  scanner(scans: number): Portable<Scanner<T>> {
    const { rule, definition } = this.method
    this.scans += scans
    const store = this.store ?? this.build()
    if (!store) return { value: plainScanner(definition, (slot) => this.points[slot], this.size) }
    return portable(createScanner(store, rule.value, 0), () =>
      isCopyable([...store.alphabet.keys()]) ? recipe('scanner', store, [rule]) : undefined,
    )
  }

  /** Workers boot while this thread packs the set. */
  async prepare(scans: number, threads?: number): Promise<void> {
    if (scans * this.size * this.cost() >= LEAST_WORK_FOR_WARM_UP) warmUp(threads)
  }

  private build(): Store | undefined {
    if (this.staysPlain) return undefined
    if (this.scans * (this.sizes.total + this.size) >= SYMBOLS_BEFORE_WASM) compiled = compile()
    if (!compiled) return undefined
    const { spell } = this.method.rule.value
    this.store = buildStore(spell ? this.points.map(spell) : this.points, this.sizes, compiled)
    this.staysPlain = !this.store
    return this.store
  }
}
