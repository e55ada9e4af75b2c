// Compares an index with the slow, obvious search, for any distance.
import { expect } from 'vitest'

export const byDistanceThenId = (a, b) =>
  a.distance === b.distance ? a.id - b.id : a.distance - b.distance

/** Far quicker to compare than objects, and just as exact. */
export const spell = (neighbors) =>
  neighbors.map(({ id, distance }) => `${id}:${distance}`).join(' ')

export function ranking(measure, points, query) {
  return points.map((point, id) => ({ id, distance: measure(query, point) })).sort(byDistanceThenId)
}

/** Checks single queries, then batches of enough of them to earn every stage of a kernel. */
export async function expectExactSearches(index, measure, points, queries, k = 5, copies = 16) {
  const rankings = queries.map((query) => ranking(measure, points, query))
  const filter = (id) => id % 3 === 1
  const expectSingles = () =>
    queries.forEach((query, i) => {
      const all = rankings[i]
      expect(spell(index.nearest(query, k)), `query ${i}`).toBe(spell(all.slice(0, k)))
      const radius = all[Math.min(12, all.length - 1)].distance
      const within = all.filter(({ id, distance }) => distance <= radius && filter(id))
      expect(spell(index.within(query, radius, { filter })), `radius ${i}`).toBe(spell(within))
    })

  expectSingles()
  const rows = await index.nearestAll(Array(copies).fill(queries).flat(), k, { threads: 2 })
  for (let i = 0; i < rows.length; i++) {
    expect(spell(rows.row(i)), `row ${i}`).toBe(spell(rankings[i % queries.length].slice(0, k)))
  }
  expectSingles()
}

/** What a worker would make of a recipe. It throws if the data cannot be sent. */
export async function make({ module, name, data, parts = [] }) {
  const made = await Promise.all(parts.map(make))
  return (await import(/* @vite-ignore */ module))[name](structuredClone(data), {
    thread: 1,
    parts: made,
  })
}

/** Checks that a distance's batches can leave the calling thread, and answer the same there. */
export async function expectToTravel(distance, points, queries) {
  const set = distance.kernel.pack(points, 0)
  const portables = [set.scanner(1e6), distance.kernel.snapshot(queries, set)]
  const [scanner, sent] = await Promise.all(portables.map(({ recipe }) => make(recipe)))
  queries.forEach((query, i) => {
    const expected = ranking(distance, points, query).slice(0, 3)
    const found = []
    const offer = (id, distance) => found.push({ id, distance })
    scanner.scanAll(
      [sent.at(i)],
      [{ k: Infinity, limit: expected[2].distance, selective: false, offer }],
    )
    expect(spell(found.sort(byDistanceThenId).slice(0, 3))).toBe(spell(expected))
  })
}

export function expectClose(actual, expected, label) {
  expect(Math.abs(actual - expected), label).toBeLessThanOrEqual(1e-11 * expected + 1e-14)
}

/** Cases for `each`, which cannot put a function's name in a title by itself. */
export const named = (distances) => distances.map((distance) => [distance.name, distance])
