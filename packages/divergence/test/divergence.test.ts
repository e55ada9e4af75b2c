import { createIndex } from '@nigh/indexes'
import { laws } from '@nigh/laws'
import { flip, metric, symmetrise } from '@nigh/metric-space'
import { randomGamma, randomLcg } from 'd3-random'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  expectClose,
  expectExactSearches,
  expectToTravel,
  named,
} from '../../tooling/test/searches.js'
import * as divergence from '../src/index.js'
import { LOG_ERROR, writeLogarithms } from '../src/logarithms.js'
import peers from './fixtures/peers.json'

const { hellinger, jensenShannon, kl, toDistribution, totalVariation } = divergence
const { wasserstein, wassersteinAt } = divergence
const library = { ...divergence }
const all = [kl, jensenShannon, hellinger, totalVariation, wasserstein]

it(`agrees with ${peers.source}`, () => {
  for (const { p, q, positions, values, ...more } of peers.cases) {
    for (const name in values) expectClose(library[name](p, q), values[name], name)
    expectClose(wassersteinAt(positions)(p, q), more.wassersteinAt)
  }
})

describe('laws', () => {
  const counts = fc.tuple(fc.nat(9), fc.nat(9), fc.nat(9)).filter((each) => each.some(Boolean))
  const shares = counts.map((each) => [...toDistribution(each, { smoothing: 0 })])
  const eq = { equals: (p, q) => p.every((share, i) => share === q[i]) }
  for (const each of [...all, wassersteinAt([-1, 0.5, 10]), flip(kl), symmetrise(kl)]) {
    for (const law of laws(each, shares, { eq })) it(law.name, law.check)
  }

  it('refute KL as a metric', async () => {
    const smooth = counts.map((each) => toDistribution(each))
    const [, , symmetry, triangle] = laws(metric('kl', kl), smooth)
    await expect(symmetry.check()).rejects.toThrow(/d\(a, b\) = .*, but d\(b, a\) = /)
    await expect(triangle.check()).rejects.toThrow(/d\(a, c\) = .*, but d\(a, b\) \+ d\(b, c\) = /)
  })
})

describe('values', () => {
  it('of Jensen-Shannon survive cancellation and the least double', () => {
    expectClose(jensenShannon([0.5, 0.5], [0.5 + 2 ** -30, 0.5 - 2 ** -30]) * 2 ** 30, Math.SQRT1_2)
    expect(jensenShannon([0.1, 0.9], [0.1 + 1e-9, 0.9 - 1e-9])).toBeLessThan(1e-7)
    expect(jensenShannon([1, 0], [1, 5e-324])).toBeLessThan(1e-150)
    expectClose(jensenShannon([1, 0], [0, 1]), Math.sqrt(Math.LN2))
  })

  it('of KL are Infinity only where the point rules out what the query allows', () => {
    expect(kl([0, 1], [0.5, 0.5])).toBe(Math.LN2)
    expect(kl([0.5, 0.5], [0, 1])).toBe(Infinity)
    expect(kl([0.5, 0.5], [-0, 1])).toBe(Infinity)
    expectClose(kl([1, 0], [2 ** -1070, 1]), 1070 * Math.LN2)
    expect(
      createIndex(kl, [
        [0, 1],
        [0.5, 0.5],
      ]).nearest([0.5, 0.5], 2),
    ).toEqual([
      { id: 1, distance: 0 },
      { id: 0, distance: Infinity },
    ])
  })

  it('of the quick logarithms are within their stated error', () => {
    const shares = Float64Array.from({ length: 50_000 }, (_, i) => Math.exp(-i / 1500))
    const logarithms = new Float64Array(shares.length)
    writeLogarithms(shares, logarithms)
    const shortfalls = shares.map((share, i) => Math.log(share) - logarithms[i])
    expect(Math.max(...shortfalls) * 1.001).toBeLessThan(LOG_ERROR)
  })
})

describe('what is not a distribution', () => {
  it.each(named(all))('makes %s point to the helper', (_, each) => {
    expect(() => each([0.5, 0.5], [3, 4])).toThrow(/second distribution sums to 7.*toDistribution/)
    expect(() => each([1.5, -0.5], [0.5, 0.5])).toThrow(
      /first distribution, column 1 is -0.5.*toDistribution/,
    )
    expect(() => each([Number.NaN, 1], [0, 1])).toThrow('column 0 is NaN')
    expect(() =>
      createIndex(each, [
        [1, 0],
        [1, 1],
      ]),
    ).toThrow(/Row 1 sums to 2.*toDistribution/)
    expect(() => createIndex(each, [[1, 0]]).nearest([2, 0], 1)).toThrow('The query sums to 2')
  })

  it('is made into one, smoothed unless asked not to be', () => {
    expect([...toDistribution([0, 1, 4])]).toEqual([0.125, 0.25, 0.625])
    expect([...toDistribution(Uint8Array.of(0, 1, 3), { smoothing: 0 })]).toEqual([0, 0.25, 0.75])
    expect(() => toDistribution([1, -1])).toThrow('column 1 is -1')
    expect(() => toDistribution([0, 0], { smoothing: 0 })).toThrow('all 0')
    expect(() => wassersteinAt([1, 1])).toThrow('positions must rise')
  })
})

describe.each(named([...all, flip(kl), symmetrise(kl)]))('a search by %s', (_, each) => {
  function histograms(seed, count, bins, concentration, zeros, Type) {
    const random = randomLcg(seed)
    const gamma = randomGamma.source(random)
    return Array.from({ length: count }, () => {
      // One in fifty is far more uneven than the rest.
      const draw = gamma(random() < 0.02 ? 0.02 : concentration)
      const counts = Array.from({ length: bins }, (_, i) =>
        i > 0 && random() < zeros ? 0 : draw() + 1e-300,
      )
      return Type.from(toDistribution(counts, { smoothing: 0 }))
    })
  }

  it('agrees with a plain scan', async () => {
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(2, 7, 15, 16, 33, 64),
      fc.constantFrom(0.1, 1, 1e4, 1e16),
      fc.constantFrom(0, 0.02, 0.6),
      fc.constantFrom(Float32Array, Float64Array),
      async (seed, ...kind) => {
        const points = histograms(seed, 1208, ...kind)
        const queries = [...points.splice(1200), points[3]]
        await expectExactSearches(createIndex(each, points), each, points, queries)
      },
    )
    const [numRuns, seed] = [4 * (process.env.NIGH_RUNS ?? 2), Number(process.env.NIGH_SEED ?? 1)]
    await fc.assert(property, { numRuns, seed, endOnFailure: true, plugins: [fc.unbiased()] })
  })

  it('can run on a worker', async () => {
    const points = histograms(1, 1100, 20, 1, 0, Float32Array)
    await expectToTravel(each, points, points.splice(0, 2))
  })
})
