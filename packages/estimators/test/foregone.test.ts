import { createIndex, rerank } from '@nigh/indexes'
import { distance } from '@nigh/metric-space'
import { euclidean, manhattan } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import {
  classifier,
  inverseDistance,
  kFold,
  leaveOneOut,
  regressor,
  validateClassifier,
} from '../src/index.js'
import { bare, list, randomFrom } from './data.js'

const random = randomFrom(1)
const [points, queries] = [400, 150].map((count) => list(count, () => list(2, random)))
const labels = points.map(([x]) => (random() < 0.04 ? 'stray' : x > 0.5))
let calls = 0
const costly = distance('costly', (a, b) => ++calls && manhattan(a, b))
const searcher = rerank(createIndex(euclidean, points), costly, points, { shortlist: 8 })

async function counted(work) {
  calls = 0
  return [await work(), calls]
}

describe('a classifier on a re-ranker', () => {
  it.each([
    [{ k: 1 }, 0.5],
    [{ k: 5 }, 0.15],
    [{ k: 4, ties: 'lowest' }, 0.25],
    [{ k: 5, weights: inverseDistance(9) }, 0.5],
    [{ k: 5, classWeights: 'balanced' }, 0.5],
    [{ k: 3, radius: 0.03 }, 1],
    [{ k: 3, weights: (gap, _, nearest) => nearest / gap }, 1],
  ])('with %o predicts the same, but skips foregone votes', async (options, share) => {
    const [lazy, thorough] = [searcher, bare(searcher)].map((each) =>
      classifier(each, labels, options),
    )
    const [expected, all] = await counted(() => thorough.predictAll(queries))
    const [found, some] = await counted(() => lazy.predictAll(queries))
    expect([found, queries.map((query) => lazy.predict(query))]).toEqual([expected, expected])
    expect(some).toBeLessThanOrEqual(share * all)
    expect(await lazy.explainAll(queries)).toEqual(await thorough.explainAll(queries))
  })

  it.each([
    { split: leaveOneOut },
    { split: kFold(3) },
    { test: { points: queries, targets: queries.map(() => true) } },
  ])('validates the same, with less work %#', async (on) => {
    const validate = (each) =>
      counted(() => validateClassifier(each, labels, { ...on, points, k: [3, 7] }))
    const [[found, some], [expected, all]] = [
      await validate(searcher),
      await validate(bare(searcher)),
    ]
    expect(found).toEqual(expected)
    expect(some).toBeLessThan(0.6 * all)
  })
})

describe('a re-ranker whose shortlister changes', () => {
  const line = [[0], [1], [2], [50], [51], [52]]

  it('gives a long batch the points and the queries as they were', async () => {
    const index = createIndex(euclidean, line)
    const asked = list(40, () => [1])
    const pending = regressor(rerank(index, manhattan, line), [1, 2, 6, 0, 0, 0], {
      radius: 5,
    }).predictAll(asked)
    index.remove(2)
    asked[39][0] = 51
    expect(new Set(await pending)).toEqual(new Set([3]))
  })

  it('balances classes by the points that are left', () => {
    const index = createIndex(euclidean, line)
    index.remove(0)
    expect(
      classifier(rerank(index, euclidean, line), [...'aaabbb'], {
        classWeights: 'balanced',
      }).predict([20]),
    ).toBe('a')
  })
})
