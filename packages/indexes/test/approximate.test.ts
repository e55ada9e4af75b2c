import { loadMnist } from '@nigh/datasets'
import { levenshtein } from '@nigh/edit-distance'
import { distance, metric } from '@nigh/metric-space'
import {
  angular,
  chebyshev,
  cosine,
  euclidean,
  hamming,
  jaccard,
  manhattan,
  matrix,
  minkowski,
} from '@nigh/vector'
import { randomLcg } from 'd3-random'
import { describe, expect, it } from 'vitest'
import { cloud, twists } from '../../vector/test/clouds.js'
import {
  bruteForce,
  hnsw,
  kdTree,
  keyed,
  load,
  lsh,
  measureRecall,
  save,
  tuneRecall,
} from '../src/index.js'

const ids = (neighbors) => neighbors.map(({ id }) => id)
const list = (length, item) => Array.from({ length }, (_, i) => item(i))
const BOTH = Object.entries({ hnsw, lsh })

/** Points, and queries of the same kind. */
function split(options, change = (point) => point) {
  const { count = 6000 } = options
  const { points } = cloud({
    seed: 1,
    dimensions: 40,
    queryCount: 0,
    ...options,
    count: count + 100,
  })
  return [points.slice(0, count).map(change), points.slice(count).map(change)]
}

const signs = (point) => Uint8Array.from(point, (x) => x > 0.5)
const spelt = (point) =>
  Array.from(point.slice(0, 14), (x) => 'abcd'[(x > -1) + (x > 0) + (x > 1)]).join('')

