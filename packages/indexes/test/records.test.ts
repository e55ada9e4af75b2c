import { jaroWinkler, levenshtein } from '@nigh/edit-distance'
import { laws } from '@nigh/laws'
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
} from '@nigh/metric-space'
import { cosine, euclidean, manhattan } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sample } from '../../tooling/test/sample.js'
import { expectExactSearches, expectToTravel, named } from '../../tooling/test/searches.js'
import { createIndex } from '../src/index.js'

const tenths = fc.integer({ min: -30, max: 30 }).map((n) => n / 10)
const records = fc.record({
  name: fc.string({ unit: fc.constantFrom(...'abcde'), maxLength: 8 }),
  place: fc.array(tenths, { minLength: 17, maxLength: 17 }),
  age: fc.nat(90),
})

const older = distance('older', (a, b) => (b > a ? 2 * (b - a) : a - b), { triangle: true })
const [name, place] = [on('name', levenshtein), on('place', euclidean)]
const withKernels = [
  scale(place, 0.3),
  sum(name, place),
  max(scale(name, 1.7), place),
  weightedSum(
    [0.1, on(({ age }) => [age], manhattan)],
    [3, on('name', jaroWinkler)],
    [0.7, sum(on('place', cosine), name)],
  ),
]
const mixed = [
  sum(on('age', older), name),
  flip(max(on('age', older), place)),
  symmetrise(sum(on('age', older), name)),
]

describe.each(named([...withKernels, ...mixed]))('%s', (_, each) => {
  const eq = { equals: (a, b) => each(a, b) === 0 }
  for (const law of laws(each, records, { eq, runs: 40 }))
    it(law.name.slice(each.name.length), law.check)

  it('gives exact answers through an index', async () => {
    const points = sample(records, 1500, 1)
    const index = createIndex(each, points.slice(0, 1490))
    for (const point of points.slice(1490)) index.add(point)
    await expectExactSearches(index, each, points, [...sample(records, 8, 2), points[7]])
    expect(index.point(1495)).toBe(points[1495])
  })
})

it.each(named(withKernels))('%s can run on a worker, derived keys and all', async (_, each) => {
  await expectToTravel(each, sample(records, 1100, 3), sample(records, 2, 4))
})

it('screens a sum with the kernel of one part, wherever that stands', () => {
  let calls = 0
  const age = metric('age', (a, b) => ++calls && Math.abs(a - b) / 1000)
  createIndex(sum(on('age', age), place), sample(records, 20_000, 5)).nearest(
    sample(records, 1, 6)[0],
    3,
  )
  expect(calls).toBeLessThan(500)
})

it('names the row, the field and the point at fault', () => {
  const [good] = sample(records, 1, 1)
  expect(() => createIndex(sum(name, place), [good, { name: 'a' }])).toThrow(
    /Row 1 is undefined.*\(in "place"\)/,
  )
  expect(() => createIndex(name, [good, null])).toThrow('Row 1 has no key')
  expect(() => createIndex(sum(name, place), [good]).add({ ...good, place: [1] })).toThrow(
    'The new point has length 1',
  )
  const ages = createIndex(sum(name, scale(on('age', older), 2)), [good, { name: '' }])
  expect(() => ages.nearest(good, 2)).toThrow('The distance to point 1 is NaN')
})

it('packs a record again from the record, not from one part’s copy of it', () => {
  const tagged = Object.assign([0, 0], { name: 'abc' })
  const index = createIndex(sum(scale(manhattan, 2), name), [tagged])
  index.add(Object.assign([1, 1], { name: 'x' }))
  expect(index.nearest(tagged, 1)).toEqual([{ id: 0, distance: 0 }])
})
