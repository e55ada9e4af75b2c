import { createIndex } from '@nigh/indexes'
import { metric } from '@nigh/metric-space'
import { describe, expect, it } from 'vitest'
import { classifier, gaussian, inverseDistance } from '../src/index.js'

const gap = metric('gap', (a, b) => Math.abs(a - b))
const on = (points, labels, options) => classifier(createIndex(gap, points), labels, options)

describe('classifier', () => {
  it('lets a majority outvote the nearest example', async () => {
    const model = on([0, 2, 3, 50], ['a', 'b', 'b', 'a'], { k: 3 })
    expect(model.predict(0)).toBe('b')
    expect([...model.probabilities(0)]).toEqual([
      ['b', 2 / 3],
      ['a', 1 / 3],
    ])
    expect(await model.predictAll([0, 50], { filter: [0, 1, 3] })).toEqual(['a', 'a'])
  })

  it('gives a tied vote to the class with the nearest member, or on request to the lowest', () => {
    expect(on([1, 3], ['z', 'a'], { k: 2 }).predict(0)).toBe('z')
    expect(on([1, 3], ['z', 'a'], { k: 2, ties: 'lowest' }).predict(0)).toBe('a')
    expect(on([1, 3], [10, 9], { k: 2, ties: 'lowest' }).predict(0)).toBe(9)
    expect(on([1, 2, 3], [2, Number.NaN, 1], { ties: 'lowest' }).predict(0)).toBe(1)
    // "b" reaches two votes first, but "c" has the nearer member. "a" is nearest, but not in the tie.
    expect(on([1, 2, 3, 4, 5], [...'acbbc']).predict(0)).toBe('c')
  })

  it('weighs votes by distance and by class', () => {
    const [points, labels] = [[1, 3, 4], [...'abb']]
    expect(on(points, labels, { weights: inverseDistance() }).predict(0)).toBe('a')
    expect(
      on(points, labels, { classWeights: new Map([['a', 3]]) })
        .probabilities(0)
        .get('a'),
    ).toBe(0.6)
    const muted = { weights: gaussian(0.01), classWeights: (label) => (label === 'a' ? 0 : 1e308) }
    expect([...on(points, labels, muted).probabilities(0)]).toEqual([['b', 1]])
    expect(() => on(points, labels, { classWeights: () => -1 }).predict(0)).toThrow(/class "a"/)
  })

  it('keeps classes balanced as it learns and forgets', async () => {
    const model = on([1, 3, 4], [...'abb'], { k: 2, classWeights: 'balanced' })
    expect(model.predict(3)).toBe('b')
    expect(model.probabilities(2.1).get('a')).toBeCloseTo(2 / 3)
    const before = model.probabilitiesAll([2.1])
    model.add(100, 'a')
    expect(model.probabilities(2.1).get('a')).toBeCloseTo(1 / 2)
    model.remove(2)
    expect(model.probabilities(2.1).get('a')).toBeCloseTo(1 / 3)
    expect((await before)[0].get('a')).toBeCloseTo(2 / 3)
  })

  it('has no answer where a radius holds nothing', async () => {
    const model = on([0, 1, 2], [...'abb'], { radius: 1 })
    expect(await model.predictAll([1, -1, 9])).toEqual(['b', 'a', undefined])
  })

  it('keeps labels of any type apart', async () => {
    const labels = [1, '1', '__proto__', { name: 'x' }, null, undefined, Symbol('y')]
    const points = [...labels.keys()]
    const predicted = await on(points, labels, { k: 1 }).predictAll(points)
    expect(predicted.filter((label, i) => label === labels[i]).length).toBe(7)
    expect(on(points, labels, { k: 7, ties: 'lowest' }).probabilities(0).size).toBe(7)
  })

  it('starts empty, and learns and forgets examples and classes', async () => {
    const model = classifier(createIndex(gap))
    expect(model.probabilities(0).size).toBe(0)
    expect(() => model.predict(0)).toThrow(/no example/)
    await expect(model.predictAll([0])).rejects.toThrow(/row 0 has no example/)
    expect([model.add(0, 'low'), model.predict(9)]).toEqual([0, 'low'])
    expect([model.add(10, 'high'), model.predict(9)]).toEqual([1, 'high'])
    const pending = model.predictAll([9])
    expect([model.remove(1), model.remove(1), model.predict(9)]).toEqual([true, false, 'low'])
    expect(await pending).toEqual(['high'])
  })

  it("neither changes nor follows the caller's labels", () => {
    const labels = Uint8Array.of(7)
    const model = on([0], labels, { k: 1 })
    labels[0] = 8
    model.add(5, 300)
    expect([model.predict(0), model.predict(5), [...labels]]).toEqual([7, 300, [8]])
  })

  it('takes a look-up of labels by id', () => {
    expect(on([0, 10], (id) => `point ${id}`, { k: 1 }).predict(9)).toBe('point 1')
  })

  it('never pairs a point with the wrong label', () => {
    expect(() => on([0, 1], ['a'])).toThrow(/2 ids, but got 1/)
    const index = createIndex(gap, [0])
    const model = classifier(index, ['a'], { k: 1 })
    index.add(10)
    model.add(20, 'c')
    expect(model.predict(20)).toBe('c')
    expect(() => model.predict(10)).toThrow('Point 1 has no label')
  })

  it('refuses what it would otherwise ignore', () => {
    const model = on([0], ['a'])
    expect(() => on([0], ['a'], 1)).toThrow(/options/)
    expect(() => on([0], ['a'], { neighbours: 1 })).toThrow(/no "neighbours"/)
    expect(() => on([], { k: 1 })).toThrow(/Options come after/)
    expect(() => model.predict(0, { k: 1 })).toThrow(/^k is settled by the estimator/)
    expect(() => model.predict(0, 1)).toThrow(/^options must/)
    expect(() => model.add(1)).toThrow(/its label/)
  })

  it('refuses bad options at once', () => {
    expect(() => on([], [], { k: 0 })).toThrow(/^k must/)
    expect(() => on([], [], { ties: 'random' })).toThrow(/^ties must/)
  })
})
