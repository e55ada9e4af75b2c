import { euclidean, matrix } from '@nigh/vector'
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
