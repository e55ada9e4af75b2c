// Everything at once, and at the edges of memory. Each outcome is the exact answer or a clear error.
import { execFileSync } from 'node:child_process'
import { totalmem } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { levenshtein } from '@nigh/edit-distance'
import { cosine, euclidean, manhattan } from '@nigh/vector'
import { randomLcg } from 'd3-random'
import { expect, it } from 'vitest'
import { ranking, spell } from '../../tooling/test/searches.js'
import { built, runScript } from '../../tooling/test/workspace.js'
import { createIndex, hnsw, vpTree } from '../src/index.js'

const [SEED, RUNS] = [Number(process.env.NIGH_SEED ?? 1), Number(process.env.NIGH_RUNS ?? 12)]

const workers = new Set()
process.on('worker', (worker) => workers.add(worker.on('exit', () => workers.delete(worker))))

const list = (length, item) => Array.from({ length }, (_, i) => item(i))
const vectors = (length) => (random) =>
  Float32Array.from({ length }, (_, i) => Math.tan(3 * random() - 1.5) / (i + 1))
const words = (random) => list(3 + 9 * random(), () => 'аеиклмн'[Math.floor(7 * random())]).join('')
const graph = (distance, points) => hnsw(distance, points, { efConstruction: 20 })

it.each([
  ['a screen in a memory of its own', createIndex, euclidean, vectors(128), 12_000],
  ['a k-d tree', createIndex, manhattan, vectors(4), 20_000],
  ['a tree of strings', vpTree, levenshtein, words, 4000],
  ['a graph', graph, cosine, vectors(24), 4000],
])(
  '%s outlasts overlapping batches, aborts, updates and killed workers',
  async (_, make, distance, draw, count) => {
    const random = randomLcg(SEED)
    const points = list(count, () => draw(random))
    const index = await make(distance, points)
    const removed = new Set()
    const outcomes = { answered: 0, aborted: 0, died: 0 }

    async function batch() {
      const queries = list(1 + 1500 * random() ** 2, () => draw(random))
      const [k, step] = [
        [1, 10, 100],
        [1, 1, 3, 100],
      ].map((values) => values[Math.floor(values.length * random())])
      const filter = step > 1 ? (id) => id % step === 0 : undefined
      const signal = random() < 0.3 ? AbortSignal.timeout(Math.floor(40 * random())) : undefined
      const [known, gone] = [points.slice(), new Set(removed)]
      const rows = await index
        .nearestAll(queries, k, { filter, signal, threads: 3 })
        .catch((error) => {
          if (error !== signal?.reason)
            expect(error.message).toBe('A worker thread died before its work was done')
          outcomes[error === signal?.reason ? 'aborted' : 'died']++
        })
      if (!rows) return
      for (const i of [0, queries.length >> 1, queries.length - 1]) {
        const all = ranking(distance, known, queries[i]).filter(
          ({ id }) => !gone.has(id) && id % step === 0,
        )
        const found = new Set(rows.row(i).map(({ id }) => id))
        // A graph may miss points, but those that it gives must qualify, at their true distances.
        const expected = make === graph ? all.filter(({ id }) => found.has(id)) : all.slice(0, k)
        expect([spell(rows.row(i)), found.size]).toEqual([spell(expected), Math.min(k, all.length)])
      }
      outcomes.answered++
    }

    for (let round = 0; round < RUNS; round++) {
      const batches = []
      for (let turn = 0; turn < 3; turn++) {
        batches.push(batch())
        for (let i = 60 * random() ** 2; i > 0; i--) {
          index.add(points[points.push(draw(random)) - 1])
          const id = Math.floor(points.length * random())
          if (index.remove(id)) removed.add(id)
        }
        await sleep(10 * random())
        if (random() < 0.1) for (const worker of workers) worker.terminate()
      }
      await Promise.all(batches)
    }
    expect(outcomes.answered, JSON.stringify(outcomes)).toBeGreaterThan(RUNS / 2)
  },
)

/** Row i is all zeros but for i, spelt in its first three bytes and again in its last. It is never held whole. */
const PRELUDE = `
  import { createIndex, save } from ${built('indexes')}
  import { euclidean } from ${built('vector')}
  function rowOf(i, length) {
    const row = new Uint8Array(length)
    for (const start of [0, length - 3]) row.set([i & 255, (i >> 8) & 255, i >> 16], start)
    return row
  }
  const rowsOf = (length, dimensions) => ({ length, at: (i) => rowOf(i, dimensions) })
  const attempt = async (action) => { try { return await action() } catch (error) { return String(error) } }`

it.runIf(totalmem() > 12e9)('searches more than 4 GiB of points', () => {
  const found = runScript(`${PRELUDE}
    const [count, length] = [1_060_000, 4096]
    const index = createIndex(euclidean, rowsOf(count, length))
    const rows = await index.nearestAll([5, count - 1].map((i) => rowOf(i, length)), 2)
    console.log(JSON.stringify([...rows]))`)
  const near = (id, other) => [
    { id, distance: 0 },
    { id: other, distance: Math.SQRT2 },
  ]
  expect(found).toEqual([near(5, 4), near(1_059_999, 1_059_999 - 2 ** 16)])
})

it.runIf(process.platform === 'linux')(
  'answers under a tight cap on memory, or says that it has run out',
  () => {
    const source = `${PRELUDE}
    const index = createIndex(euclidean, rowsOf(20_000, 512))
    const ids = async () => Array.from(await index.nearestAll(rowsOf(40, 512), 1), ([{ id }]) => id)
    const before = await ids()
    const refusal = await attempt(() => index.addAll(rowsOf(8_000_000, 512)).length)
    console.log(JSON.stringify({ before, refusal, size: index.size, after: await ids() }))`
    // No Wasm memory fits in this much address space, and nor would the new points.
    const script =
      'ulimit -v 2000000; exec "$0" --max-old-space-size=64 --input-type=module -e "$1"'
    const printed = execFileSync('sh', ['-c', script, process.execPath, source], {
      encoding: 'utf8',
    })
    const ids = list(40, (i) => i)
    expect(JSON.parse(printed)).toEqual({
      before: ids,
      refusal: expect.stringMatching(/not enough memory/),
      size: 20_000,
      after: ids,
    })
  },
)

it.runIf(process.platform === 'linux')(
  'starts no worker where there may be no room for one',
  () => {
    const source = `${PRELUDE}
    let workers = 0
    process.on('worker', () => workers++)
    const index = createIndex(euclidean, rowsOf(20_000, 512))
    const rows = await index.nearestAll(rowsOf(200, 512), 1, { threads: 2 })
    console.log(JSON.stringify({ workers, last: rows.row(199)[0].id }))`
    const under = (cap) => {
      const script = `ulimit -v ${cap}; exec "$0" --input-type=module -e "$1"`
      return JSON.parse(execFileSync('sh', ['-c', script, process.execPath, source]))
    }
    expect(under(3_000_000)).toEqual({ workers: 0, last: 199 })
    expect(under('unlimited').workers).toBeGreaterThan(0)
  },
)
