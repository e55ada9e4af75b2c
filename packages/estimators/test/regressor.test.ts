import { bruteForce, createIndex, kdTree, keyed } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { byRank, gaussian, inverseDistance, regressor, softened, uniform } from '../src/index.js'
import { bare, expectNear, list } from './data.js'

const on = (xs, ys, options) =>
  regressor(
    createIndex(
      euclidean,
      xs.map((x) => [x]),
    ),
    ys,
    options,
  )

const FORMULAS = [
  [uniform, () => 1],
  [byRank(2), (_, rank) => 1 / rank ** 2],
  [inverseDistance(0.5), (d) => 1 / d ** 0.5],
  [inverseDistance(2.5), (d) => 1 / d ** 2.5],
  [softened(3, 7), (d) => 1 / (3 + d) ** 7],
  [gaussian(9), (d) => Math.exp(-(d ** 2) / 162)],
]

describe('regressor', () => {
  it('follows the formula of each weighting, over any neighbourhood', async () => {
    const examples = fc.array(fc.tuple(fc.nat(20), fc.nat(20), fc.nat(99)), {
      minLength: 1,
      maxLength: 70,
      size: 'max',
    })
    const reach = fc.constantFrom(
      { k: 1 },
      { k: 4 },
      { k: 'all' },
      { radius: 8 },
      { k: 3, radius: 4 },
    )
    const check = async (rows, options, [weights, formula], build) => {
      const query = [7.5, 9]
      const near = rows
        .map(([x, y, target]) => ({ target, d: euclidean(query, [x, y]) }))
        .sort((a, b) => a.d - b.d)
        .filter(({ d }, i) => !(i >= options.k || d > options.radius))
      const total = (of) =>
        near.reduce((sum, { d, target }, i) => sum + formula(d, i + 1) * of(target), 0)
      const index = build(
        euclidean,
        rows.map(([x, y]) => [x, y]),
      )
      const model = regressor(
        index,
        rows.map((row) => row[2]),
        { ...options, weights },
      )
      const found = [model.predict(query), ...(await model.predictAll([query]))]
      expect(found[1]).toBe(found[0])
      if (near.length === 0) expect(found[0]).toBeUndefined()
      else expectNear(found[0], total((target) => target) / total(() => 1))
    }
    const builds = fc.constantFrom(bruteForce, kdTree)
    await fc.assert(fc.property(examples, reach, fc.constantFrom(...FORMULAS), builds, check), {
      seed: 1,
      numRuns: 300,
    })
  })

  it('lets the points at distance zero share all the weight', () => {
    expect(on([2, 2, 5], [10, 20, 99], { k: 3, weights: inverseDistance() }).predict([2])).toBe(15)
    expect(on([2, 2, 5], [10, 20, 99], { weights: (d) => 1 / d }).predict([2])).toBe(15)
  })

  it('tends to the nearest target as weights sharpen, and never to NaN', () => {
    const sharp = [
      inverseDistance(400),
      inverseDistance(Infinity),
      gaussian(0.1),
      gaussian(0),
      softened(1, 1e9),
      byRank(1e4),
    ]
    for (const weights of sharp) expect(on([10, 20], [1, 2], { weights }).predict([0])).toBe(1)
    expect(on([1e-200, 1e200], [1e308, 1e308], { weights: inverseDistance(0) }).predict([0])).toBe(
      1e308,
    )
  })

  it('has no answer where a radius holds nothing', async () => {
    const model = on([0], [[1, 2]], { radius: 1 })
    const out = new Float64Array(4)
    await model.predictInto(out, [[5], [1]])
    expect([model.predict([5]), [...out]]).toEqual([undefined, [Number.NaN, Number.NaN, 1, 2]])
    await expect(model.predictInto(out, [[1]])).rejects.toThrow('are 2 numbers, but out has 4')
  })

  it('writes what it would list, along a run of queries with the same neighbours', async () => {
    const model = on(
      [0, 10, 20, 40],
      [
        [1, 2],
        [3, 5],
        [8, 13],
        [21, 34],
      ],
      { k: 2 },
    )
    const [queries, out] = [list(50, (i) => [i]), new Float64Array(100)]
    await model.predictInto(out, queries)
    expect([...out]).toEqual(queries.flatMap((query) => model.predict(query)))
  })

  it('explains a prediction by its neighbours, nearest first', async () => {
    const model = on([9, 3, 1], [0, 8, 4], { radius: 5, weights: inverseDistance() })
    const neighbors = [
      { id: 2, distance: 1, target: 4, weight: 0.75 },
      { id: 1, distance: 3, target: 8, weight: 0.25 },
    ]
    expect(model.explain([0])).toEqual({ prediction: 5, neighbors })
    expect((await model.explainAll([[-9]]))[0]).toEqual({ prediction: undefined, neighbors: [] })
  })

  it('asks for no sorting unless the weights need ranks', async () => {
    const index = createIndex(euclidean, [[0]])
    const asked = []
    const spy = {
      ...bare(index),
      withinAll: (...request) => asked.push(request[2].sorted) && index.withinAll(...request),
    }
    for (const weights of [softened(1), byRank()])
      await regressor(spy, [1], { k: 'all', weights }).predictAll([[1]])
    expect(asked).toEqual([false, undefined])
  })

  it('learns vectors as it goes, and shares none with the caller', () => {
    const model = regressor(createIndex(euclidean), [], { k: 2 })
    const target = Uint8Array.of(0, 10)
    expect(() => model.add([Number.NaN], 1)).toThrow(/NaN/)
    model.add([0], target)
    target[0] = 99
    model.add([1], [1, 20])
    expect(model.predict([0])).toEqual([0.5, 15])
    expect(() => model.add([2], [1])).toThrow('The new target is a vector of 1, not a vector of 2')
    expect([model.remove(0), model.predict([2])]).toEqual([true, [1, 20]])
  })

  it('runs on keys, and on a searcher with only batches', async () => {
    const index = keyed(createIndex(euclidean, [[0], [4]]), ['a', 'b'])
    const prices = new Map(Object.entries({ a: 1, b: 3 }))
    expect(regressor(index, prices, { k: 1 }).predict([3])).toBe(3)
    const remote = regressor(bare(index), (key) => prices.get(key))
    expect(await remote.predictAll([[3]])).toEqual([2])
    expect(() => remote.predict([3])).toThrow(/only batches/)
  })

  it('takes a long batch over all points in parts, which see the index as it was', async () => {
    const model = on(
      list(3000, (i) => i),
      list(3000, () => 1),
      { k: 'all' },
    )
    const [queries, done] = [list(1000, (i) => [i]), []]
    const pending = model.predictAll(queries, { onProgress: (...progress) => done.push(progress) })
    model.add([0], 1e6)
    const late = on(
      list(3000, (i) => i),
      list(3000, (i) => i),
      { radius: 0 },
    ).predictAll(queries)
    queries[999][0] = 7
    expect((await late)[999]).toBe(999)
    expect(new Set(await pending)).toEqual(new Set([1]))
    expect(done.at(-1)).toEqual([1000, 1000])
    await expect(model.predictAll([...queries, [Number.NaN]])).rejects.toThrow('Query row 1000')
  })

  it('names a bad target or weight', () => {
    expect(() => on([0, 1], [1, Number.NaN])).toThrow('Target 1 is NaN')
    expect(() => on([0, 1], [[1], ['2']])).toThrow('Target 1, column 0')
    expect(() => on([0], [1], { weights: inverseDistance })).toThrow(/when it is called/)
    expect(() => on([0], [1], { weights: () => -1 }).predict([0])).toThrow(/gave -1/)
    expect(() => inverseDistance(-1)).toThrow(/^alpha must/)
  })
})
