import { levenshtein } from '@nigh/edit-distance'
import { euclidean, manhattan } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import { ranking, spell } from '../../tooling/test/searches.js'
import { createIndex, rerank } from '../src/index.js'

const points = Array.from({ length: 3000 }, (_, i) =>
  [1, 2, 3, 4].map((j) => Math.round(20 * Math.sin(i * i * j))),
)
const represent = (point) => point.slice(0, 2)
const cheap = points.map(represent)
const shortlister = createIndex(euclidean, cheap)

function slowly(query, length, keeps = () => true) {
  const listed = ranking(euclidean, cheap, represent(query))
    .filter(({ id }) => keeps(id))
    .slice(0, length)
  const ids = new Set(listed.map(({ id }) => id))
  return ranking(manhattan, points, query).filter(({ id }) => ids.has(id))
}

describe('rerank', () => {
  const searcher = rerank(shortlister, manhattan, points, { shortlist: 30, represent })
  const queries = points.slice(0, 12).map((point) => point.toReversed())

  it('orders just the shortlist, one query at a time or in a batch', async () => {
    const filter = (id) => id % 2 === 0
    const [nearest, within] = await Promise.all([
      searcher.nearestAll(queries, 4, { filter }),
      searcher.withinAll(queries, 20),
    ])
    for (const [i, query] of queries.entries()) {
      const first = spell(slowly(query, 30, filter).slice(0, 4))
      const near = spell(slowly(query, 30).filter(({ distance }) => distance <= 20))
      expect([nearest.row(i), searcher.nearest(query, 4, { filter })].map(spell)).toEqual([
        first,
        first,
      ])
      expect([within.row(i), searcher.within(query, 20)].map(spell)).toEqual([near, near])
    }
    expect(spell(searcher.nearest(queries[0], 50))).toBe(spell(slowly(queries[0], 50)))
  })

  it('takes a long batch in parts on two threads, with progress', async () => {
    const steps = []
    const long = rerank(shortlister, manhattan, points, { shortlist: 1500, represent })
    const found = await long.nearestAll(Array(130).fill(queries).flat(), 2, {
      threads: 2,
      onProgress: (done) => steps.push(done),
    })
    const expected = queries.map((query) => spell(slowly(query, 1500).slice(0, 2)))
    expect(Array.from(found, spell)).toEqual(Array(130).fill(expected).flat())
    expect([steps.at(-1), steps]).toEqual([1560, steps.toSorted((a, b) => a - b)])
  })

  it('works on any points', async () => {
    const words = ['cart', 'card', 'cat', 'chart', 'dog']
    const lengths = createIndex(
      euclidean,
      words.map(({ length }) => [length]),
    )
    const spelling = rerank(lengths, levenshtein, words, {
      shortlist: 2,
      represent: ({ length }) => [length],
    })
    expect((await spelling.nearestAll(['hart', 'dot'], 1)).row(1)).toEqual([{ id: 4, distance: 1 }])
    expect((await spelling.nearestAll([], 1)).length).toBe(0)
  })

  it('refuses points that do not match the shortlister', () => {
    expect(() => rerank(shortlister, manhattan, [[1]])).toThrow('3000 ids, but there are 1 points')
    expect(() => rerank(shortlister, manhattan, points)).toThrow(/give the option represent/)
    const growing = createIndex(euclidean, [[0]])
    const stale = rerank(growing, manhattan, [[0]])
    growing.add([1])
    expect(() => stale.nearest([1], 1)).toThrow(/found the id 1/)
    expect(() => rerank(manhattan, points)).toThrow(/takes an index/)
  })
})