describe.each(BOTH)('%s', async (name, make) => {
  const [points, queries] = split({})
  const exact = bruteForce(euclidean, points)
  const least = name === 'hnsw' ? 0.97 : 0.9
  const index = await make(euclidean, points)

  it.each(
    [
      [euclidean],
      [manhattan],
      [minkowski(1.5)],
      [cosine],
      [angular],
      [hamming, signs],
      [jaccard, signs],
      ...(name === 'hnsw' ? [[chebyshev], [levenshtein, spelt]] : []),
    ].map(([each, change]) => [each.name, each, change]),
  )(
    'finds most neighbours by %s, for a part of the work, alone as in a batch',
    async (_, each, change) => {
      const [points, queries] = split({ count: 4000, dimensions: 48 }, change)
      const index = await make(each, points, name === 'hnsw' ? { m: 8, efConstruction: 50 } : {})
      expect(await measureRecall(index, bruteForce(each, points), queries)).toBeGreaterThan(least)
      expect(index.trace(queries[0], 10).distances).toBeLessThan(points.length / 2)
      const alone = queries.map((query) => index.nearest(query, 10))
      expect(
        [...(await index.nearestAll(list(10, () => queries).flat(), 10, { threads: 3 }))].slice(
          -100,
        ),
      ).toEqual(alone)
      for (const { id, distance } of alone[0]) expect(distance).toBe(each(queries[0], points[id]))
    },
  )

  it.each(twists)('finds most neighbours among %s points', async (twist) => {
    const [points, queries] = split({
      twist,
      form: 'float64',
      count: 3000,
      dimensions: twist === 'noise' ? 10 : 130,
    })
    const index = await make(euclidean, points, name === 'hnsw' ? { efConstruction: 50 } : {})
    expect(await measureRecall(index, bruteForce(euclidean, points), queries)).toBeGreaterThan(0.9)
  })

  it.each([
    ['half the points', (id) => id % 2 === 0],
    ['a tenth', (id) => id % 10 === 0],
    ['a few', (id) => id % 500 === 0],
    ['one side of the cloud', (id) => points[id][0] > 1],
  ])('gives k, and mostly the nearest, where a filter passes %s', async (_, filter) => {
    expect(await measureRecall(index, exact, queries, { filter })).toBeGreaterThan(least)
    const allowed = exact.ids().filter(filter)
    for (const query of queries.slice(0, 20)) {
      const asked = []
      const found = index.nearest(query, 10, { filter: (id) => asked.push(id) && filter(id) })
      expect(ids(found).filter(filter)).toHaveLength(10)
      expect(new Set(asked).size).toBe(asked.length)
      expect(
        ids(index.nearest(query, 10, { filter: allowed.values() })).filter(filter),
      ).toHaveLength(10)
    }
  })

  it.each([5, 100, 1000])('finds most of the %i points within a radius', (count) => {
    let found = 0
    for (const query of queries)
      found += index.within(query, exact.nearest(query, count).at(-1).distance).length
    expect(found / queries.length / count).toBeGreaterThan(0.9)
    expect(found).toBeLessThanOrEqual(queries.length * count)
  })

  it('is exact at an infinite effort, and refuses the other structure’s option', () => {
    const [own, other] = name === 'hnsw' ? ['ef', 'candidates'] : ['candidates', 'ef']
    expect(index.nearest(queries[0], 300, { [own]: Infinity })).toEqual(
      exact.nearest(queries[0], 300),
    )
    expect(() => index.nearest(queries[0], 1, { [own]: 0 })).toThrow(`${own} must be`)
    expect(() => index.nearest(queries[0], 1, { [other]: 9 })).toThrow(`takes the option ${other}`)
    expect(() => exact.nearest(queries[0], 1, { [own]: 9 })).toThrow(`that ${name}() made`)
  })

  it('is the same for a seed, and another for another', async () => {
    const [one, same, other] = await Promise.all(
      [1, 1, 2].map(async (seed) => save(await make(euclidean, points.slice(0, 1000), { seed }))),
    )
    expect([
      Buffer.compare(one, same),
      Buffer.compare(one.subarray(2000), other.subarray(2000)) !== 0,
    ]).toEqual([0, true])
  })

  it('answers and grows alike after a save and a load', async () => {
    const own = await make(euclidean, points.slice(0, 2000))
    const copy = load(save(own), euclidean)
    for (const each of [own, copy]) each.addAll(points.slice(2000, 2700))
    expect(Buffer.compare(save(copy), save(own))).toBe(0)
    expect(copy.structure).toBe(name)
  })

  it('is tuned to a recall, which it keeps when saved', async () => {
    const [points, queries] = split({ twist: 'noise', dimensions: 16 })
    const index = await make(euclidean, points, name === 'hnsw' ? { m: 4 } : {})
    const efforts = []
    for (const wanted of [0.8, 0.97]) {
      const { recall, ef, candidates } = await tuneRecall(
        keyed(index, index.ids()),
        queries,
        wanted,
      )
      expect(recall).toBeGreaterThanOrEqual(wanted)
      expect(
        await measureRecall(load(save(index), euclidean), bruteForce(euclidean, points), queries),
      ).toBe(recall)
      efforts.push(ef ?? candidates)
    }
    expect(efforts[0]).toBeLessThan(efforts[1])
    await expect(tuneRecall(index, queries, 95)).rejects.toThrow('recall must be')
    await expect(tuneRecall(kdTree(euclidean, points), queries, 0.9)).rejects.toThrow(
      'hnsw() or lsh()',
    )
  })

  it('grows from nothing, and follows points that drift to other directions', async () => {
    const [early, late] = [0, 1].map((half) =>
      split({ seed: half + 1, count: 2500, dimensions: 64 }, (point) =>
        half ? [...list(64, () => 0), ...point] : [...point, ...list(64, () => 0)],
      ),
    )
    const index = await make(euclidean, [], name === 'hnsw' ? { efConstruction: 50 } : {})
    const exact = bruteForce(euclidean)
    for (const [points, queries] of [early, late]) {
      for (const [i, point] of points.entries()) {
        for (const each of [index, exact]) each.add(point)
        if (i % 400 === 399)
          expect(await measureRecall(index, exact, queries)).toBeGreaterThan(least - 0.02)
      }
    }
  })

  it('starts afresh once it has been emptied', async () => {
    const own = await make(euclidean, points.slice(0, 1000))
    for (const id of own.ids()) own.remove(id)
    const [other] = split({ count: 1200, dimensions: 5 })
    for (const each of [load(save(own), euclidean), own]) {
      each.addAll(other.slice(0, 100))
      expect(load(save(each), euclidean).size).toBe(100)
      each.addAll(other.slice(100))
      expect(each.trace(other[0], 1).distances).toBeLessThan(1000)
    }
  })

  it.each([
    [
      'that are each there 20 times',
      (points) => list(20, () => points.slice(0, 300)).flat(),
      (query) => query,
    ],
    ['that the queries are far from', (points) => points, (query) => query.map((x) => 30 * x)],
  ])('finds most neighbours among points %s', async (_, change, move) => {
    for (const dimensions of [2, 16]) {
      const [given, queries] = split({ twist: 'noise', dimensions })
      const [index, exact] = [
        await make(euclidean, change(given)),
        bruteForce(euclidean, change(given)),
      ]
      expect(await measureRecall(index, exact, queries.map(move))).toBeGreaterThan(0.9)
    }
  })

  it.each([300, 1000, 1e4])(
    'finds a few points that are added %i away from the rest',
    async (offset) => {
      const [points, late] = split({ twist: 'noise', dimensions: 16 })
      const far = [...late, ...points.slice(0, 80)].map((point) => point.map((x) => x + offset))
      const index = await make(euclidean, points, name === 'hnsw' ? { efConstruction: 50 } : {})
      index.addAll(far)
      expect(await measureRecall(index, bruteForce(euclidean, far), far)).toBeGreaterThan(0.95)
    },
  )

  it('is not tuned while it is so small that it scans', async () => {
    expect(await tuneRecall(await make(euclidean, points.slice(0, 100)), queries, 0.99)).toEqual({
      recall: 1,
    })
  })

  it('leaves a snapshot as it was', async () => {
    const own = await make(euclidean, points.slice(0, 3000))
    const [snapshot, before] = [own.snapshot(), [...(await own.nearestAll(queries, 5))]]
    for (let id = 0; id < 3000; id += 3) own.remove(id)
    own.addAll(queries)
    await tuneRecall(own, queries, 0.1, { k: 1 })
    expect([...(await snapshot.nearestAll(queries, 5))]).toEqual(before)
  })

  it('keeps its recall as half the points are replaced five times', async () => {
    const [points, queries] = split({ twist: 'noise', count: 4000, dimensions: 12 })
    const asked = [...queries, ...split({ twist: 'noise', count: 900, dimensions: 12, seed: 2 })[0]]
    const index = await make(
      euclidean,
      points,
      name === 'hnsw' ? { m: 8, efConstruction: 60, ef: 20 } : { candidates: 1200 },
    )
    const exact = bruteForce(euclidean, points)
    const before = await measureRecall(index, exact, asked)
    const random = randomLcg(3)
    for (let round = 0; round < 5; round++) {
      const gone = index.ids().filter(() => random() < 0.5)
      const again = gone.map((id) => index.point(id))
      for (const id of gone) index.remove(id)
      for (const point of again) index.add(point)
    }
    expect(before).toBeLessThan(0.995)
    expect(await measureRecall(index, exact, asked)).toBeGreaterThan(before - 0.01)
  })

  it('finds most neighbours of MNIST digits with its defaults', async () => {
    const { train, test } = await loadMnist()
    const [points, queries] = [train, test].map(({ pixels }) => matrix(pixels, 784))
    const recall = await measureRecall(
      await make(euclidean, points),
      bruteForce(euclidean, points),
      queries,
    )
    expect(recall).toBeGreaterThan(name === 'hnsw' ? 0.99 : 0.92)
  })
})

