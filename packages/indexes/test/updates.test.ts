import { distance, metric } from '@nigh/metric-space'
import { euclidean } from '@nigh/vector'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { slowDistance, slowSearch } from '../../vector/test/clouds.js'
import { bruteForce } from '../src/index.js'

const coordinate = fc.oneof(
  fc.integer({ min: 0, max: 4 }),
  fc.double({ min: -9, max: 9, noNaN: true }).map((x) => x + 0),
)
const point = fc.tuple(coordinate, coordinate)
const step = fc.oneof(
  fc.record({ add: point }),
  fc.record({ remove: fc.nat(), run: fc.integer({ min: 1, max: 6 }) }),
  fc.record({
    query: point,
    k: fc.integer({ min: 1, max: 9 }),
    modulus: fc.constantFrom(1, 2, 40),
  }),
)

/** Holds at most five points in a set, as a real kernel does with gigabytes. */
const cramped = distance('cramped', euclidean, {
  kernel: {
    ...euclidean.kernel,
    pack: (points, from, like) =>
      euclidean.kernel.pack(
        { length: Math.min(points.length, from + 5), at: (i) => points.at(i) },
        from,
        like,
      ),
  },
})

it.each([euclidean, metric('plain', slowDistance), cramped])(
  'follows a naive model through any updates: %o',
  (measure) => {
    const property = fc.property(
      fc.array(point, { maxLength: 70, size: 'max' }),
      fc.array(step, { maxLength: 120, size: 'max' }),
      async (start, steps) => {
        const index = bruteForce(measure, start)
        const points = [...start]
        const live = new Set(points.keys())
        const batches = []
        for (const { add, remove, run, query, k, modulus } of steps) {
          if (add) {
            live.add(points.length)
            expect(index.add(add)).toBe(points.push(add) - 1)
          } else if (query) {
            const filter = modulus > 1 ? (id) => id % modulus === 0 : undefined
            const expected = slowSearch(points, query, {
              k,
              allows: (id) => live.has(id) && id % modulus === 0,
            })
            expect(index.nearest(query, k, { filter })).toEqual(expected)
            // Awaited only after all the updates, none of which it may see.
            batches.push([index.nearestAll([query], k, { filter }), expected])
          } else {
            const first = remove % (points.length + 1)
            for (let id = first; id < first + run; id++)
              expect(index.remove(id)).toBe(live.delete(id))
          }
          expect(index.size).toBe(live.size)
        }
        for (const id of live) expect(index.point(id)).toEqual(points[id])
        for (const [batch, expected] of batches) expect((await batch).row(0)).toEqual(expected)
      },
    )
    return fc.assert(property, { seed: 1, numRuns: 60 })
  },
)
