import { createIndex, kdTree, load, save } from '@nigh/indexes'
import { cosine, euclidean, manhattan, weighted } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import { expectedMismatch } from '../src/features/components.js'
import * as nigh from '../src/index.js'
import { expectNear, list, randomFrom } from './data.js'

/** The label is decided by features 0 and 2. Feature 1 is noise on a far larger scale. */
function separable(seed, count) {
  const random = randomFrom(seed)
  const points = list(count, () => [random(), 1e5 * random(), random()])
  return { points, targets: points.map(([a, , b]) => (a + b > 1 ? 'high' : 'low')) }
}

async function testError(metric, train, test, validate = nigh.validateClassifier) {
  return (await validate(createIndex(metric, train.points), train.targets, { test })).best.loss
}

describe('one noisy feature on a large scale', () => {
  const [train, test] = [separable(1, 400), separable(2, 1000)]

  it('drives a separable problem to near chance', async () => {
    expect(await testError(euclidean, train, test)).toBeGreaterThan(0.44)
  })

  it('is left out by forward selection', async () => {
    const { metric, features, losses } = await nigh.selectFeatures(
      createIndex,
      euclidean,
      train.points,
      train.targets,
    )
    expect(features.toSorted()).toEqual([0, 2])
    expect(losses[1]).toBeLessThan(losses[0])
    expect(await testError(metric, train, test)).toBeLessThan(0.04)
  })

  it.each([euclidean, manhattan])('is silenced by learned weights', async (given) => {
    const { metric, importances } = await nigh.learnWeights(given, train.points, train.targets)
    expect(importances[1]).toBeLessThan(0.2)
    expect(await testError(metric, train, test)).toBeLessThan(0.04)
  })
})

describe('feature weighting', () => {
  const random = randomFrom(3)
  const sample = (count, width, targetOf) => {
    const points = list(count, () => list(width, random))
    return { points, targets: points.map(targetOf) }
  }

  it('scales by deviation or by range, and leaves a constant feature alone', () => {
    const points = [
      [0, 5, 1e200],
      [4, 5, 3e200],
    ]
    expectNear([...nigh.standardised(euclidean, points).lp.factors].slice(0, 2), [0.5, 1])
    expectNear(nigh.standardised(manhattan, points)(...points), 4)
    expectNear(nigh.rangeScaled(weighted(manhattan, [3, 1, 1]), points)(...points), 4)
  })

  it('gives an ordinary metric, for trees and for saving', () => {
    const { points } = separable(4, 200)
    const metric = nigh.standardised(euclidean, points)
    const tree = kdTree(metric, points)
    const loaded = load(save(tree), euclidean.withFactors(metric.lp.factors))
    expect(loaded.nearest(points[0], 5)).toEqual(createIndex(metric, points).nearest(points[0], 5))
    expect(() => load(save(tree), euclidean)).toThrow(/scaled/)
  })

  it('learns that two features matter only together', async () => {
    const xor = ([a, b]) => a > 0.5 !== b > 0.5
    const [train, test] = [sample(1500, 20, xor), sample(500, 20, xor)]
    const { metric } = await nigh.learnWeights(euclidean, train.points, train.targets)
    expect(await testError(euclidean, train, test)).toBeGreaterThan(0.2)
    expect(await testError(metric, train, test)).toBeLessThan(0.05)
  })

  it('is not misled by an outlier', async () => {
    const [train, test] = [1000, 500].map((count) => sample(count, 5, ([a]) => a > 0.5))
    train.points[0][0] = 99_999
    const { metric } = await nigh.learnWeights(euclidean, train.points, train.targets)
    expect(await testError(metric, train, test)).toBeLessThan(0.02)
  })

  it('takes a feature that varies only by rounding for constant', () => {
    for (const scale of [nigh.standardised, nigh.rangeScaled])
      expect(scale(euclidean, [[0.3], [0.1 + 0.2]]).lp.factors).toEqual([1])
  })

  it('serves regression', async () => {
    const wave = ([a, b]) => Math.sin(6 * a) + b
    const [train, test] = [sample(500, 8, wave), sample(300, 8, wave)]
    const task = 'regress'
    const learned = await nigh.learnWeights(euclidean, train.points, train.targets, { task })
    const selected = await nigh.selectFeatures(
      createIndex,
      euclidean,
      train.points,
      train.targets,
      { task },
    )
    expect(selected.features).toEqual([0, 1])
    const [plain, ...better] = await Promise.all(
      [euclidean, learned.metric, selected.metric].map((metric) =>
        testError(metric, train, test, nigh.validateRegressor),
      ),
    )
    for (const error of better) expect(error).toBeLessThan(plain / 3)
  })

  it('repeats with a seed', async () => {
    const { points, targets } = separable(5, 500)
    const runs = [1, 1, 2].map((seed) =>
      nigh.learnWeights(euclidean, points, targets, { seed, steps: 20 }),
    )
    const [a, b, c] = (await Promise.all(runs)).map(({ importances }) => importances.join())
    expect([a === b, a === c]).toEqual([true, false])
  })

  it.each([1, 2])('follows the true slope for p = %i', (p) => {
    const batch = {
      examples: list(12, (i) => i),
      values: Float64Array.from(list(36, random)),
      anchors: 5,
    }
    const [slopes, spare] = [new Float64Array(3), new Float64Array(3)]
    const at = (weights, out) => expectedMismatch(batch, (a, b) => (a + b) % 3, p, weights, out)
    const weights = Float64Array.of(1, 2, 0.5)
    const here = at(weights, slopes)
    for (const i of [0, 1, 2])
      expect((at(weights.with(i, weights[i] + 1e-6), spare) - here) / 1e-6).toBeCloseTo(
        slopes[i],
        5,
      )
  })

  it('refuses what it cannot weigh', async () => {
    expect(() => nigh.standardised(cosine, [[1]])).toThrow(/needs an lp metric/)
    expect(() => nigh.standardised(euclidean, [[1], [Number.NaN]])).toThrow(
      'Row 1, column 0 is NaN',
    )
    const prices = list(30, (i) => 100 * i)
    await expect(
      nigh.learnWeights(
        euclidean,
        list(30, (i) => [i]),
        prices,
      ),
    ).rejects.toThrow(/look like quantities/)
    expect(() => nigh.rangeScaled(euclidean, [[1], [1, 2]])).toThrow(/^Row 1/)
    await expect(nigh.learnWeights(euclidean, [[1], [2]], [0.5, 1])).rejects.toThrow(
      /task: 'regress'/,
    )
    await expect(nigh.learnWeights(euclidean, [[1], [1]], [0, 1])).rejects.toThrow(
      /No feature varies/,
    )
    await expect(nigh.selectFeatures(createIndex, euclidean, [[1], [2]], [0])).rejects.toThrow(
      '1 targets for 2 points',
    )
  })
})
