// Every vector distance but the Euclidean, whose own tests go deeper, on data that is hard on a screen.
import * as vector from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { expectExactSearches, expectToTravel, named } from '../../tooling/test/searches.js'
import { cloud, forms, seeds, twists } from '../../vector/test/clouds.js'
import { createIndex } from '../src/index.js'

const { angular, brayCurtis, chebyshev, cosine, euclidean, hamming, haversine, jaccard } = vector
const { mahalanobis, manhattan, matrix, minkowski, squaredEuclidean, weighted } = vector

const list = (length, item) => Array.from({ length }, (_, i) => item(i))
const weights = (length) => list(length, (i) => [1, 0.01, 7, 0, 300][i % 5])
const band = (length) => list(length, (i) => list(length, (j) => 0.6 ** Math.abs(i - j)))

const MAKERS = {
  ...Object.fromEntries(
    [manhattan, chebyshev, squaredEuclidean, cosine, angular, hamming, jaccard, brayCurtis].map(
      (each) => [each.name, () => each],
    ),
  ),
  ...Object.fromEntries([1.01, 3, 6.5].map((p) => [`l${p}`, () => minkowski(p)])),
  ...Object.fromEntries(
    [1, 2, 3].map((p) => [`weighted l${p}`, (length) => weighted(minkowski(p), weights(length))]),
  ),
  mahalanobis: (length) => mahalanobis({ covariance: band(length) }),
}

describe.each(Object.keys(MAKERS))('a search by %s', (name) => {
  it.each(forms)('agrees with a plain scan on %s', async (form) => {
    const lengths = [1, 3, 15, 16, 17, 40, ...(/mahal|\./.test(name) ? [] : [255, 256, 273])]
    const property = fc.property(
      seeds,
      fc.constantFrom(...twists),
      fc.constantFrom(...lengths),
      fc.constantFrom(1, 5, 70),
      async (seed, twist, dimensions, k) => {
        const { points, queries } = cloud({
          seed,
          twist,
          form,
          dimensions,
          count: 1100,
          queryCount: 9,
        })
        const distance = MAKERS[name](dimensions)
        await expectExactSearches(createIndex(distance, points), distance, points, queries, k)
      },
    )
    const seed =
      Number(process.env.NIGH_SEED ?? 1) +
      97 * Object.keys(MAKERS).indexOf(name) +
      forms.indexOf(form)
    await fc.assert(property, {
      numRuns: Number(process.env.NIGH_RUNS ?? 2),
      seed,
      endOnFailure: true,
      plugins: [fc.unbiased()],
    })
  })

  it.each(['bytes', 'float32'])('measures few of the points on %s', (form) => {
    const { points, queries } = cloud({
      seed: 5,
      form,
      twist: /hamming|jaccard/.test(name) ? 'lattice' : 'plain',
      dimensions: 40,
      count: 3000,
      queryCount: 1,
    })
    const isFlat = name === 'jaccard' && form === 'bytes'
    const stored = isFlat ? points.map((point) => point.map((x) => x > 128)) : points
    const distance = MAKERS[name](40)
    const set = distance.kernel.pack(stored, 0)
    const query = isFlat ? stored[0] : queries[0]
    const limit = stored.map((point) => distance(query, point)).sort((a, b) => a - b)[5]
    // The limit is read for each point that is measured.
    let measured = 0
    const collector = {
      k: Infinity,
      selective: false,
      offer() {},
      get limit() {
        return ++measured && limit
      },
    }
    set.scanner(1e4).value.scanAll([query], [collector])
    expect(measured).toBeLessThan(points.length / 4)
  })

  it('can run on a worker', async () => {
    const { points, queries } = cloud({ seed: 1, dimensions: 20, count: 1100, queryCount: 2 })
    await expectToTravel(MAKERS[name](20), points, queries)
  })
})

it.each(named([cosine, manhattan, weighted(euclidean, weights(300))]))(
  'builds for %s on all threads, in a memory of its own',
  async (_, distance) => {
    const { points, queries } = cloud({
      seed: 2,
      twist: 'noise',
      dimensions: 300,
      count: 8000,
      queryCount: 9,
    })
    const index = createIndex(distance, points)
    await index.nearestAll(Array(16).fill(queries).flat(), 1, { threads: 2 })
    await expectExactSearches(index, distance, points, queries)
  },
)

it('finds the nearest places, across the date line and at the poles', async () => {
  const place = fc.tuple(
    fc.double({ min: -90, max: 90, noNaN: true }),
    fc.integer({ min: -180, max: 180 }),
  )
  const spread = list(1500, (i) => [((i * 61.803) % 180) - 90, ((i * 137.5) % 360) - 180])
  const points = [...spread, ...(await fc.sample(place, { numRuns: 200, seed: 1 }))]
  const queries = [
    [90, 0],
    [-90, 45],
    [12, 180],
    [12, -180],
    [0, 0],
    [51.5, 359.9],
    points[7],
    points[1600],
  ]
  await expectExactSearches(createIndex(haversine, points), haversine, points, queries)
  await expectToTravel(haversine, points, queries)
})

it('ranks a zero vector between the same and the opposite direction', () => {
  const index = createIndex(cosine, matrix(Float32Array.of(0, 0, 3, 4, -3, -4), 2))
  expect(index.nearest([6, 8], 3)).toEqual([
    { id: 1, distance: 0 },
    { id: 0, distance: 1 },
    { id: 2, distance: 2 },
  ])
})

it.each(named([manhattan, chebyshev, minkowski(3), hamming, cosine]))(
  'does not overflow on extreme bytes in 16,384 dimensions, by %s',
  async (_, distance) => {
    const points = list(40, (i) => new Uint8Array(16_384).fill(255 * (i % 2), i))
    const queries = [points[0], points[1], new Array(16_384).fill(-1000.5)]
    await expectExactSearches(createIndex(distance, points), distance, points, queries, 30, 1)
  },
)
