import { bruteForce, hnsw, lsh, measureRecall } from '@nigh/indexes'
import { expect, it } from 'vitest'
import { cloud } from '../../vector/test/clouds.js'
import { hellinger, jensenShannon, kl } from '../src/index.js'

const all = cloud({ seed: 1, dimensions: 32, count: 4100, queryCount: 0 }).points.map((point) => {
  const weights = Array.from(point, (x) => Math.exp(x / 2))
  const total = weights.reduce((sum, weight) => sum + weight)
  return weights.map((weight) => weight / total)
})

it.each([
  ['hnsw', 'kl', hnsw, kl],
  ['hnsw', 'jensenShannon', hnsw, jensenShannon],
  ['lsh', 'hellinger', lsh, hellinger],
])('%s finds most neighbours by %s', async (_, __, make, each) => {
  const [points, queries] = [all.slice(100), all.slice(0, 100)]
  const index = await make(each, points)
  expect(await measureRecall(index, bruteForce(each, points), queries)).toBeGreaterThan(0.9)
  expect(index.trace(queries[0], 10).distances).toBeLessThan(points.length / 2)
})
