import { laws } from '@nigh/laws'
import { metric } from '@nigh/metric-space'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { expectClose, named } from '../../tooling/test/searches.js'
import * as vector from '../src/index.js'
import peers from './fixtures/peers.json'

const { angular, brayCurtis, chebyshev, cosine, euclidean, hamming, haversine, jaccard } = vector
const { mahalanobis, manhattan, minkowski, squaredEuclidean, weighted } = vector
const library = { ...vector }

it(`agrees with ${peers.source}`, () => {
  for (const { a, b, weights, covariance, precision, places, values, ...more } of peers.cases) {
    for (const name in values) expectClose(library[name](a, b), values[name], name)
    for (const p in more.minkowski) expectClose(minkowski(+p)(a, b), more.minkowski[p], `p = ${p}`)
    for (const p in more.weighted) {
      expectClose(weighted(minkowski(+p), weights)(a, b), more.weighted[p], `weighted, p = ${p}`)
    }
    expectClose(mahalanobis({ covariance })(a, b), more.mahalanobis, 'covariance')
    expectClose(mahalanobis({ precision })(a, b), more.mahalanobis, 'precision')
    expectClose(haversine(...places), more.haversine, 'haversine')
  }
})

describe('laws', () => {
  // Few dimensions and few values, so that ties and collinear points are common.
  const value = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.integer().map((n) => n / 2 ** 29),
  )
  const points = fc.tuple(value, value, value)
  const small = fc.integer({ min: -4, max: 4 })
  const sameDirection = {
    equals: (a, b) =>
      a.every(
        (x, i) => Math.sign(x) === Math.sign(b[i]) && a.every((y, j) => x * b[j] === y * b[i]),
      ),
  }
  const sameSupport = { equals: (a, b) => a.every((x, i) => (x === 0) === (b[i] === 0)) }
  const places = fc.tuple(fc.integer({ min: -89, max: 89 }), fc.integer({ min: -179, max: 180 }))
  const covariance = [
    [4, 1, 0],
    [1, 2, -1],
    [0, -1, 3],
  ]
  const lp = [euclidean, manhattan, chebyshev, minkowski(1.5), minkowski(3), minkowski(60)]
  const others = [squaredEuclidean, hamming, brayCurtis, mahalanobis({ covariance })]
  const all = [
    ...[...lp, ...lp.map((each) => weighted(each, [0.25, 3, 1])), ...others].map((each) =>
      laws(each, points),
    ),
    ...[cosine, angular].map((each) =>
      laws(each, fc.tuple(small, small, small), { eq: sameDirection }),
    ),
    laws(jaccard, fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }), { eq: sameSupport }),
    laws(haversine, places),
  ]
  for (const law of all.flat()) it(law.name, law.check)

  it.each(named([squaredEuclidean, cosine, brayCurtis]))(
    'refute %s as a metric',
    async (_, each) => {
      const counts = fc.tuple(fc.nat(4), fc.nat(4))
      const triangle = laws(metric(each.name, each), counts).find(({ name }) =>
        /triangle/.test(name),
      )
      await expect(triangle.check()).rejects.toThrow(
        /d\(a, c\) = .*, but d\(a, b\) \+ d\(b, c\) = /,
      )
      expect(each.triangle).toBe(false)
    },
  )
})

