import { type Collector, type Points, plainScanner, type Scanner } from '@nigh/metric-space'
import { forEachGroup, type Instance, isLatest, type Mount, type Task } from '@nigh/runtime'
import { answerFew, isFew } from './few.js'
import { BATCH, BLOCK, collectors, type Exports, LEAF } from './program.js'
import { embed, viewFor, writeQuery } from './queries.js'
import { createRelayer } from './relays.js'
import type { Elements } from './rows.js'
import { FEWEST_QUERIES_FOR_FLAT, openStore, rowReader, type Screen, type Store } from './store.js'
import type { Vector } from './vector.js'

/** Without a screen, about this many bytes of points stay in cache while the queries pass. */
const BLOCK_SIZE = 1 << 17

/** The definition gets through this many coordinates before the program could be handed one query. */
const MOST_VALUES_FOR_DEFINITION = 64

/** The program counts in int32, and has no use for a larger k. */
const MOST_K = 2 ** 30

/** Takes a collector's place after a scan, so that its index can be freed. */
const IDLE = {} as Collector

const oneRange = /* @__PURE__ */ new Int32Array(2)

export function createScanner(store: Store, thread: number): Scanner<Vector> {
  const isTiny = isFew(store) && store.count * store.dimensions <= MOST_VALUES_FOR_DEFINITION
  if (store.sketched || (store.geometry.exact && !isTiny)) return new ProgramScanner(store, thread)
  const plain = plainScanner(store.reduction.definition, rowReader(store, store.arena), store.count)
  if (isTiny) return { ...plain, answer: (...request) => answerFew(store, thread, ...request) }
  if (!store.screen) return plain
  return { ...plain, scanAll: (...batch) => new ProgramScanner(store, thread).scanAll(...batch) }
}

class ProgramScanner implements Scanner<Vector> {
  readonly answer: Scanner<Vector>['answer']
  private readonly relayerFor: ReturnType<typeof createRelayer>
  private row: ((slot: number) => Vector) | undefined
  private query!: Vector
  /** The query's embedding. */
  private seen!: Vector
  private relay!: (collector: Collector) => Collector
  private open: Mount<Exports> | undefined
  private isLoaded = false

  constructor(
    private readonly store: Store,
    private readonly thread: number,
  ) {
    this.relayerFor = createRelayer(store)
    this.answer = isFew(store) ? (...request) => answerFew(store, thread, ...request) : undefined
  }

  aim(query: Vector): void {
    this.query = query
    this.seen = embed(this.store.reduction, this.store.dimensions, query)
    this.relay = this.relayerFor(query)
    this.isLoaded = false
  }

  measure(slot: number, limit: number): number {
    const { store } = this
    if (store.geometry.exact) return this.ready().exports.measureOne(slot)
    this.row ??= rowReader(store, store.arena)
    return store.reduction.definition(this.query, this.row(slot), limit)
  }

  scan(from: number, to: number, collector: Collector): void {
    oneRange[0] = from
    oneRange[1] = to
    this.scanRanges(oneRange, 1, collector)
  }

  scanRanges(bounds: Int32Array, count: number, collector: Collector): void {
    const { exports, integers } = this.ready()
    const own = this.relay(collector)
    const start = exports.boundsAddress() >>> 2
    for (let i = 0; i < 2 * count; i++) integers[start + i] = bounds[i]
    collectors[0] = own
    exports.scanRanges(count, Math.min(own.k, MOST_K), own.limit, own.selective)
    collectors[0] = IDLE
  }

  gather(slots: ArrayLike<number>, count: number, collector: Collector): void {
    const instance = this.ready()
    const { exports, integers } = instance
    connect(instance, 0, this.relay(collector))
    const start = exports.slotsAddress() >>> 2
    for (let first = 0; first < count; first += BATCH) {
      const length = Math.min(BATCH, count - first)
      for (let i = 0; i < length; i++) integers[start + i] = slots[first + i]
      exports.gather(0, length)
    }
    collectors[0] = IDLE
  }

