import { expect, it } from 'vitest'
import { built, runScript } from '../../tooling/test/workspace.js'

/** Runs `body` in a fresh process, and returns what it puts in `result` with the peak megabytes. */
function measure(body) {
  return runScript(`
    import { createIndex, hnsw } from ${built('indexes')}
    import { euclidean, matrix } from ${built('vector')}
    const wave = (Type, count, length) =>
      matrix(new Type(count * length).map((_, i) => 128 + 99 * Math.sin(Math.floor(i / length) * (1 + (i % length) % 5))), length)
    const result = {}
    ${body}
    console.log(JSON.stringify({ ...result, peak: process.resourceUsage().maxRSS / 1024 }))`)
}

it('compiles no Wasm and starts no worker for a small job', () => {
  const { found, starts } = measure(`
    result.starts = 0
    process.on('worker', () => result.starts++)
    WebAssembly.Module = WebAssembly.Memory = function () { result.starts++ }
    const points = wave(Float32Array, 150, 784)
    const index = createIndex(euclidean, points)
    result.found = [index.nearest(points.at(7), 1), (await index.nearestAll([points.at(7)], 1)).row(0)]
    await new Promise((resolve) => setTimeout(resolve))`)
  expect([found.flat().map(({ id }) => id), starts]).toEqual([[7, 7], 0])
})

it('stays bounded over 20,000 indexes in one synchronous loop', () => {
  // Kept, these would take 10 GB. Each is large enough to be searched in Wasm.
  const { peak } = measure(`
    const points = wave(Uint8Array, 1100, 500)
    for (let i = 0; i < 20000; i++) createIndex(euclidean, points).nearest(points.at(0), 1)`)
  expect(peak).toBeLessThan(400)
})

it('stays bounded over 1,000 large indexes in one synchronous loop', () => {
  const { peak } = measure(`
    const points = wave(Uint8Array, 20000, 500)
    for (let i = 0; i < 1000; i++) createIndex(euclidean, points).nearest(points.at(0), 1)`)
  expect(peak).toBeLessThan(600)
})

it('stays bounded when a large, threaded index is rebuilt 200 times', () => {
  const { peak, workers } = measure(`
    result.workers = 0
    process.on('worker', () => result.workers++)
    const points = wave(Float32Array, 20000, 256)
    const queries = wave(Float32Array, 300, 256)
    for (let i = 0; i < 200; i++) await createIndex(euclidean, points).nearestAll(queries, 3, { threads: 2 })`)
  expect(workers).toBeGreaterThan(0)
  expect(peak).toBeLessThan(600)
})

it('stays bounded under endless replacing', () => {
  const { peak, size } = measure(`
    const point = new Float64Array(1000).fill(0.1)
    const index = createIndex(euclidean, new Array(50).fill(point))
    for (let id = 0; id < 100000; id++) index.remove(index.add(point) - 50)
    result.size = index.size`)
  expect(size).toBe(50)
  expect(peak).toBeLessThan(300)
})

it('holds no more for a graph whose points have been replaced many times', () => {
  const { sizes } = measure(`
    const collect = (await import('node:v8')).setFlagsFromString('--expose-gc') ?? (await import('node:vm')).runInNewContext('gc')
    const points = wave(Float32Array, 4000, 512)
    const index = await hnsw(euclidean, points, { efConstruction: 20, threads: 1 })
    result.sizes = []
    for (let round = 0; round <= 5; round++) {
      for (let pass = 0; pass < 3; pass++) await new Promise((resolve) => setTimeout(resolve, 20, collect()))
      result.sizes.push(process.memoryUsage().arrayBuffers)
      const gone = index.ids().filter((_, i) => i % 2 === round % 2)
      const again = gone.map((id) => index.point(id))
      for (const id of gone) index.remove(id)
      for (const point of again.splice(0)) index.add(point)
    }`)
  expect(sizes[5]).toBeLessThan(1.1 * sizes[0])
})

it('builds a graph on its workers too', () => {
  const { chunks } = measure(`
    result.chunks = 0
    process.on('worker', (worker) => worker.on('message', ({ kind }) => (result.chunks += kind === 'chunk')))
    await hnsw(euclidean, wave(Float32Array, 20000, 8), { threads: 2 })`)
  expect(chunks).toBeGreaterThan(5)
})

it('stays bounded while short batches overlap a long one', () => {
  const { peak, aborted } = measure(`
    const controller = new AbortController()
    const noise = (count) => matrix(new Float32Array(count * 256).map(Math.random), 256)
    const options = { threads: 2, signal: controller.signal }
    const long = createIndex(euclidean, noise(60000)).nearestAll(noise(60000), 10, options)
    long.catch(() => (result.aborted = true))
    const [large, small] = [20000, 3500].map((count) => wave(Float32Array, count, 256))
    const kept = createIndex(euclidean, small)
    for (let i = 0; i < 40; i++) {
      await createIndex(euclidean, large).nearestAll(wave(Float32Array, 16, 256), 3, { threads: 2 })
      await kept.nearestAll(small, 3, { threads: 2 })
    }
    controller.abort()
    await long.catch(() => {})`)
  expect(aborted).toBe(true)
  expect(peak).toBeLessThan(900)
})

it.each([0, 1])('answers by other means when only %i Wasm memories can be had', (allowed) => {
  const { found } = measure(`
    let left = ${allowed}
    WebAssembly.Memory = class extends WebAssembly.Memory {
      constructor(options) {
        if (left-- <= 0) throw new RangeError('could not allocate memory')
        super(options)
      }
    }
    result.found = []
    for (const count of [20000, 8, 1500]) {
      const points = wave(Float32Array, count, 256)
      const rows = await createIndex(euclidean, points).nearestAll(new Array(130).fill(points.at(7)), 1)
      result.found.push(rows.row(129)[0].id)
    }`)
  expect(found).toEqual([7, 7, 7])
})
