import type { Collector, Points, Scanner } from '@nigh/metric-space'
import type { Instance, Task } from '@nigh/runtime'
import { BATCH, collectors, type Exports, PANEL } from './program.js'
import { openStore, type Store } from './store.js'
import type { Vector } from './vector.js'

/** Without a screen, about this many bytes of points stay in cache while the queries pass. */
const BLOCK_SIZE = 1 << 17

const MOST_IN_GROUP = 512

export function createScanner(store: Store, thread: number): Scanner<Vector> {
  let aimed: Instance<Exports>
  return {
    aim(query) {
      aimed = openStore(store, thread).instance
      loadQuery(aimed, 0, query)
      aimed.exports.aim(0)
    },
    scan(from, to, collector) {
      connect(aimed, 0, collector)
      aimed.exports.scan(0, from, to)
    },
    gather(slots, count, collector) {
      const { exports, integers } = aimed
      const start = exports.slotsAddress() >>> 2
      connect(aimed, 0, collector)
      for (let first = 0; first < count; first += BATCH) {
        const length = Math.min(BATCH, count - first)
        for (let i = 0; i < length; i++) integers[start + i] = slots[first + i]
        exports.gather(0, length)
      }
    },
    scanAll(queries, all) {
      const { instance } = openStore(store, thread)
      const capacity = Math.min(instance.exports.groupCapacity(), MOST_IN_GROUP)
      const size = Math.ceil(queries.length / Math.ceil(queries.length / capacity))
      for (let first = 0; first < queries.length; first += size) {
        const count = Math.min(size, queries.length - first)
        for (let i = 0; i < count; i++) {
          loadQuery(instance, i, queries[first + i])
          connect(instance, i, all[first + i])
          instance.exports.aim(i)
          if (store.screen) instance.exports.begin(i)
        }
        if (store.screen) sweepGroup(store, instance.exports, count)
        else scanGroup(store, instance.exports, count)
      }
      collectors.length = 0
    },
  }
}

/** A task that finds the region of the screen that each query falls in. */
export function createLocator(
  store: Store,
  queries: Points<Vector>,
  thread: number,
): Task<Uint8Array> {
  return (from, to) => {
    const { instance } = openStore(store, thread)
    return new Uint8Array(to - from).map((_, i) => {
      loadQuery(instance, 0, queries.at(from + i) as Vector)
      return instance.exports.locate(0)
    })
  }
}

function loadQuery({ exports, doubles }: Instance<Exports>, position: number, query: Vector): void {
  doubles.set(query, exports.openQuery(position) >>> 3)
}

function connect({ exports }: Instance<Exports>, position: number, collector: Collector): void {
  collectors[position] = collector
  const k = Math.min(collector.k, 2 ** 30)
  exports.setCollector(position, k, collector.limit, collector.selective)
}

function sweepGroup(store: Store, exports: Exports, count: number): void {
  for (let block = 0; block * PANEL * PANEL < store.count; block++) exports.sweep(block, count)
  for (let i = 0; i < count; i++) exports.finish(i)
}

function scanGroup(store: Store, exports: Exports, count: number): void {
  const rowSize = store.dimensions * (store.sketched ? 1 : store.elementSize)
  const step = 4 * Math.ceil(BLOCK_SIZE / rowSize / 4)
  for (let from = 0; from < store.count; from += step) {
    const to = Math.min(from + step, store.count)
    for (let i = 0; i < count; i++) exports.scan(i, from, to)
  }
}
