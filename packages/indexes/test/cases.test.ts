// Small inputs with known answers, of the kinds that trip nearest-neighbour software.
import { distance, metric } from '@nigh/metric-space'
import { euclidean, matrix } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import {
  ballTree,
  bruteForce,
  createIndex,
  hnsw,
  kdTree,
  load,
  lsh,
  save,
  vpTree,
} from '../src/index.js'

const ids = (neighbors) => neighbors.map(({ id }) => id)
const pairs = (neighbors) => neighbors.map(({ id, distance }) => [id, distance])
const line = (...values) => values.map((value) => [value])

const BUILDS = Object.entries({
  bruteForce,
  createIndex,
  kdTree,
  ballTree,
  vpTree,
  lsh,
  hnsw: (measure, points) => hnsw(measure, points, { m: 4, efConstruction: 20 }),
  ...Object.fromEntries(
    [kdTree, ballTree, vpTree].map((make) => [
      `${make.name} with the smallest leaves`,
      (measure, points) => make(measure, points, { leafSize: 1 }),
    ]),
  ),
})

describe.each(BUILDS)('%s', (_, build) => {
  /** The one answer that a single query, a batch of 1,000 and the next single query all give. */
  async function answer(points, query, k, copies = 1000) {
    const index = await build(euclidean, points)
    const alone = index.nearest(query, k)
    const batch = await index.nearestAll(new Array(copies).fill(query), k)
    for (const row of [batch.row(0), batch.row(copies - 1), index.nearest(query, k)])
      expect(row).toEqual(alone)
    return pairs(alone)
  }

  it('tells apart close float32 points that are far from the origin', async () => {
    const near = [40003, 40002, 40001].map((x) => Float32Array.of(x, 40000))
    const far = Array.from({ length: 50_000 }, (_, i) => Float32Array.of(i % 250, i / 250))
    for (const points of [near, [...near, ...far]]) {
      expect(await answer(points, Float32Array.of(40000, 40000), 3)).toEqual([
        [2, 1],
        [1, 2],
        [0, 3],
      ])
    }
  })

  it('tells apart close float64 points that are far from the origin', async () => {
    const points = matrix(Float64Array.of(1e9 + 3, 1e9 + 2, 1e9 + 1), 1)
    expect(await answer(points, [1e9], 3)).toEqual([
      [2, 1],
      [1, 2],
      [0, 3],
    ])
  })

  it('does not overflow on 70,000 bytes', async () => {
    const points = [new Uint8Array(70_000).fill(255)]
    expect(await answer(points, new Uint8Array(70_000), 1)).toEqual([[0, Math.sqrt(4_551_750_000)]])
  })

  it.each([[[0.5, -3]], [[300, 2]]])('never casts the query %o to bytes', async (query) => {
    const points = matrix(new Uint8Array(2000).fill(3), 2)
    expect(await answer(points, query, 1)).toEqual([
      [0, Math.sqrt((query[0] - 3) ** 2 + (query[1] - 3) ** 2)],
    ])
  })

  it('includes a point at exactly the radius', async () => {
    const index = await build(euclidean, [
      [1, 1, 1],
      [2, 2, 2],
    ])
    const [{ distance }] = index.nearest([0, 0, 0], 1)
    expect(ids(index.within([0, 0, 0], distance))).toEqual([0])
    expect(ids(index.nearest([0, 0, 0], 2, { maxDistance: distance }))).toEqual([0])
    expect(
      [
        ...(await index.withinAll(
          [
            [0, 0, 0],
            [9, 9, 9],
          ],
          distance,
        )),
      ].map(ids),
    ).toEqual([[0], []])
  })

  it('names the place of a bad value, and is unchanged by a failed add', async () => {
    await expect(async () =>
      build(euclidean, [
        [0, 0],
        [1, Number.NaN],
        [2, 2],
      ]),
    ).rejects.toThrow('Row 1, column 1')
    const index = await build(euclidean, [[0, 0]])
    expect(() => index.add([1, Number.NaN])).toThrow('The new point, column 1')
    expect(() => index.add([1])).toThrow('The new point has length 1')
    expect(() => index.nearest([1, 2, 3], 1)).toThrow('The query has length 3')
    await expect(
      index.nearestAll(
        [
          [0, 0],
          [Infinity, 0],
        ],
        1,
      ),
    ).rejects.toThrow('Query row 1, column 0')
    expect([index.size, index.add([1, 1])]).toEqual([1, 1])
  })

  it.each([1, 2, 3, 4])('breaks ties by id at k = %i', async (k) => {
    const index = await build(euclidean, [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
      [5, 5],
    ])
    expect(ids(index.nearest([0, 0], k))).toEqual([0, 1, 2, 3].slice(0, k))
  })

  it('copes with 100,000 duplicates', async () => {
    const points = [...new Array(50_000).fill([7]), ...new Array(50_000).fill([8]), [7.4]]
    expect((await answer(points, [7.3], 2, 20)).map(([id]) => id)).toEqual([100_000, 0])
  })

  it('returns what there is when k is larger, and nothing when empty', async () => {
    expect(ids((await build(euclidean, line(0, 10))).nearest([10], 5))).toEqual([1, 0])
    expect(ids((await build(euclidean, line(0, 10))).nearest([10], 1e15))).toEqual([1, 0])
    expect(await answer([], [1], 3)).toEqual([])
    expect([...(await (await build(euclidean, line(1))).nearestAll([], 1))]).toEqual([])
  })

  it.each([0, -1, 1.5, Number.NaN, '3', undefined])('refuses k = %o', async (k) => {
    const index = await build(euclidean, line(0))
    expect(() => index.nearest([0], k)).toThrow(/^k must/)
    await expect(index.nearestAll([[0]], k)).rejects.toThrow(/^k must/)
  })

  it('refuses other bad arguments by name', async () => {
    const index = await build(euclidean, line(0))
    expect(() => index.within([0], -1)).toThrow(/^radius must/)
    expect(() => index.nearest([0], 1, { maxDistance: Number.NaN })).toThrow(/^maxDistance must/)
    expect(() => index.nearest([0], 1, { filter: 0 })).toThrow(/^filter must/)
    expect(() => index.nearest([0], 1, { filter: ['0'] })).toThrow(/^filter lists "0"/)
    expect(() => index.nearest([0], 1, () => false)).toThrow(/^options must/)
    expect(() => index.nearest([0], 1, { filter: async () => false })).toThrow(
      /^filter must answer/,
    )
    expect(() => index.nearest([[0], [1]], 1)).toThrow('The query is a list of vectors')
    await expect(async () => build(euclidean, new Float32Array(6))).rejects.toThrow(/matrix\(\)/)
    await expect(index.nearestAll([[0]], 1, { signal: {} })).rejects.toThrow(/^signal must/)
    expect(() => index.point(1)).toThrow('No point has the id 1')
    await expect(async () => build(line(0), euclidean)).rejects.toThrow(
      /a distance and then points/,
    )
    await expect(index.nearestAll([[0]], 1, { threads: 0 })).rejects.toThrow(/^threads must/)
    await expect(index.nearestAll('abc', 1)).rejects.toThrow(/^queries must/)
  })

  it('gives up its points one by one', async () => {
    const index = await build(
      euclidean,
      [0, 1, 2, 3, 4].map((y) => [5, y]),
    )
    for (const id of [0, 1, 2, 3, 4]) {
      expect(ids(index.nearest([0, 0], 1))).toEqual([id])
      expect([index.remove(id), index.remove(id)]).toEqual([true, false])
    }
    expect(index.nearest([0, 0], 1)).toEqual([])
  })

  it('writes the answers to a batch as plain JSON', async () => {
    const rows = await (await build(euclidean, line(2))).nearestAll(line(0), 1)
    expect(JSON.stringify(rows)).toBe('[[{"id":0,"distance":2}]]')
  })

  it('keeps ids stable', async () => {
    const index = await build(euclidean, [])
    for (const point of line(10, 20, 30)) index.add(point)
    index.remove(0)
    expect([ids(index.nearest([30], 1)), index.add([40])]).toEqual([[2], 3])
  })

  it('takes a frozen input, and does not follow later changes', async () => {
    expect((await build(euclidean, Object.freeze([Object.freeze([1])]))).size).toBe(1)
    const data = Float64Array.of(0, 10)
    const added = [20]
    const index = await build(euclidean, matrix(data, 1))
    index.add(added)
    for (const vector of [data, added, index.point(0)]) vector.fill(99)
    expect(pairs(index.nearest([0], 3))).toEqual([
      [0, 0],
      [1, 10],
      [2, 20],
    ])
  })

  it('returns only allowed ids, given in any form', async () => {
    const index = await build(euclidean, line(...Array(100).keys()))
    for (const filter of [[90, 40, 40, 1e6], new Set([40, 90]), (id) => id === 40 || id === 90]) {
      expect(ids(index.nearest([0], 5, { filter }))).toEqual([40, 90])
      expect(ids((await index.nearestAll([[0]], 5, { filter })).row(0))).toEqual([40, 90])
    }
  })

  it('finds each point’s nearest other point by id, not by rank', async () => {
    const rows = await (await build(euclidean, line(4, 4, 4, 9))).nearestOthers(1)
    expect([...rows].flatMap(ids)).toEqual([1, 0, 0, 0])
  })

  it('answers the same, and goes on numbering, after a save and a load', async () => {
    const index = await build(euclidean, line(10, 20, 30, 40))
    index.remove(3)
    const loaded = load(save(index), euclidean)
    expect([loaded.structure, loaded.nearest([26], 9)]).toEqual([
      index.structure,
      index.nearest([26], 9),
    ])
    expect([loaded.add([27]), ids(loaded.nearest([26], 1))]).toEqual([4, [4]])
  })
})

describe.each([bruteForce, createIndex])('%o', (build) => {
  it('calls a custom distance with the query first and a stored point second', () => {
    const [query, ...points] = [5, 1, 9, 6].map((value) => ({ value }))
    const uphill = distance('uphill', (from, to) => {
      if (from !== query || !points.includes(to)) throw new Error('a made-up point')
      return to.value < from.value ? Infinity : to.value - from.value
    })
    expect(pairs(build(uphill, points).nearest(query, 3))).toEqual([
      [2, 1],
      [1, 4],
      [0, Infinity],
    ])
  })

  it.each([Number.NaN, -1, undefined, '2'])('refuses a distance of %o', (value) => {
    const broken = metric('broken', (_query, point) => (point === 'b' ? value : 1))
    expect(() => build(broken, ['a', 'b']).nearest('q', 1)).toThrow('The distance to point 1 is')
  })
})
