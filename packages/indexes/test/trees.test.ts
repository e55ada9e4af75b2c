import { levenshtein, restrictedDamerau } from '@nigh/edit-distance'
import { metric, on, sum } from '@nigh/metric-space'
import {
  angular,
  brayCurtis,
  chebyshev,
  cosine,
  euclidean,
  hamming,
  manhattan,
  matrix,
  minkowski,
  weighted,
} from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import { mistyped, stringsOf } from '../../edit-distance/test/slow.js'
import { sample } from '../../tooling/test/sample.js'
import { expectExactSearches, ranking, spell } from '../../tooling/test/searches.js'
import { cloud, twists } from '../../vector/test/clouds.js'
import { ballTree, bkTree, bruteForce, createIndex, kdTree, vpTree } from '../src/index.js'

const TREES = [kdTree, ballTree, vpTree]
const seed = Number(process.env.NIGH_SEED ?? 1)
const count = (length) => Array.from({ length }, (_, i) => i)
const ids = (neighbors) => neighbors.map(({ id }) => id)
const plane = (size, queryCount = 40) =>
  cloud({ seed, twist: 'noise', dimensions: 2, count: size + queryCount, queryCount: 0 }).points

describe.each(TREES)('%o', (make) => {
  const distances = [euclidean, manhattan, euclidean, chebyshev, euclidean, minkowski(2.5)]
  it.each(twists)('agrees with a plain scan on %s data', async (twist) => {
    const i = twists.indexOf(twist) + seed
    const [dimensions, form] = [[2, 3, 5, 20][i % 4], ['float32', 'float64', 'bytes'][i % 3]]
    const { points, queries } = cloud({
      seed: i,
      twist,
      form,
      dimensions,
      count: 2500,
      queryCount: 9,
    })
    for (const each of new Set([euclidean, distances[i % 6]])) {
      await expectExactSearches(
        make(each, points, { leafSize: 1 + (i % 5) * 7 }),
        each,
        points,
        queries,
      )
    }
  })

  it.each(['bytes', 'float32'])('sorts a large set of %s within its own memory', async (form) => {
    const { points, queries } = cloud({ seed, form, dimensions: 700, count: 6000, queryCount: 3 })
    for (const each of [euclidean, manhattan])
      await expectExactSearches(make(each, points), each, points, queries, 5, 2)
  })

  it.each([2047, 5000])('searches leaves of up to %i points', async (leafSize) => {
    const { points, queries } = cloud({ seed, dimensions: 3, count: 8200, queryCount: 6 })
    for (const each of [euclidean, manhattan])
      await expectExactSearches(make(each, points, { leafSize }), each, points, queries)
  })

  it('answers a large batch on workers as a scan does', async () => {
    const points = plane(40_000)
    const answers = [make, bruteForce].map(async (each) =>
      Array.from(
        await each(euclidean, points).nearestOthers(3, { threads: 2, filter: (id) => id % 7 > 0 }),
        spell,
      ).join(),
    )
    expect(await answers[0]).toBe(await answers[1])
  })

  it('compares a query with few points, and asks a filter about no others', () => {
    const points = plane(20_000)
    const asked = []
    const filter = (id) => asked.push(id) && id % 2 === 0
    const { neighbors, distances } = make(euclidean, points).trace([0.1, 0.2], 5, { filter })
    expect(neighbors).toEqual(
      ranking(euclidean, points, [0.1, 0.2])
        .filter(({ id }) => id % 2 === 0)
        .slice(0, 5),
    )
    expect(distances).toBeLessThan(1000)
    expect(asked.length).toBeLessThanOrEqual(distances)
    expect(new Set(asked).size).toBe(asked.length)
  })

  it('lists cells that hold each point once and within their bounds, and traces a way through them', () => {
    const points = plane(300)
    const index = make(euclidean, points.slice(0, 300), { leafSize: 6 })
    index.addAll(points.slice(300))
    index.remove(7)
    const cells = index.cells()
    expect(cells.flatMap((cell) => cell.ids).sort((a, b) => a - b)).toEqual(index.ids())
    expect(cells.map(({ id }) => id)).toEqual(count(cells.length))
    for (const { ids, id: own } of cells) {
      for (let cell = cells[own]; cell; cell = cells[cell.parent]) {
        const { box, shell } = cell
        const isInside = (point) =>
          box
            ? point.every((x, i) => x >= box.low[i] && x <= box.high[i])
            : !shell ||
              [euclidean(points[shell.centre], point)].every(
                (d) => d >= shell.low && d <= shell.high,
              )
        expect(ids.every((id) => isInside(points[id]))).toBe(true)
      }
    }
    const { neighbors, cells: visited } = index.trace([0, 0], Infinity, { maxDistance: 0.2 })
    expect(neighbors).toEqual(index.within([0, 0], 0.2))
    expect(visited.flatMap((id) => cells[id].ids)).toEqual(expect.arrayContaining(ids(neighbors)))
    expect(
      visited.every((id, i) => [undefined, ...visited.slice(0, i)].includes(cells[id].parent)),
    ).toBe(true)
    expect(visited.length).toBeLessThan(cells.length / 2)
  })
})