describe('hnsw', () => {
  const gap = metric('gap', (a, b) => Math.abs(a - b))
  // With the defaults, so few points would be scanned.
  const NARROW = { m: 4, ef: 4 }

  it.each([
    ['codes', euclidean, undefined],
    ['a kernel', levenshtein, spelt],
  ])('builds one graph with %s on any number of threads', async (_, each, change) => {
    const [points] = split({ count: 8000 }, change)
    const saved = []
    for (const threads of [1, 2, 4])
      saved.push(save(await hnsw(each, points, { threads, efConstruction: 40 })))
    expect(saved.map((bytes) => Buffer.compare(bytes, saved[0]))).toEqual([0, 0, 0])
  })

  it('reports progress in points, and can be aborted', async () => {
    const [points] = split({})
    const seen = []
    await hnsw(euclidean, points, { onProgress: (...figures) => seen.push(figures) })
    expect(seen.length).toBeGreaterThan(2)
    expect(seen.at(-1)).toEqual([6000, 6000])
    const controller = new AbortController()
    const onProgress = (done) => done > 500 && controller.abort(new Error('enough'))
    await expect(
      hnsw(euclidean, points, { signal: controller.signal, onProgress }),
    ).rejects.toThrow('enough')
    expect((await hnsw(euclidean, points.slice(0, 900))).size).toBe(900)
  })

  it.each([{}, NARROW])(
    'bridges a gap that removal leaves, wherever its entry was, with %o',
    async (options) => {
      for (let seed = 0; seed < 20; seed++) {
        const index = await hnsw(gap, list(200, Number), { ...options, seed })
        for (let id = 20; id < 180; id++) index.remove(id)
        expect(ids(index.nearest(100, 2))).toEqual([180, 19])
      }
    },
  )

  it.each([{ m: 4 }, NARROW])(
    'finds each of three points that have 60 copies, with %o',
    async (options) => {
      const corners = [
        [0, 0],
        [10, 0],
        [0, 10],
      ]
      const index = await hnsw(
        euclidean,
        corners.flatMap((corner) => list(60, () => corner)),
        options,
      )
      for (const [i, corner] of corners.entries()) {
        expect(index.nearest(corner, 3)).toEqual(list(3, (j) => ({ id: 60 * i + j, distance: 0 })))
        for (let id = 60 * i; id < 60 * i + 59; id++) index.remove(id)
        expect(index.nearest(corner, 1)).toEqual([{ id: 60 * i + 59, distance: 0 }])
      }
    },
  )

  it('gives every point, an outlier too, when k asks for all', async () => {
    const random = randomLcg(1)
    const index = await hnsw(euclidean, [...list(200, () => list(3, random)), [1e6, 0, 0]])
    expect(new Set(ids(index.nearest([0, 0, 0], 201))).size).toBe(201)
  })

  it('does not take points at distance 0 for copies, where there are no laws', async () => {
    const slack = distance('slack', (a, b) => Math.max(Math.abs(a - b) - 1.5, 0))
    const index = await hnsw(slack, list(2000, Number), { m: 4, ef: 8 })
    for (let at = 10; at < 2000; at += 37)
      expect(ids(index.nearest(at, 3))).toEqual([at - 1, at, at + 1])
  })

  it('never measures a removed object, and is unchanged by an add that throws', async () => {
    const strict = metric('strict', (a, b) => {
      if (a.gone || b.gone || a.at + b.at === -1) throw new Error('not that one')
      return Math.abs(a.at - b.at)
    })
    const points = list(500, (at) => ({ at }))
    const index = await hnsw(strict, points, NARROW)
    for (let id = 0; id < 500; id += 3) points[id].gone = index.remove(id)
    expect(() => index.addAll([{ at: 7.5 }, { at: 250.5 }, { at: -2 }])).toThrow('not that one')
    expect([index.size, index.add({ at: 7.25 })]).toEqual([333, 500])
    expect(ids(index.nearest({ at: 7.5 }, 3))).toEqual([500, 7, 8])
    expect(ids(index.nearest({ at: 250.5 }, 2))).toEqual([250, 251])
  })

  it.each([
    [{ m: 1 }, 'm must be a whole number from 2 to 128'],
    [{ efConstruction: 0 }, 'efConstruction must be'],
    [{ seed: -1 }, 'seed must be'],
    [{ M: 16 }, 'and no "M"'],
    [{ threads: 0 }, 'threads must be'],
  ])('refuses %o', async (options, message) => {
    await expect(hnsw(gap, [1], options)).rejects.toThrow(message)
  })

  it('names a point whose distance is no number', async () => {
    await expect(
      hnsw(
        distance('odd', (_, b) => (b === 7 ? Number.NaN : b)),
        list(50, Number),
      ),
    ).rejects.toThrow('to point 7 is NaN')
  })
})

