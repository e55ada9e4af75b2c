import { bruteForce, createIndex, kdTree, keyed } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as nigh from '../src/index.js'
import { bare, expectNear, list, randomFrom } from './data.js'

const { holdOut, kFold, leaveOneOut, validateClassifier, validateRegressor } = nigh

/** On a coarse grid, so that twins and ties abound. */
function problem(seed, count) {
  const random = randomFrom(seed)
  const points = list(count, () => list(2, () => Math.floor(6 * random())))
  return { points, targets: points.map(([x]) => (x + Math.floor(3 * random())) % 4) }
}

/** Fits an estimator to each fold's training part. */
function slowly(estimator, { points, targets }, split, options) {
  const folds = split(targets)
  return points.flatMap((query, i) => {
    if (folds[i] < 0) return []
    const rest = (items) => items.filter((_, j) => folds[j] !== folds[i])
    return [estimator(bruteForce(euclidean, rest(points)), rest(targets), options).predict(query)]
  })
}

const SOURCES = {
  index: (points) => [kdTree(euclidean, points, { leafSize: 4 }), {}],
  searcher: (points) => [bare(createIndex(euclidean, points)), { points }],
  refitting: (points) => [(part) => createIndex(euclidean, part), { points }],
}
const SPLITS = [
  leaveOneOut,
  kFold(3),
  kFold(25, { seed: 1 }),
  holdOut(0.3, { seed: 2, stratified: true }),
]
const weights = [nigh.uniform, nigh.byRank(), nigh.softened(1, 2)]

describe.each(Object.entries(SOURCES))('validation on %s', (_, sourceOf) => {
  it('predicts as a separate estimator for each fold and candidate would', async () => {
    const reach = fc.constantFrom(
      { k: [1, 2, 7] },
      { k: [3, 'all'] },
      { radius: [1, 2.5] },
      { k: [4, 99], radius: 1 },
    )
    const votes = fc.constantFrom({}, { ties: 'lowest' }, { classWeights: 'balanced' })
    const check = async (seed, split, tried, vote) => {
      const data = problem(seed, 40)
      const [source, own] = sourceOf(data.points)
      const options = { ...own, ...tried, split, weights }
      const labelled = await validateClassifier(source, data.targets, { ...options, ...vote })
      for (const { settings, predictions, unanswered } of labelled.candidates) {
        const slow = slowly(nigh.classifier, data, split, { ...settings, ...vote })
        expect(predictions).toEqual(
          slow.map((label, i) => label ?? labelled.baseline.predictions[i]),
        )
        expect(unanswered).toBe(slow.filter((label) => label === undefined).length)
      }
      const { candidates, baseline } = await validateRegressor(source, data.targets, options)
      for (const { settings, predictions } of candidates) {
        const slow = slowly(nigh.regressor, data, split, settings)
        expectNear(
          predictions,
          slow.map((value, i) => value ?? baseline.predictions[i]),
        )
      }
    }
    await fc.assert(fc.property(fc.nat(), fc.constantFrom(...SPLITS), reach, votes, check), {
      seed: 1,
      numRuns: 25,
    })
  })

  it('scores a separate test set', async () => {
    const [source, own] = sourceOf([[0], [1], [10]])
    const test = { points: [[9], [2]], targets: ['b', 'c'] }
    const result = await validateClassifier(source, [...'aab'], { ...own, k: [3, 1], test })
    expect(result.candidates.map(({ loss }) => loss)).toEqual([1, 0.5])
    expect([result.best.settings.k, result.baseline.predictions]).toEqual([1, ['a', 'a']])
  })

  it('reports progress to the end, and can be aborted', async () => {
    const { points, targets } = problem(1, 60)
    const [source, own] = sourceOf(points)
    const steps = []
    await validateClassifier(source, targets, { ...own, onProgress: (...step) => steps.push(step) })
    expect(steps.at(-1)).toEqual([60, 60])
    const signal = AbortSignal.abort('enough')
    await expect(validateClassifier(source, targets, { ...own, signal })).rejects.toBe('enough')
  })
})

