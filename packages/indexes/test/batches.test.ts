import { euclidean } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { spell } from '../../tooling/test/searches.js'
import { cloud, forms, seeds, slowSearch, twists } from '../../vector/test/clouds.js'
import { createIndex } from '../src/index.js'

const workers = new Set()
let chunksFromWorkers = 0
process.on('worker', (worker) => {
  workers.add(worker)
  worker.on('message', ({ kind, result }) => {
    if (kind === 'chunk' && Array.isArray(result)) chunksFromWorkers++
  })
})

/** Holds up the calling thread, which could otherwise finish before a worker joins in. */
function sharedBy(threads) {
  let pauses = 2
  const onProgress = () =>
    pauses-- > 0 && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150)
  return { threads, onProgress }
}

const spellAll = (rows) => Array.from(rows, spell)

function expectExact(rows, { points, queries }, request) {
  // An odd step meets every kind of query.
  for (let i = 0; i < queries.length; i += 2 * Math.floor(queries.length / 32) + 1) {
    expect(spell(rows.row(i)), `query ${i}`).toBe(spell(slowSearch(points, queries[i], request)))
  }
}

describe.each(forms)('a batch of %s', (form) => {
  it('gets the answer of a plain scan from one thread and from four', async () => {
    const before = chunksFromWorkers
    const twist = fc.constantFrom(...twists)
    // The larger size has a memory of its own, which workers build in. The smaller is copied to them.
    for (const size of [1e6, 4.5e6]) {
      const property = fc.property(
        seeds,
        twist,
        fc.constantFrom(203, 331),
        async (seed, twist, dimensions) => {
          const count = Math.floor(size / dimensions / ({ bytes: 1, float32: 4 }[form] ?? 8)) + 1024
          const data = cloud({ seed, twist, form, dimensions, count, queryCount: 1500 })
          const [one, four] = [1, 4].map(() => createIndex(euclidean, data.points))
          const alone = await one.nearestAll(data.queries, 7, { threads: 1 })
          expectExact(alone, data, { k: 7 })
          expect(spellAll(await four.nearestAll(data.queries, 7, sharedBy(4)))).toEqual(
            spellAll(alone),
          )
        },
      )
      await fc.assert(property, { seed: size + form.length, numRuns: 2, endOnFailure: true })
    }
    expect(chunksFromWorkers).toBeGreaterThan(before)
  })
})

describe('batches on a large index', () => {
  const data = cloud({ seed: 9, dimensions: 70, count: 20_000, queryCount: 4000 })
  const { points, queries } = data

  it('do not disturb each other, nor single queries, while the screen is being built', async () => {
    const index = createIndex(euclidean, points)
    const controller = new AbortController()
    const allows = (id) => id % 7 === 0
    const aborted = index.nearestAll(queries, 3, { signal: controller.signal })
    const batches = [
      index.nearestAll(queries, 5),
      index.nearestAll(queries, 2, { filter: allows }),
      index.withinAll(queries, 1.5),
    ]
    controller.abort()
    const singles = new Set()
    const timer = setInterval(() => singles.add(spell(index.nearest(queries[0], 4))), 1)
    onTestFinished(() => clearInterval(timer))
    await expect(aborted).rejects.toMatchObject({ name: 'AbortError' })
    const [five, filtered, close] = await Promise.all(batches)
    expectExact(five, data, { k: 5 })
    expectExact(filtered, data, { k: 2, allows })
    expectExact(close, data, { radius: 1.5 })
    expect([...singles]).toEqual([spell(slowSearch(points, queries[0], { k: 4 }))])
  })

  it('see the index and the queries as they were when called', async () => {
    const index = createIndex(euclidean, points)
    const reused = queries.map((query) => query.slice())
    index.remove(0)
    const batch = index.nearestAll(reused, 5)
    for (const query of reused) query.fill(0)
    for (let id = 1; id < 15_000; id++) index.remove(id)
    index.add(queries[0])
    expectExact(await batch, data, { k: 5, allows: (id) => id > 0 })
  })

  it('ask a filter about each point once, and report progress to the end', async () => {
    let asked = 0
    const progress = []
    const options = {
      filter: (id) => ++asked && id % 100 === 0,
      onProgress: (...step) => progress.push(step),
    }
    const rows = await createIndex(euclidean, points).nearestAll(queries, 3, options)
    expectExact(rows, data, { k: 3, allows: (id) => id % 100 === 0 })
    expect([asked, progress.length > 1, progress.at(-1)]).toEqual([20_000, true, [4000, 4000]])
  })

  it('still use workers after a point is added', async () => {
    const index = createIndex(euclidean, points)
    await index.nearestAll(queries, 1, { threads: 2 })
    index.add(queries[0])
    const before = chunksFromWorkers
    const rows = await index.nearestAll(queries, 1, sharedBy(2))
    expect([rows.row(0)[0], chunksFromWorkers > before]).toEqual([
      { id: 20_000, distance: 0 },
      true,
    ])
  })

  it('reject when a worker is killed, and work again afterwards', async () => {
    const index = createIndex(euclidean, points)
    const before = chunksFromWorkers
    let killed: Promise<number>[] | undefined
    const onProgress = () => {
      if (chunksFromWorkers > before) killed ??= [...workers].map((worker) => worker.terminate())
    }
    const many = new Array(20).fill(queries).flat()
    await expect(index.nearestAll(many, 50, { threads: 2, onProgress })).rejects.toThrow(
      /worker thread died/,
    )
    await Promise.all(killed)
    expectExact(await index.nearestAll(queries, 5, { threads: 2 }), data, { k: 5 })
  })
})