describe('values', () => {
  it('do not wrap around on bytes', () => {
    expect(manhattan(Uint8Array.of(0, 0), Uint8Array.of(3, 4))).toBe(7)
  })

  it('put a vector exactly 0 from itself, and a zero vector at right angles to the rest', () => {
    expect([cosine, angular].map((each) => each([1, 1, 1], [1, 1, 1]))).toEqual([0, 0])
    expect([cosine, angular].map((each) => each([0, 0], [3, 4]))).toEqual([1, Math.PI / 2])
    expect([cosine, angular, jaccard, brayCurtis].map((each) => each([0], [0]))).toEqual([
      0, 0, 0, 0,
    ])
  })

  it('keep the digits of a small angle and of a nearly antipodal arc', () => {
    expectClose(angular([1, 0], [1, 1e-12]) / 1e-12, 1)
    expectClose(haversine([0, 0], [0, 180 - 1e-7]), (6371.0088 * Math.PI * (180 - 1e-7)) / 180)
  })

  it.each([2 ** -1000, 2 ** 1000])('neither underflow nor overflow at %d', (scale) => {
    const [a, b] = [
      [1, 2, 5],
      [4, 6, 0],
    ]
    const [bigA, bigB] = [a, b].map((each) => each.map((x) => x * scale))
    for (const each of [minkowski(3), minkowski(400), weighted(euclidean, [1, 4, 9])]) {
      expectClose(each(bigA, bigB) / scale, each(a, b), each.name)
    }
    for (const each of [cosine, angular, brayCurtis])
      expectClose(each(bigA, bigB), each(a, b), each.name)
  })

  it('of Mahalanobis distance survive a vast covariance and a vast gap', () => {
    expectClose(mahalanobis({ covariance: [[1e308]] })([1e308], [-1e308]), 2e154)
  })

  it('of norms are distances from the origin', () => {
    const norms = [vector.manhattanNorm, vector.euclideanNorm, vector.chebyshevNorm]
    expect(norms.map((norm) => norm([3, -4]))).toEqual([7, 5, 4])
    expect(vector.minkowskiNorm(3)([3, -4, 5])).toBe(6)
  })
})

describe('bad input', () => {
  it.each([0.5, 0, -1, Number.NaN, '2', undefined])('such as p = %o is refused', (p) => {
    expect(() => minkowski(p)).toThrow('p must be at least 1')
  })

  it('does not include p = Infinity', () => {
    expect(minkowski(Infinity)).toBe(chebyshev)
  })

  const sized = [
    weighted(manhattan, [1, 0]),
    mahalanobis({
      covariance: [
        [1, 0],
        [0, 1],
      ],
    }),
    haversine,
  ]
  it.each(
    named([
      manhattan,
      chebyshev,
      minkowski(3),
      squaredEuclidean,
      cosine,
      angular,
      hamming,
      jaccard,
      brayCurtis,
      ...sized,
    ]),
  )('to %s is named', (_, each) => {
    expect(() => each([1, 2], [1])).toThrow('The second vector has length 1, but 2 was expected')
    expect(() => each([1, 2], [9, Number.NaN])).toThrow(/The second \w+, column 1 is NaN/)
    expect(() => each([1, Infinity], [1, 2])).toThrow(/The first \w+, column 1 is Infinity/)
    expect(() => each([1, null], [1, 2])).toThrow('column 1 is null')
    expect(() => each([1, 2], [1, '5'])).toThrow('column 1 is the string')
    expect(() => each('ab', 'cd')).toThrow('not an array of numbers')
  })

  it.each(named(sized))('of the wrong length for %s is refused when stored or asked', (_, each) => {
    expect(() => each([1, 2, 3], [1, 2, 3])).toThrow('has length 3, but 2 was expected')
    expect(() => each.kernel.pack([[1, 2, 3]], 0)).toThrow('Row 0 has length 3, but 2 was expected')
    expect(() => each.kernel.snapshot([[1]])).toThrow('Query row 0 has length 1')
  })

  it('names a place that is off the Earth, and a weight or matrix that makes no metric', () => {
    expect(() =>
      haversine.kernel.pack(
        [
          [0, 0],
          [139.7, 35.7],
        ],
        0,
      ),
    ).toThrow(/Row 1 .* \[latitude, longitude\]/)
    expect(() => weighted(euclidean, [1, -2])).toThrow('weights, column 1 is -2')
    expect(() => weighted(cosine, [1, 2])).toThrow('takes euclidean, manhattan')
    expect(() => mahalanobis([[1]])).toThrow('{ covariance } or { precision }')
    expect(() =>
      mahalanobis({
        covariance: [
          [1, 2],
          [2, 4],
        ],
      }),
    ).toThrow('not positive definite: feature 1')
    expect(() =>
      mahalanobis({
        covariance: [
          [2, 1],
          [0, 2],
        ],
      }),
    ).toThrow('not symmetric at row 0, column 1')
  })
})