describe('validation', () => {
  const { points, targets } = problem(2, 64)

  it('searches once for all candidates, or once a fold', async () => {
    const searcher = bare(createIndex(euclidean, points))
    let calls = 0
    const counted = { nearestAll: (...request) => ++calls && searcher.nearestAll(...request) }
    const options = { points, k: [1, 3, 5], weights }
    await validateClassifier(counted, targets, { ...options, split: leaveOneOut })
    expect(calls).toBe(1)
    await validateClassifier(counted, targets, { ...options, split: kFold(4) })
    expect(calls).toBe(5)
  })

  it('shows what is fitted only the training part', async () => {
    const seen = []
    const build = (part, labels) => seen.push(labels.join('')) && createIndex(euclidean, part)
    await validateClassifier(build, [...'abcdef'], { points: points.slice(0, 6), split: kFold(3) })
    expect(seen).toEqual(['cdef', 'abef', 'abcd'])
  })

  it('takes baselines from the training part', async () => {
    const index = createIndex(euclidean, [[0], [1], [2], [3]])
    const split = leaveOneOut
    expect((await validateClassifier(index, [...'aabb'], { split })).baseline.predictions).toEqual([
      ...'bbaa',
    ])
    expectNear(
      (await validateRegressor(index, [0, 3, 6, 9], { split })).baseline.predictions,
      [6, 5, 4, 3],
    )
  })

  it('lets no held-out label settle a tied baseline', async () => {
    const check = async (labels, split) => {
      const index = createIndex(
        euclidean,
        labels.map((_, i) => [i]),
      )
      const folds = split(labels)
      const { ids, baseline } = await validateClassifier(index, labels, { split })
      const rest = (id) => labels.filter((_, i) => folds[i] !== folds[id])
      expect(baseline.predictions).toEqual(
        ids.map((id) => nigh.mostCommonLabel(rest(id)).predict()),
      )
    }
    const splits = fc.constantFrom(leaveOneOut, kFold(3), holdOut(2))
    await fc.assert(fc.property(fc.array(fc.nat(3), { minLength: 4 }), splits, check), {
      seed: 1,
    })
  })

  it('goes by ids, after removals and under keys', async () => {
    const index = createIndex(euclidean, [[0], [1], [2], [9]])
    index.remove(1)
    const { ids, best } = await validateRegressor(index, [1, 2, 3, 4], { k: 1, split: kFold(2) })
    expect([ids, best.predictions]).toEqual([
      [0, 2, 3],
      [4, 4, 3],
    ])
    const options = { k: 1, split: leaveOneOut, ids: [...'cab'], points: [[9], [0], [2]] }
    const named = await validateClassifier(
      keyed(index, [...'abc']),
      (key) => key.toUpperCase(),
      options,
    )
    expect(named.best.predictions).toEqual([...'BBA'])
  })

  it('refuses what would give a meaningless score', async () => {
    const index = createIndex(euclidean, points)
    const refused = (source, options, labels = targets) =>
      expect(validateClassifier(source, labels, options)).rejects
    await refused(index, {}, [1]).toThrow('64 ids, but got 1')
    await refused(index, { k: [] }).toThrow('k lists nothing')
    await refused(index, { k: [1, 0] }).toThrow(/^k must/)
    await refused(index, { split: 5 }).toThrow(/^split must/)
    await refused(index, { split: (all) => all.map(() => 0) }).toThrow(/none to learn from/)
    await refused(index, { loss: () => Number.NaN }).toThrow('loss gave NaN')
    await refused({ nearestAll: (queries, k) => index.nearestAll(queries, k) }, { points }).toThrow(
      /ignored its filter/,
    )
    await refused(index, { split: kFold }).toThrow(/when it is called/)
    await refused(bare(index), {}).toThrow(/needs the option points/)
    await refused(() => index, { points }).toThrow(/must return an index of the 57 points/)
  })
})

describe('baselines', () => {
  it('ignore the query', async () => {
    expect(nigh.mostCommonLabel([...'abbc']).predict()).toBe('b')
    expect(
      await nigh
        .meanTarget([
          [1, 2],
          [3, 6],
        ])
        .predictAll([0]),
    ).toEqual([[2, 4]])
    const labels = list(4000, (i) => i % 10)
    const [a, b] = await Promise.all(
      [1, 1].map((seed) => nigh.randomLabel(labels, { seed }).predictAll(labels)),
    )
    expect(a).toEqual(b)
    expect(nigh.errorRate(labels, a)).toBeCloseTo(0.9, 1)
  })
})
