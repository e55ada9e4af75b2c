import * as strings from '@nigh/edit-distance'
import { describe, expect, it } from 'vitest'
import { mistyped, slowEdits, stringsOf } from '../../edit-distance/test/slow.js'
import { sample } from '../../tooling/test/sample.js'
import { expectExactSearches, expectToTravel, named } from '../../tooling/test/searches.js'
import { createIndex } from '../src/index.js'

const { damerauLevenshtein, folded, jaroWinkler, levenshtein, onTokens } = strings
const { qGramJaccard, restrictedDamerau, weightedLevenshtein } = strings
const seed = Number(process.env.NIGH_SEED ?? 1)

const range = (first, length) => Array.from({ length }, (_, i) => String.fromCodePoint(first + i))
const ALPHABETS = {
  two: 'ab',
  latin: 'abcdefghijklmnopqrstuvwxyzABCé ',
  '256': range(0x400, 256),
  vast: [...range(0x4e00, 900), ...range(0x1f600, 40)],
}

/** Families of near copies, so that limits get tight. */
function families(letters, longest, count) {
  const roots = sample(stringsOf(letters, longest), count / 8, seed)
  return roots.flatMap((root, i) =>
    [0, 1, 1, 2, 3, 4, 6, 9].map((typos, j) => mistyped(root, typos, 8 * i + j)),
  )
}

const queriesFor = (points) => [
  '',
  '☃☃',
  ...[0, 1, 2, 3, 5, 8].map((n) => mistyped(points[n * 9], n, n)),
]

const weighted = weightedLevenshtein({ insertion: 0.3, deletion: 2, substitution: 1.1 })
describe.each(
  named([
    levenshtein,
    damerauLevenshtein,
    restrictedDamerau,
    jaroWinkler,
    qGramJaccard(),
    weighted,
    folded(levenshtein),
  ]),
)('a search by %s', (_, distance) => {
  it.each(Object.keys(ALPHABETS))('agrees with a plain scan, on the %s alphabet', async (name) => {
    const points = families(ALPHABETS[name], 24, 1600)
    await expectExactSearches(
      createIndex(distance, points),
      distance,
      points,
      queriesFor(points),
      5,
      4,
    )
  })

  it.each(['two', 'vast'])('agrees where a query spans words, on the %s alphabet', async (name) => {
    const roots = [63, 64, 65, 128, 200].map(
      (n) => sample(stringsOf(ALPHABETS[name], n, n), 1, seed + n)[0],
    )
    const points = roots.flatMap((root) =>
      [1, 5, 9, 14, 20, 25, 40, 90].map((typos) => mistyped(root, typos, seed + typos)),
    )
    const index = createIndex(distance, points)
    await index.nearestAll(points, 1)
    for (const k of [2, 6, 12]) await expectExactSearches(index, distance, points, roots, k, 1)
  })

  it('can run on a worker', async () => {
    const points = families(ALPHABETS.latin, 12, 200)
    await expectToTravel(distance, points, queriesFor(points))
  })
})

describe('a search by Levenshtein distance', () => {
  it.each(['two', 'vast'])(
    'matches the plain table at every width of word, on the %s alphabet',
    async (name) => {
      const lengths = [0, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 300, 700]
      const roots = lengths.map((n) => sample(stringsOf(ALPHABETS[name], n, n), 1, seed + n)[0])
      const points = roots.flatMap((root) =>
        [1, 3, 20, 90].map((typos) => mistyped(root, typos, seed + typos)),
      )
      const index = createIndex(levenshtein, points)
      await index.nearestAll(roots, 1)
      for (const k of [1, 3, 60]) await expectExactSearches(index, slowEdits, points, roots, k, 1)
    },
  )

  it('handles 10,000 symbols, with more masks than there is room for', async () => {
    const [root, other] = sample(stringsOf(ALPHABETS.vast, 10_000, 10_000), 2, seed)
    const points = [
      other,
      root.slice(300),
      'a',
      ...[1, 40, 700].map((n) => mistyped(root, n, n)),
      other,
      other,
    ]
    await expectExactSearches(createIndex(levenshtein, points), levenshtein, points, [root], 3, 1)
  })

  it('takes a radius inclusively, and keeps ids through updates', () => {
    const index = createIndex(levenshtein, ['card', 'dog', 'art', 'chart', 'carpet'])
    expect(index.within('cart', 1).map(({ id }) => id)).toEqual([0, 2, 3])
    expect([index.remove(0), index.add('çart'), index.point(5)]).toEqual([true, 5, 'çart'])
    expect(index.within('cart', 1).map(({ id }) => id)).toEqual([2, 3, 5])
  })

  it('covers more points than it bounds at once', async () => {
    const points = Array.from({ length: 270_000 }, (_, i) => (i * 7919).toString(36))
    await expectExactSearches(
      createIndex(levenshtein, points),
      levenshtein,
      points,
      [`${points.at(-1)}x`],
      5,
      1,
    )
  })

  it('keeps tokens that are objects on the calling thread, and copies its sequences', async () => {
    const tokens = [{}, {}, [], Symbol('s'), 1, '1']
    const points = families('012345', 12, 2000).map((text) => [...text].map((i) => tokens[i]))
    const distance = onTokens(levenshtein)
    const index = createIndex(distance, points)
    await expectExactSearches(index, distance, points, points.slice(20, 26), 5, 400)
    const before = [...points[9]]
    points[9].push(1)
    expect(index.point(9)).toEqual(before)
  })

  it('names a bad row or query', async () => {
    expect(() => createIndex(levenshtein, ['a', null])).toThrow('Row 1 is null, not a string')
    expect(() => createIndex(folded(levenshtein), ['a']).nearest(7, 1)).toThrow('The query is 7')
    await expect(createIndex(levenshtein, ['a']).nearestAll(['b', 3], 1)).rejects.toThrow(
      'Query row 1 is 3',
    )
  })
})

it.each([
  ['points', damerauLevenshtein, 1000, 2000, 1000],
  ['query', levenshtein, 8, 100_000, 200_000],
])('can be aborted within one query, given long %s', async (_, distance, length, count, asked) => {
  const [point, query] = [length, asked].map((n) => sample(stringsOf('abcd', n, n), 1)[0])
  const index = createIndex(distance, Array(count).fill(point))
  const signal = AbortSignal.timeout(20)
  await expect(index.nearestAll([`x${query}`.replaceAll('a', 'b')], 5, { signal })).rejects.toThrow(
    'timeout',
  )
})
