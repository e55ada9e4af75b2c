import { euclidean, matrix } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ranking, spell } from '../../tooling/test/searches.js'
import { bruteForce, kdTree, keyed, vpTree } from '../src/index.js'

const cloud = (count, width) =>
  Array.from({ length: count }, (_, i) =>
    Array.from({ length: width }, (_, j) =>
      Math.round(9 * Math.sin(i * (1 + (j % 5))) + Math.cos(i * j)),
    ),
  )

describe.each([bruteForce, kdTree, vpTree])('%o', (build) => {
  it.each([
    [300, 2],
    [2000, 24],
  ])('leaves out the whole group of each of %i points', async (count, width) => {
    const points = cloud(count, width)
    const index = build(euclidean, points.slice(0, -20))
    index.addAll(points.slice(-20))
    index.remove(7)
    const groups = (id) => `${id % 3}`
    const found = await index.nearestOthers(4, { groups, threads: 2 })
    for (let row = 0; row < found.length; row += 13) {
      const own = found.ids[row]
      const others = ranking(euclidean, points, points[own]).filter(
        ({ id }) => id !== 7 && groups(id) !== groups(own),
      )
      expect(spell(found.row(row))).toBe(spell(others.slice(0, 4)))
    }
  })

  it('lists a radius by id if it need not be sorted', async () => {
    const points = cloud(500, 2)
    const index = build(euclidean, points)
    for (const radius of [1, 6, Infinity]) {
      const within = ranking(euclidean, points, [8, 3]).filter(({ distance }) => distance <= radius)
      const expected = spell(within.sort((a, b) => a.id - b.id))
      expect(spell(index.within([8, 3], radius, { sorted: false }))).toBe(expected)
      expect(spell((await index.withinAll([[8, 3]], radius, { sorted: false })).row(0))).toBe(
        expected,
      )
    }
  })

  it('answers many queries of a few points as it does each alone', async () => {
    const check = async (count, width, k, scale, options) => {
      const all = cloud(count + 600, width).map((row) => row.map((value) => value * scale))
      const [points, queries] = [all.slice(0, count), all.slice(count - 1)]
      const index = build(euclidean, points)
      const own = { ...options, maxDistance: scale * (options.maxDistance ?? Infinity) }
      // Enough work to have the program compiled.
      await index.nearestAll(
        matrix(new Float32Array(Math.ceil(6e5 / count / width) * width), width),
        1,
      )
      const rows = await index.nearestAll(queries, k, own)
      for (let i = 0; i < queries.length; i += 7) {
        const kept = ranking(euclidean, points, queries[i]).filter(
          ({ id, distance }) => distance <= own.maxDistance && (own.filter?.(id) ?? true),
        )
        expect(spell(rows.row(i))).toBe(spell(kept.slice(0, k)))
      }
    }
    const [counts, widths, ks] = [128, 15, 20].map((max) => fc.integer({ min: 1, max }))
    const scales = fc.constantFrom(1, 0.1, 1e-170, 1e170)
    const options = fc.constantFrom({}, { maxDistance: 6 }, { filter: (id) => id % 3 > 0 })
    await fc.assert(fc.property(counts, widths, ks, scales, options, check), {
      seed: 1,
      numRuns: 40,
    })
  })

  it('finds points that were added one by one, as they were then', () => {
    const points = cloud(700, 3)
    const index = build(euclidean, points.slice(0, 1))
    const reused = new Float32Array(3)
    for (let id = 1; id < points.length; id++) {
      expect(spell(index.nearest(points[id], 3))).toBe(
        spell(ranking(euclidean, points.slice(0, id), points[id]).slice(0, 3)),
      )
      reused.set(points[id])
      expect(index.add(reused)).toBe(id)
    }
    expect([index.size, [...index.point(699)]]).toEqual([700, points[699]])
  })

  it('visits the rows that it would list', async () => {
    const found = await build(euclidean, cloud(900, 2)).nearestOthers(3, { maxDistance: 0.5 })
    const visited = []
    found.visit(({ ids, from, to }, query) => {
      visited[query] = [...ids.slice(from, to)]
    })
    expect(visited).toEqual(Array.from(found, (row) => row.map(({ id }) => id)))
  })

  it('has snapshots that see no later change', async () => {
    const index = keyed(build(euclidean, matrix(Uint8Array.of(0, 5, 9), 1).slice(0, 2)), [...'ab'])
    const before = index.snapshot()
    index.set('c', [1]).delete('a')
    expect((await before.nearestAll([[1]], 9)).row(0).map(({ id }) => id)).toEqual([...'ab'])
    expect([...(await index.nearestOthers(1, { groups: (key) => key < 'z' }))]).toEqual([[], []])
  })
})
