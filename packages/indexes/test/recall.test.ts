import { euclidean } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import { bruteForce, createIndex, kdTree, measureRecall, rerank } from '../src/index.js'

const line = (...xs) => xs.map((x) => [x])

describe('measureRecall', () => {
  it('counts the true neighbours that were found, and any point that ties with the last', async () => {
    const points = line(0, 1, -1, 5)
    const exact = bruteForce(euclidean, points)
    const through = (...order) =>
      rerank(createIndex(euclidean, line(...order)), euclidean, points, { shortlist: 2 })
    const recalls = [through(0, 9, 1, 9), through(0, 9, 9, 1)].map((searcher) =>
      measureRecall(searcher, exact, line(0), { k: 2 }),
    )
    expect(await Promise.all(recalls)).toEqual([1, 0.5])
  })

  it('rises with a budget, to 1', async () => {
    const points = Array.from({ length: 2000 }, (_, i) =>
      [1, 2, 3, 4].map((j) => Math.sin(i * i * j)),
    )
    const exact = bruteForce(euclidean, points)
    const recalls = await Promise.all(
      [1, 4, Infinity].map((leaves) =>
        measureRecall(kdTree(euclidean, points, { leaves }), exact, points, { sample: 200 }),
      ),
    )
    expect([recalls[0] < recalls[1], recalls[1] < 1, recalls[2]]).toEqual([true, true, 1])
  })

  it('is not lost to a wide feature that is nearly always zero', async () => {
    const points = Array.from({ length: 2100 }, (_, i) => [
      i % 5 ? 0 : 100 + Math.sin(i),
      Math.sin(i * i),
      Math.cos(3 * i * i),
    ])
    const [stored, queries] = [points.slice(100), points.slice(0, 100)]
    const tree = kdTree(euclidean, stored, { search: 'defeatist' })
    expect(
      await measureRecall(tree, bruteForce(euclidean, stored), queries, { k: 1 }),
    ).toBeGreaterThan(0.7)
  })

  it('gives no figure where there is nothing to find', async () => {
    const index = createIndex(euclidean, line(0))
    await expect(measureRecall(index, index, line(0), { filter: [] })).rejects.toThrow(/no recall/)
  })
})