describe('lsh', () => {
  it.each([levenshtein, chebyshev, minkowski(3)])(
    'refuses a distance with no hash family',
    (each) => {
      expect(() => lsh(each, [])).toThrow(
        `which ${each.name} is not. hnsw or createIndex would work`,
      )
    },
  )

  it('takes a family of your own', async () => {
    const hashing = {
      values: 'positions',
      draw: (count, random) => Float64Array.from({ length: count }, () => 1 + random()),
      open: (slopes) => ({ value: (x) => slopes.map((slope) => slope * x) }),
    }
    const gap = metric('gap', (a, b) => Math.abs(a - b), { hashing })
    const points = list(5000, randomLcg(1))
    const index = load(save(lsh(gap, points)), gap)
    expect(
      await measureRecall(index, bruteForce(gap, points), list(100, randomLcg(2))),
    ).toBeGreaterThan(0.9)
    expect(index.trace(0.5, 10).distances).toBeLessThan(1000)
  })
})

it('lsh shows each live point in one bucket of each table, and a trace the buckets that it opened', () => {
  const places = Array.from({ length: 5000 }, (_, i) => [Math.sin(i * i), Math.cos(i * i * i)])
  const index = lsh(euclidean, places, { tables: 2 })
  index.remove(7)
  const cells = index.cells()
  expect(cells.every(({ id }, position) => id === position)).toBe(true)
  for (const table of [0, 1]) {
    const held = cells.flatMap((cell) => (cell.table === table ? cell.ids : []))
    expect(held.sort((a, b) => a - b)).toEqual(index.ids())
  }
  const traced = index.trace([0.1, 0.2], 5)
  const opened = new Set(traced.cells.flatMap((id) => cells[id].ids))
  expect(opened.size).toBeLessThan(1000)
  expect(traced.neighbors).toEqual(index.nearest([0.1, 0.2], 5))
  expect(traced.neighbors.filter(({ id }) => !opened.has(id))).toEqual([])
})
