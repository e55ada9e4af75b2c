// Batches that search a copy of part of the index: under a narrow filter, or among many copies.
import { jaroWinkler, levenshtein } from '@nigh/edit-distance'
import { metric } from '@nigh/metric-space'
import { cosine, euclidean, manhattan, vectorDistance } from '@nigh/vector'
import { randomLcg } from 'd3-random'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { ranking, spell } from '../../tooling/test/searches.js'
import { ballTree, bruteForce, createIndex, kdTree, load, save, vpTree } from '../src/index.js'

const list = (length, item) => Array.from({ length }, (_, i) => item(i))
const vectors = (length) => (random) => list(length, () => Math.floor(9 * random()) - 2)
const texts = (longest) => (random) =>
  list(longest * random(), () => 'abc😀'.match(/./gu)[Math.floor(4 * random())]).join('')

it.each([
  ['a k-d tree', kdTree, euclidean, vectors(3)],
  ['a ball tree', ballTree, manhattan, vectors(4)],
  ['a scan', bruteForce, euclidean, vectors(20)],
  ['cosine distance', createIndex, cosine, vectors(5)],
  ['a tree of strings', vpTree, levenshtein, texts(9)],
  ['long names', createIndex, jaroWinkler, texts(200)],
])('give a plain scan’s answers on %s', async (_, make, distance, draw) => {
  const choices = [
    [1, 8, 1000],
    [1, 2, 50],
    [1, 7, 60],
  ].map((values) => fc.constantFrom(...values))
  const property = fc.property(fc.nat(), ...choices, async (seed, kinds, step, k) => {
    const random = randomLcg(seed)
    const originals = list(kinds, () => draw(random))
    const points = list(1500, () => originals[Math.floor(kinds * random() ** 3)])
    const queries = list(200, (i) => (i % 2 ? points[i] : draw(random)))
    const index = make(distance, points.slice(0, 1200))
    index.addAll(points.slice(1200))
    for (let id = 0; id < 100; id += 3) index.remove(id)
    const filter = step > 1 ? (id) => id % step === 1 : undefined
    const counts = ({ id }) => (id >= 100 || id % 3 > 0) && (filter?.(id) ?? true)
    const [rows, own] = [
      await index.nearestAll(queries, k, { filter }),
      distance === jaroWinkler || (await index.nearestOthers(k, { filter })),
    ]
    for (let i = 0; i < queries.length; i += 23) {
      expect(spell(rows.row(i))).toBe(
        spell(ranking(distance, points, queries[i]).filter(counts).slice(0, k)),
      )
      if (own === true) continue
      const others = ranking(distance, points, points[own.ids[i]]).filter(
        (each) => counts(each) && each.id !== own.ids[i],
      )
      expect(spell(own.row(i))).toBe(spell(others.slice(0, k)))
    }
  })
  await fc.assert(property, {
    seed: Number(process.env.NIGH_SEED ?? 1),
    numRuns: Number(process.env.NIGH_RUNS ?? 6),
    endOnFailure: true,
  })
})

it.each([
  ['just the first copies, for queries that meet them', [1, 0], 2000 + 4 * 3],
  ['the index as it is, for queries that do not', [500, 1], 22_000],
])('searches %s', async (_, query, expected) => {
  let searched = 0
  const { kernel } = euclidean
  const spying = (set) =>
    Object.assign(Object.create(set), {
      scanner(scans) {
        searched = set.size
        return set.scanner(scans)
      },
    })
  const spy = metric('spy', euclidean, {
    kernel: {
      ...kernel,
      pack: (...given) => spying(kernel.pack(...given)),
      join: (parts) => spying(kernel.join(parts)),
    },
  })
  const points = list(22_000, (i) => (i < 2000 ? [i, 1] : [i % 4, 0]))
  const queries = list(100, () => query)
  const rows = await bruteForce(spy, points).nearestAll(queries, 3)
  expect(rows.row(5)).toEqual(ranking(euclidean, points, query).slice(0, 3))
  expect(searched).toBe(expected)
})

it('tells 0 from −0, as a distance may', async () => {
  const turn = ([x]) => Math.atan2(x, -1)
  const definition = (a, b) => manhattan(a, b) + Math.abs(turn(a) - turn(b))
  const signed = vectorDistance('signed', {
    value: { definition, bound: 1, reach: () => (limit) => limit },
  })
  const points = list(3000, (i) => [i < 2000 ? -0 : 0, 0.1])
  const rows = await bruteForce(signed, points).nearestAll(points.slice(-64), 1)
  expect(spell(rows.row(0))).toBe('2000:0')
})

it('passes over copies in a k-d tree, for a single query too', () => {
  const random = randomLcg(1)
  const points = list(20_000, (i) => (i % 2 ? [0.5, 0.5] : [random(), random()]))
  const index = load(save(kdTree(euclidean, points)), euclidean)
  for (const id of [1, 5]) index.remove(id)
  const query = [0.5, 0.5001]
  const ranked = ranking(euclidean, points, query).filter(({ id }) => id !== 1 && id !== 5)
  for (const filter of [() => true, (id) => id % 7 === 0, (id) => id > 19_000]) {
    const allowed = ranked.filter(({ id }) => filter(id))
    expect(index.nearest(query, 9, { filter })).toEqual(allowed.slice(0, 9))
    expect(index.within(query, 0.01, { filter })).toEqual(
      allowed.filter(({ distance }) => distance <= 0.01),
    )
  }
  expect(index.trace(query, 3).distances).toBeLessThan(2000)
})
