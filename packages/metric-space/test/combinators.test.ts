import { pipe } from 'fp-ts/lib/function.js'
import { concatAll } from 'fp-ts/lib/Monoid.js'
import { sort, uniq } from 'fp-ts/lib/ReadonlyArray.js'
import { describe, expect, it } from 'vitest'
import { contramap, getEq, getMaxMonoid, getMonoid, getOrd } from '../src/fp.js'
import {
  distance,
  flip,
  max,
  metric,
  on,
  scale,
  sum,
  symmetrise,
  weightedSum,
} from '../src/index.js'

const gap = metric('gap', (a, b) => Math.abs(a - b))
const climb = distance('climb', (a, b) => (b > a ? 3 * (b - a) : a - b), {
  triangle: true,
  parameters: { cost: 3 },
})
const square = distance('square', (a, b) => (a - b) ** 2, { symmetric: true })
const [x, y] = [on('x', gap), on('y', gap)]
const [here, there] = [
  { x: 1, y: 2 },
  { x: 4, y: 6 },
]

describe('combinators', () => {
  it('measure what they say', () => {
    const all = [
      x,
      on((p) => p.x * p.y, gap),
      scale(x, 2),
      sum(x, y),
      max(x, y),
      weightedSum([2, x], [0.5, y], [0, x]),
    ]
    expect(all.map((each) => each(here, there))).toEqual([3, 22, 6, 7, 4, 8])
    expect(
      [climb, flip(climb), flip(flip(climb)), symmetrise(climb)].map((each) => each(0, 2)),
    ).toEqual([6, 2, 6, 4])
  })

  it.each([
    [sum(gap, gap), true, true],
    [sum(gap, square), true, false],
    [max(gap, climb), false, true],
    [scale(climb, 2), false, true],
    [on('x', square), true, false],
    [flip(climb), false, true],
    [symmetrise(climb), true, true],
    [symmetrise(sum(climb, square)), true, false],
  ])('keep only the laws that survive in %o', (each, symmetric, triangle) => {
    expect([each.symmetric, each.triangle]).toEqual([symmetric, triangle])
  })

  it('carry their parts in their name and parameters', () => {
    const whole = weightedSum([1, x], [2, on('y', climb)])
    expect([whole.name, whole.parameters]).toEqual([
      'sum(on(x, gap), scale(on(y, climb), 2))',
      { '1.cost': 3 },
    ])
  })

  it('pass on what is left of the limit, and stop once it is spent', () => {
    const limits = []
    const spy = metric('spy', (_a, _b, limit) => limits.push(Math.round(limit)) && 4)
    expect(sum(spy, scale(spy, 2), spy)(0, 0, 10)).toBe(12)
    expect(limits).toEqual([10, 3])
  })

  it('refuse what would break a law, or is not a distance', () => {
    for (const factor of [0, -1, Infinity, Number.NaN])
      expect(() => scale(gap, factor)).toThrow('A factor must be')
    expect(() => weightedSum([-1, gap])).toThrow('A weight must be')
    expect(() => metric('gap', gap, { lowerbound: gap })).toThrow('and no "lowerbound"')
    expect(() => weightedSum(gap)).toThrow('takes pairs')
    expect(() => sum([gap, gap])).toThrow(
      'sum() takes what metric() or distance() made, not an array',
    )
    expect(() => on(gap, 'x')).toThrow('takes a field or a function first')
  })
})

describe('the fp-ts algebra', () => {
  it('has contramap, and monoids under sum and maximum', () => {
    const parts = ['x', 'y'].map((key) =>
      pipe(
        gap,
        contramap((p) => p[key]),
      ),
    )
    const [total, most] = [getMonoid(), getMaxMonoid()].map((monoid) => concatAll(monoid))
    expect([total(parts), most(parts), total([])].map((each) => each(here, there))).toEqual([
      7, 4, 0,
    ])
    expect(total([x])).toBe(x)
  })

  it('makes an Eq and an Ord of a distance', () => {
    expect(uniq(getEq(x))([here, there, { x: 1, y: 9 }])).toEqual([here, there])
    expect(sort(getOrd(climb)(5))([7, 0, 4, 6])).toEqual([4, 6, 0, 7])
  })
})