  scanAll(queries: readonly Vector[], all: readonly Collector[]): void {
    const { store } = this
    const { instance } = openStore(store, this.thread)
    const { exports } = instance
    const k = all.reduce((most, { k }) => Math.min(Math.max(most, k), MOST_K), 1)
    const embedded = queries.map((query) => embed(store.reduction, store.dimensions, query))
    const view = viewFor(instance, embedded)
    forEachGroup(queries.length, exports.useGroup(k, view.BYTES_PER_ELEMENT), (first, count) => {
      for (let i = 0; i < count; i++) {
        loadQuery(exports, view, i, embedded[first + i])
        connect(instance, i, this.relayerFor(queries[first + i])(all[first + i]))
        exports.aim(i)
      }
      const { screen, sketched } = store
      const isLonely = sketched && screen?.regionLeaves === 0 && count < FEWEST_QUERIES_FOR_FLAT
      if (screen && !isLonely) sweepGroup(store, screen, exports, count, k)
      else scanGroup(store, exports, count)
    })
    collectors.length = 0
  }

  /** The program, with the query loaded: again, if this thread has worked on anything else since. */
  private ready(): Instance<Exports> {
    const { open } = this
    return this.isLoaded && open && isLatest(open) ? open.instance : this.load()
  }

  private load(): Instance<Exports> {
    if (!this.open || !isLatest(this.open)) this.open = openStore(this.store, this.thread)
    const { instance } = this.open
    const view = viewFor(instance, [this.seen])
    instance.exports.useGroup(1, view.BYTES_PER_ELEMENT)
    loadQuery(instance.exports, view, 0, this.seen)
    instance.exports.aim(0)
    this.isLoaded = true
    return instance
  }
}

/** A task that finds the region of the screen that each of a snapshot's queries falls in. */
export function createLocator(
  store: Store,
  queries: Points<Vector>,
  thread: number,
): Task<Uint8Array> {
  return (from, to) => {
    const { instance } = openStore(store, thread)
    const regions = new Uint8Array(to - from)
    const seen = (position: number): Vector =>
      embed(store.reduction, store.dimensions, queries.at(from + position) as Vector)
    const view = viewFor(instance, [seen(0)])
    forEachGroup(
      to - from,
      instance.exports.useGroup(1, view.BYTES_PER_ELEMENT),
      (first, count) => {
        for (let i = 0; i < count; i++) loadQuery(instance.exports, view, i, seen(first + i))
        instance.exports.locate(count, false)
        for (let i = 0; i < count; i++) regions[first + i] = instance.exports.regionOf(i)
      },
    )
    return regions
  }
}

function loadQuery(exports: Exports, view: Elements, position: number, query: Vector): void {
  writeQuery(view, exports.openQuery(position), query)
}

function connect({ exports }: Instance<Exports>, position: number, collector: Collector): void {
  collectors[position] = collector
  const { k, limit, selective } = collector
  exports.setCollector(position, Math.min(k, MOST_K), limit, selective)
}

function sweepGroup(
  store: Store,
  screen: Screen,
  exports: Exports,
  count: number,
  k: number,
): void {
  exports.locate(count, true)
  if (screen.regionLeaves === 0) exports.sweepFlat(count, k)
  else {
    exports.seed(count, k)
    // Counting outwards through the tree visits the nearest blocks first, which tightens limits early.
    const blocks = Math.ceil(store.count / BLOCK)
    const home = Math.floor((exports.regionOf(count >> 1) * screen.regionLeaves * LEAF) / BLOCK)
    for (let step = 0; step < 2 * blocks; step++) {
      if ((home ^ step) < blocks) exports.sweep(home ^ step, count)
    }
  }
  for (let i = 0; i < count; i++) exports.finish(i)
}

/** Scans go back and forth, so that each starts with the points that the last left in cache. */
let isBackwards = false

function scanGroup(store: Store, exports: Exports, count: number): void {
  const rowSize = store.dimensions * (store.sketched ? 1 : store.elementSize)
  // A lone query shares nothing, and memory serves long runs best.
  const step = count === 1 ? BATCH : 4 * Math.ceil(BLOCK_SIZE / rowSize / 4)
  const blocks = Math.ceil(store.count / step)
  isBackwards = !isBackwards
  for (let block = 0; block < blocks; block++) {
    const from = step * (isBackwards ? blocks - 1 - block : block)
    const to = Math.min(from + step, store.count)
    for (let i = 0; i < count; i++) exports.scan(i, from, to)
  }
}
