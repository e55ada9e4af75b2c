import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect } from 'vitest'

export const list = (length, item) => Array.from({ length }, (_, i) => item(i))

/** Draws from 0 up to 1. */
export function randomFrom(seed) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return () => uniformFloat64(generator)
}

/** An index with all but the two methods of a `Searcher` hidden. */
export const bare = (index) => ({
  nearestAll: async (...request) => rowsOf(await index.nearestAll(...request)),
  withinAll: async (...request) => rowsOf(await index.withinAll(...request)),
})

function rowsOf(found) {
  const rows = [...found]
  return Object.assign(rows, { row: (i) => rows[i] })
}

/** Compares numbers at any depth of arrays. */
export function expectNear(actual, expected, label = '') {
  const [mine, theirs] = [actual, expected].map((value) => [value].flat(Infinity))
  expect(mine.length, label).toBe(theirs.length)
  for (const [i, value] of mine.entries()) expect(value, `${label} ${i}`).toBeCloseTo(theirs[i], 10)
}
