// Replaces half of an index's points five times, in this process, and prints its state after each.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { bruteForce, hnsw, lsh, measureRecall } from '@nigh/indexes'
import { euclidean, matrix, type Vector } from '@nigh/vector'
import { randomLcg } from 'd3-random'
import type { State } from './studies/churn.js'
import { timed } from './timed.js'

const [structure, folder] = process.argv.slice(2)
const [points, queries] = ['train', 'test'].map((part) =>
  matrix(readFileSync(join(folder, `fashion-${part}`)), 784),
)
const exact = bruteForce(euclidean, points)
await exact.nearestAll(queries, 1)
const before = await settledMemory()

// A low ef leaves recall room to fall.
const index =
  structure === 'hnsw' ? await hnsw(euclidean, points, { ef: 30 }) : lsh(euclidean, points)
const ids = index.ids()
const random = randomLcg(1)
const states = [await stateWith({})]
for (let round = 0; round < 5; round++) {
  const rows = [...ids.keys()].filter(() => random() < 0.5)
  const [remove] = await timed(() => rows.map((row) => index.remove(ids[row])))
  const [add] = await timed(() => {
    for (const row of rows) ids[row] = index.add(points.at(row) as Vector)
  })
  states.push(await stateWith({ remove: remove / rows.length, add: add / rows.length }))
}
console.log(JSON.stringify(states))

async function stateWith(times: Pick<State, 'add' | 'remove'>): Promise<State> {
  const recall = await measureRecall(index, exact, queries, { sample: 10_000, threads: 1 })
  const { arrayBuffers, rss } = await settledMemory()
  return { ...times, recall, held: arrayBuffers - before.arrayBuffers, resident: rss - before.rss }
}

async function settledMemory(): Promise<NodeJS.MemoryUsage> {
  for (let pass = 0; pass < 4; pass++) await setTimeout(100, globalThis.gc?.())
  return process.memoryUsage()
}