describe('a k-d tree', () => {
  const points = plane(3000, 0)
  const queries = plane(3200, 0).slice(3000)
  const index = kdTree(euclidean, points, { leafSize: 8 })

  it('finds more of the true neighbours as its budget of leaves grows', async () => {
    const truth = [...(await index.nearestAll(queries, 5))].map(ids)
    const recalls = []
    for (const leaves of [1, 2, 4, 512]) {
      const rows = [...(await index.nearestAll(queries, 5, { leaves }))]
      recalls.push(
        rows.flatMap((row, i) => ids(row).filter((id) => truth[i].includes(id))).length / 1000,
      )
    }
    expect(recalls).toEqual([...new Set(recalls)].sort())
    expect([recalls[0] > 0.3 && recalls[0] < 0.8, recalls[3]]).toEqual([true, 1])
  })

  it('keeps to its budget whatever the form of a filter', async () => {
    const line = kdTree(
      euclidean,
      count(2000).map((x) => [x]),
      { search: 'defeatist' },
    )
    for (const filter of [[0, 1, 2], (id) => id < 3]) {
      expect([
        line.nearest([1000], 1, { filter }),
        ...(await line.nearestAll([[1000]], 1, { filter })),
      ]).toEqual([[], []])
    }
  })

  it('answers a defeatist search from the query’s own leaf alone', () => {
    const defeatist = kdTree(euclidean, points, { leafSize: 8, search: 'defeatist' })
    const cells = defeatist.cells()
    for (const query of points.slice(0, 50)) {
      const leaf = cells.find((cell) => cell.ids.includes(points.indexOf(query)))
      expect(ids(defeatist.nearest(query, 99)).sort()).toEqual([...leaf.ids].sort())
      expect(defeatist.nearest(query, 99, { search: 'comprehensive' })).toHaveLength(99)
    }
  })
})

describe.each([ballTree, vpTree])('%o', (make) => {
  it('gives its metric nothing but stored points and the query', () => {
    const [query, ...points] = plane(500).map((at) => ({ at }))
    const known = new Set([query, ...points])
    const strict = metric('strict', (a, b) =>
      known.has(a) && known.has(b) ? euclidean(a.at, b.at) : Number.NaN,
    )
    expect(make(strict, points).nearest(query, 4)).toEqual(
      ranking(strict, points, query).slice(0, 4),
    )
  })

  it('adds sorted points one by one at a polylogarithmic cost, and stays quick to search', () => {
    const callsFor = (size) => {
      let calls = 0
      const index = make(metric('gap', (a, b) => ++calls && Math.abs(a - b)))
      for (const point of count(size)) index.add(point)
      for (const id of count(size / 2)) index.remove(2 * id)
      expect(index.trace(size / 3, 1).distances).toBeLessThan(200)
      return calls / size
    }
    expect(callsFor(16_000) / callsFor(1000)).toBeLessThan((14 / 10) ** 2 * 1.2)
  })

  it('names both points of a bad distance, and is unchanged by the add that met it', () => {
    const index = make(
      metric('gap', (a, b) => Math.abs(a - b)),
      [1, 2, 3],
    )
    expect(() => index.addAll([4, undefined])).toThrow(
      /The distance from point \d to point \d is NaN/,
    )
    expect([index.ids(), index.add(5)]).toEqual([[0, 1, 2], 3])
  })

  it('refuses a bad point at once, so that it spoils no later add', () => {
    const index = make(
      metric('gap', (a, b) => Math.abs(a - b)),
      count(64),
    )
    expect(() => index.add(Number.NaN)).toThrow('to point 64 is NaN')
    for (const point of count(100)) index.add(point)
  })

  it('is not misled by a point that was changed after its removal', async () => {
    const each = metric('moved', (a, b) => euclidean(a.at, b.at))
    const points = plane(1000, 0).map((at) => ({ at }))
    const index = make(each, points)
    for (const id of count(100).map((i) => 10 * i)) {
      index.remove(id)
      points[id].at = [id, -id]
      index.add(points[id])
    }
    const rows = await index.nearestAll(points, 1)
    expect(
      points.filter(
        (point, i) => index.nearest(point, 1)[0].distance + rows.row(i)[0].distance > 0,
      ),
    ).toEqual([])
  })

  it('allows for a metric that rounds to float32', () => {
    const each = metric('rounded', (a, b) => Math.fround(Math.abs(a - b)))
    const points = count(500).map((i) => i / 10)
    const index = make(each, points)
    for (const query of points)
      expect(index.nearest(query, 2)).toEqual(ranking(each, points, query).slice(0, 2))
  })

  it('can be aborted within one query', async () => {
    let calls = -Infinity
    const controller = new AbortController()
    const discrete = metric('discrete', (a, b) => {
      if (++calls === 100) controller.abort(new Error('enough'))
      for (const end = performance.now() + 0.05; calls > 0 && performance.now() < end;);
      return Number(a !== b)
    })
    const index = make(discrete, count(20_000))
    calls = 0
    await expect(index.nearestAll([-1], 1, controller)).rejects.toThrow('enough')
    expect(calls).toBeLessThan(2000)
  })
})

