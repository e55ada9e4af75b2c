import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { byDistanceThenId, spell } from '../../tooling/test/searches.js'
import { euclidean } from '../src/index.js'
import { cloud, forms, seeds, slowSearch, twists } from './clouds.js'

// For a long run: NIGH_RUNS=50 NIGH_SEED=7 npm test -- kernel
const runs = {
  numRuns: Number(process.env.NIGH_RUNS ?? 2),
  seed: Number(process.env.NIGH_SEED ?? 1),
  endOnFailure: true,
}

function collectorFor({ k = Infinity, radius = Infinity, allows }) {
  return {
    k,
    limit: radius,
    selective: allows !== undefined,
    accepts: allows,
    kept: [],
    offer(id, distance) {
      const found = { id, distance }
      const place = this.kept.findLastIndex((other) => byDistanceThenId(other, found) < 0) + 1
      this.kept.splice(place, 0, found)
      this.kept.splice(k)
      if (this.kept.length === k) this.limit = this.kept.at(-1).distance
    },
  }
}

function expectExact(scanner, points, queries, request) {
  const collectors = queries.map(() => collectorFor(request))
  scanner.scanAll(queries, collectors)
  queries.forEach((query, i) => {
    expect(spell(collectors[i].kept), `query ${i}`).toBe(spell(slowSearch(points, query, request)))
  })
}

describe.each(forms)('the kernel on %s', (form) => {
  const dimensions = fc.constantFrom(1, 2, 3, 7, 15, 16, 17, 31, 33, 64, 101, 131, 257)
  const k = fc.constantFrom(1, 2, 11, 70, 1100)

  it.each(twists)('agrees with a plain scan at every stage, on %s data', async (twist) => {
    const property = fc.property(
      seeds,
      dimensions,
      fc.integer({ min: 1100, max: 2600 }),
      k,
      (seed, dimensions, count, k) => {
        const { points, queries } = cloud({ seed, twist, form, dimensions, count, queryCount: 17 })
        const set = euclidean.kernel.pack(points, 0)
        for (const scans of [3, 100])
          expectExact(set.scanner(scans).value, points, queries.slice(0, 5), { k })

        const { value: scanner, recipe } = set.scanner(10_000)
        // These hold structure at a workable scale, so anything else would leave the screen untested.
        const screenable = !['noise', 'sparse', 'underflowing', 'overflowing'].includes(twist)
        // Bytes collapse under most twists, and short rows of them leave no room for a screen.
        const fits =
          form !== 'bytes' || (dimensions >= 64 && ['plain', 'lattice', 'outliers'].includes(twist))
        if (screenable && fits) expect(recipe.data.screen).toBeDefined()
        expectExact(scanner, points, queries, { k })
        expectExact(scanner, points, queries.slice(0, 5), { k, allows: (id) => id % 3 === 1 })
        const radius = slowSearch(points, queries[0], { k: 20 })[19].distance
        expectExact(scanner, points, queries.slice(0, 5), { radius })
      },
    )
    await fc.assert(property, {
      ...runs,
      seed: runs.seed + 97 * twists.indexOf(twist) + form.length,
    })
  })

  it.each([3, 40, 301])(
    'rules out most points before measuring them, in %i dimensions',
    (dimensions) => {
      const { points, queries } = cloud({ seed: 5, form, dimensions, count: 6000, queryCount: 1 })
      let asked = 0
      const request = { k: 5, allows: () => ++asked > 0 }
      euclidean.kernel
        .pack(points, 0)
        .scanner(10_000)
        .value.scanAll(queries, [collectorFor(request)])
      expect(asked).toBeLessThan(1200)
    },
  )

  it('loses nothing where the bound is as tight as can be: far apart on a line', () => {
    const along = (t) => Array.from({ length: 600 }, (_, i) => (i % 3 === 0 ? 255 - t : t))
    const Type = { bytes: Uint8Array, float32: Float32Array, float64: Float64Array }[form] ?? Array
    const points = Array.from({ length: 4000 }, (_, i) => Type.from(along((i * 255) / 4000)))
    const { value: scanner, recipe } = euclidean.kernel.pack(points, 0).scanner(10_000)
    expect(recipe.data.screen).toMatchObject({ projected: true })
    for (const k of [1, 2000, 3990]) {
      const { distance: radius } = slowSearch(points, points[0], { k }).at(-1)
      expectExact(scanner, points, [points[0]], { radius })
    }
  })

  it('scans a range and gathers a list', () => {
    const { points, queries } = cloud({ seed: 2, form, dimensions: 37, count: 5000, queryCount: 4 })
    const scanner = euclidean.kernel.pack(points, 0).scanner(1000).value
    const odd = Array.from({ length: 2400 }, (_, i) => 4999 - 2 * i)
    for (const query of queries) {
      const collector = collectorFor({ k: 9 })
      scanner.aim(query)
      scanner.scan(7, 150, collector)
      // Other work on this thread must not disturb the aim.
      euclidean.kernel.pack(points.slice(2000), 0).scanner(1000)
      scanner.gather(odd, 2300, collector)
      const allows = (id) => (id >= 7 && id < 150) || (id > 400 && id % 2 === 1)
      expect(collector.kept).toEqual(slowSearch(points, query, { k: 9, allows }))
    }
  })
})

it('builds no screen for work that would not go through it', () => {
  const { points } = cloud({ seed: 3, dimensions: 40, count: 2000, queryCount: 0 })
  const set = euclidean.kernel.pack(points, 0)
  expect(set.scanner(10_000, true).recipe.data).toMatchObject({ sketched: true })
  expect(set.scanner(1).recipe.data.screen).toBeUndefined()
  expect(set.scanner(10_000).recipe.data.screen).toBeDefined()
})

it.each([16_384, 16_385])('does not overflow on extreme bytes in %i dimensions', (dimensions) => {
  const points = Array.from({ length: 40 }, (_, i) =>
    new Uint8Array(dimensions).fill(255 * (i % 2), i),
  )
  const queries = [points[0], points[1], new Array(dimensions).fill(-1000.5)]
  expectExact(euclidean.kernel.pack(points, 0).scanner(1000).value, points, queries, { k: 40 })
})