describe('a BK tree', () => {
  it('agrees with a plain scan on words, and skips most of them', async () => {
    const words = sample(stringsOf('abcdefgh', 12), 6000, seed)
    const queries = count(8).map((i) => mistyped(words[i], 1 + (i % 2), i))
    for (const leafSize of [1, 512])
      await expectExactSearches(
        bkTree(levenshtein, words, { leafSize }),
        levenshtein,
        words,
        queries,
      )
    expect(
      bkTree(levenshtein, words, { leafSize: 4 }).trace(queries[0], Infinity, { maxDistance: 1 })
        .distances,
    ).toBeLessThan(1500)
    expect(
      ids(bkTree(levenshtein, ['card', 'dog', 'art', 'chart', 'carpet']).within('cart', 1)),
    ).toEqual([0, 2, 3])
  })

  it.each([
    ['all equally far apart', (a, b) => Number(a !== b)],
    ['all the same', () => 0],
    ['all at different distances', (a, b) => Math.abs(a - b)],
  ])('builds in n log n on points that are %s', (_, measure) => {
    let calls = 0
    const each = metric('odd', (a, b) => ++calls && measure(a, b), { integer: true })
    const index = bkTree(each, count(20_000))
    expect(calls).toBeLessThanOrEqual(40 * 20_000)
    expect(index.nearest(777, 3)).toEqual(ranking(each, count(20_000), 777).slice(0, 3))
  })
})

it('refuses a distance or option that does not suit the structure, and names one that would work', () => {
  for (const make of [ballTree, vpTree, bkTree]) {
    for (const each of [brayCurtis, cosine, restrictedDamerau])
      expect(() => make(each)).toThrow(/needs a metric.* bruteForce or createIndex/)
  }
  for (const each of [angular, hamming])
    expect(() => kdTree(each)).toThrow(/needs an lp distance.* vpTree or createIndex/)
  expect(() => bkTree(euclidean)).toThrow('a metric in whole numbers')
  expect(() =>
    bkTree(
      metric('gap', (a, b) => Math.abs(a - b)),
      [0, 0.5],
    ),
  ).toThrow(/point . to point . is 0.5, not a whole number/)
  expect(() => vpTree(euclidean, [], { leafSize: 0 })).toThrow('leafSize must be')
  expect(() => vpTree(euclidean, [], { leaves: 1 })).toThrow('and no "leaves"')
  expect(() => vpTree(euclidean).nearest([0], 1, { leaves: 1 })).toThrow(
    'Only an index that kdTree() made',
  )
  expect(() => kdTree(euclidean, [], { search: 'greedy' })).toThrow('comprehensive or defeatist')
  expect(() => vpTree(euclidean).nearest([0], 1, { maxdistance: 1 })).toThrow(
    'and no "maxdistance"',
  )
  expect(() => createIndex(minkowski, [])).toThrow('Does it need calling')
})

describe('createIndex', () => {
  const rows = (size, dimensions) =>
    matrix(
      new Float32Array(size * dimensions).map((_, i) => Math.sin(i * i)),
      dimensions,
    )
  const closure = metric('closure', euclidean)

  it.each([
    ['kdTree', euclidean, rows(5000, 3)],
    ['kdTree', weighted(manhattan, [1, 2]), rows(5000, 2)],
    ['kdTree', on('at', euclidean), Array.from(rows(500, 2), (at) => ({ at }))],
    ['bruteForce', euclidean, rows(5000, 50)],
    ['bruteForce', euclidean, rows(5, 2)],
    ['bruteForce', brayCurtis, rows(5000, 2)],
    ['bruteForce', restrictedDamerau, count(500).map(String)],
    ['bruteForce', levenshtein, count(500).map(String)],
    ['bruteForce', sum(closure, euclidean), rows(500, 2)],
    ['vpTree', closure, rows(500, 2)],
  ])('picks %s for %o', (structure, each, points) => {
    expect(createIndex(each, points).structure).toBe(structure)
  })

  it('picks again as it grows', () => {
    const index = createIndex(euclidean)
    for (const point of rows(200, 2)) index.add(point)
    expect(index.structure).toBe('kdTree')
  })
})

describe('a stream of pairs', () => {
  it('goes in several batches, reports progress, and sees the index as it was', async () => {
    const index = createIndex(
      euclidean,
      count(3000).map((i) => [i]),
    )
    const progress = []
    const stream = index.pairs(1, { onProgress: (done, total) => progress.push(done / total) })
    index.remove(5)
    const found = []
    for await (const { a, b } of stream) found.push(index.remove(a) ? b - a : a)
    expect([found.length, new Set(found)]).toEqual([2999, new Set([1, 5])])
    expect([progress, progress.at(-1)]).toEqual([progress.toSorted((a, b) => a - b), 1])
  })

  it('gives its first pairs without finding the rest', async () => {
    let done = 0
    const index = bruteForce(euclidean, matrix(new Uint8Array(50_000), 1))
    const onProgress = (answered) => {
      done = answered
    }
    for await (const _ of index.pairs(Infinity, { onProgress })) break
    expect(done).toBeLessThan(100)
  })
})
