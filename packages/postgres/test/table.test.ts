import { loadMnist } from '@nigh/datasets'
import {
  classifier,
  inverseDistance,
  regressor,
  validateClassifier,
  validateRegressor,
} from '@nigh/estimators'
import { createIndex, rerank } from '@nigh/indexes'
import { metric } from '@nigh/metric-space'
import { chebyshev, cosine, euclidean, manhattan, matrix, weighted } from '@nigh/vector'
import * as fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { named } from '../../tooling/test/searches.js'
import { type Columns, type Database, insertAll, pgvector } from '../src/index.js'
import { planOf, SETUPS, watched } from './databases.js'

const list = (length, item) => Array.from({ length }, (_, i) => item(i))
const idsOf = (rows) => Array.from(rows, (row) => row.map(({ id }) => id))
const bare = (rows) => Array.from(rows, (row) => row.map(({ id, distance }) => ({ id, distance })))

// Small whole numbers, whose squares float32 sums exactly, and which tie often.
const points = list(3000, (i) => list(4, (j) => Math.round(9 * Math.sin((4 * i + j) ** 2))))
const queries = list(40, (i) => list(4, (j) => Math.round(9 * Math.cos((4 * i + j) ** 2))))
const labels = points.map(([x, y], i) => (i % 9 === 0 ? 'odd' : x > y ? 'high' : 'low'))
const memory = createIndex(euclidean, points)

describe.each(Object.keys(SETUPS))('on %s', (name) => {
  let setup: Awaited<ReturnType<typeof SETUPS.PGlite>>
  let database: Database
  let tables = 0

  async function filled(
    vectors,
    { id = 'integer', target, ids = list(vectors.length, (i) => i), targets, type = 'vector' } = {},
  ) {
    const table = `table${tables++}`
    await setup.create(
      table,
      `id ${id}, embedding ${type}(${vectors.at(0).length}), y ${target ?? 'text'}`,
    )
    const columns = { table, ...(targets && { target: 'y' }) }
    await insertAll(database, vectors, { ...columns, ids, targets })
    await database.query(`ANALYZE ${table}`)
    return columns
  }

  let columns: Columns
  beforeAll(async () => {
    setup = await SETUPS[name]()
    database = setup.database
    columns = await filled(points, { targets: labels })
    // A poor graph, which an exact search would be caught using.
    await setup.onShards(
      `CREATE INDEX ON ${columns.table} USING hnsw (embedding vector_l2_ops) WITH (m = 2, ef_construction = 4)`,
    )
  })
  afterAll(() => setup.close())

  it('answers any request as an index in memory does, though the table has a graph', async () => {
    const table = await pgvector(database, euclidean, columns)
    const filters = fc.oneof(
      fc.constant(undefined),
      fc.array(fc.nat(3100), { maxLength: 30 }),
      fc.constantFrom(2, 500).map((step) => (id) => id % step === 1),
    )
    const radii = fc.constantFrom(0, 2, 5)
    const property = fc.property(
      fc.constantFrom(1, 7, 200, 5000),
      filters,
      fc.option(radii, { nil: undefined }),
      radii,
      fc.nat(4),
      async (k, filter, maxDistance, radius, count) => {
        const [asked, options] = [queries.slice(0, count), { filter, maxDistance }]
        expect(bare(await table.nearestAll(asked, k, options))).toEqual(
          bare(await memory.nearestAll(asked, k, options)),
        )
        expect(bare(await table.withinAll(asked, radius, options))).toEqual(
          bare(await memory.withinAll(asked, radius, options)),
        )
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 25 })
  })

  describe('with MNIST digits', async () => {
    const { train, test } = await loadMnist()
    const [images, asked] = [
      matrix(train.pixels, 784).slice(0, 1500),
      matrix(test.pixels, 784).slice(0, 20),
    ]
    let digits: Columns
    beforeAll(async () => {
      digits = await filled(images)
    })

    it.each(named([euclidean, manhattan, cosine]))(
      'finds the neighbours by %s, to the stated precision',
      async (_, distance) => {
        const found = await (await pgvector(database, distance, digits)).nearestAll(asked, 10)
        const expected = await createIndex(distance, images).nearestAll(asked, 10)
        expect(idsOf(found)).toEqual(idsOf(expected))
        const [own, exact] = [found, expected].map((rows) =>
          [...rows].flat().map((each) => each.distance),
        )
        const errors = own.map(
          (value, i) => Math.abs(value - exact[i]) / (distance === cosine ? 1 : exact[i]),
        )
        expect(Math.max(...errors)).toBeLessThan(1e-5)
      },
    )
  })

  it('classifies, explains and validates as in memory', async () => {
    const table = await pgvector(database, euclidean, columns)
    const options = { k: 7, weights: inverseDistance() }
    expect(await classifier(table, table.targets, options).explainAll(queries)).toEqual(
      await classifier(memory, labels, options).explainAll(queries),
    )

    const { training, test } = await table.holdOut(60, { seed: 3 })
    expect(test.targets).toEqual(test.ids.map((id) => labels[id]))
    expect((await table.holdOut(60, { seed: 3 })).test.ids).toEqual(test.ids)
    expect((await table.holdOut(60)).test.ids).not.toEqual(test.ids)
    const rest = createIndex(euclidean, points)
    for (const id of test.ids) rest.remove(id)
    const trial = { test, k: [1, 5, 15], classWeights: 'balanced' }
    expect(await validateClassifier(training, training.targets, trial)).toEqual(
      await validateClassifier(rest, labels, trial),
    )
    await expect(validateClassifier(table, table.targets)).rejects.toThrow(/holdOut/)
    await expect(table.holdOut(3000)).rejects.toThrow(/3000 examples, too few/)
  })

  it.each([
    ['numeric', ([x, y]) => x * y],
    ['bigint', ([x, y]) => x * y],
    ['double precision[]', ([x, y]) => [x / 4, y]],
    ['vector(2)', ([x, y]) => [x / 4, y]],
  ])('regresses on a column of %s', async (target, targetOf) => {
    const [own, targets] = [points.slice(0, 256), points.slice(0, 256).map(targetOf)]
    const table = await pgvector(database, manhattan, await filled(own, { target, targets }))
    const index = createIndex(manhattan, own)
    expect(await regressor(table, table.targets).predictAll(queries)).toEqual(
      await regressor(index, targets).predictAll(queries),
    )
    const trial = { test: { points: queries, targets: queries.map(targetOf) }, k: [1, 4] }
    const [found, expected] = [
      await validateRegressor(table, table.targets, trial),
      await validateRegressor(index, targets, trial),
    ]
    expect(found.candidates).toEqual(expected.candidates)
    expect(found.baseline.loss).toBeCloseTo(expected.baseline.loss, 10)
  })

  it.each([
    ['bigint', [-(2n ** 63n), 2n ** 53n + 1n, 2n ** 63n - 1n]],
    ['text', ['', 'NULL', `x"'); DROP TABLE t; --{,}\\😀`]],
    ['uuid', list(3, (i) => `0000000${i}-0000-4000-8000-000000000000`)],
  ])('keeps ids of %s whole, and filters by them', async (id, ids) => {
    const table = await pgvector(
      database,
      euclidean,
      await filled([[1], [1], [1]], { id, ids, target: 'boolean', targets: [true, false, true] }),
    )
    const rows = await table.nearestAll([[0], [1]], 5)
    expect(rows.row(1)).toEqual(ids.map((id, i) => ({ id, distance: 0, target: i !== 1 })))
    expect(idsOf(await table.nearestAll([[0]], 5, { filter: new Set(ids.slice(1)) }))).toEqual([
      ids.slice(1),
    ])
  })

  it('takes any names and values as they are', async () => {
    await setup.create(`"My ""T""; --"`, `"I'd" integer, "v $1" halfvec(2), "Group" text`)
    const names = { table: 'My "T"; --', id: "I'd", vector: 'v $1' }
    const targets = ["' OR true --", 'b']
    await insertAll(
      database,
      [
        [3, 4],
        [0, 1],
      ],
      { ...names, target: 'Group', ids: [1, 2], targets },
    )
    const table = await pgvector(database, euclidean, {
      ...names,
      table: ['public', names.table],
      where: { Group: targets[0] },
    })
    expect([...(await table.nearestAll([[0, 0]], 2))]).toEqual([[{ id: 1, distance: 5 }]])
  })

  it.each([false, true])(
    'passes over nulls, and gives zero vectors their cosine distances (approximate: %s)',
    async (approximate) => {
      const own = [
        [0, 0],
        [3, 4],
        [-3, -4],
      ]
      const made = await filled(own, { targets: ['a', 'b', 'c'] })
      await database.query(
        `INSERT INTO ${made.table} VALUES (3, NULL, 'd'), (4, '[6,8]', NULL), (NULL, '[6,8]', 'e')`,
      )
      await setup.onShards(`CREATE INDEX ON ${made.table} USING hnsw (embedding vector_cosine_ops)`)
      const asked = [
        [6, 8],
        [0, 0],
      ]
      const table = await pgvector(database, cosine, { ...made, approximate })
      expect(bare(await table.nearestAll(asked, 9))).toEqual(
        bare(await createIndex(cosine, own).nearestAll(asked, 9)),
      )
      expect(idsOf(await table.withinAll(asked, 1))).toEqual([
        [1, 0],
        [0, 1, 2],
      ])
    },
  )

  it('ranks a zero vector before the opposite ones, though k leaves it out of pgvector’s order', async () => {
    const table = await pgvector(
      database,
      cosine,
      await filled([
        [0, 0],
        [3, 4],
        [-3, -4],
      ]),
    )
    expect(idsOf(await table.nearestAll([[6, 8]], 2))).toEqual([[1, 0]])
  })

  it('uses the graph on request, and still gives k rows', async () => {
    const { database: watching, seen } = watched(database)
    const table = await pgvector(watching, euclidean, { ...columns, approximate: { ef: 1 } })
    const rough = await table.nearestAll(queries, 3)
    expect(idsOf(rough)).not.toEqual(idsOf(await memory.nearestAll(queries, 3)))
    for (const [i, row] of [...rough].entries())
      expect(row.map(({ distance }) => distance)).toEqual(
        row.map(({ id }) => euclidean(queries[i], points[id])).sort((a, b) => a - b),
      )
    expect(await planOf(database, seen.searches[0])).toMatch(
      /Index Scan using \w+embedding_idx|Remote SQL.*ORDER BY \(embedding OPERATOR/,
    )

    for (const [k, filter] of [
      [200],
      [2500],
      [5, list(6, (i) => 400 * i)],
      [900, list(1000, (i) => 3 * i)],
      [5, (id) => id % 300 === 0],
    ]) {
      const rows = await table.nearestAll(queries.slice(0, 3), k, { filter })
      expect(idsOf(rows).map((ids) => new Set(ids).size)).toEqual([k, k, k])
    }
  })

  it('gives k rows from an IVFFlat index whose one list has fewer', async () => {
    const made = await filled(points)
    await setup.onShards(
      `CREATE INDEX ON ${made.table} USING ivfflat (embedding vector_l2_ops) WITH (lists = 50)`,
    )
    const distances = async (approximate, k) =>
      Array.from(
        await (await pgvector(database, euclidean, { ...made, approximate })).nearestAll(
          queries,
          k,
        ),
        (row) => row.map(({ distance }) => distance),
      )
    expect(await distances({ probes: 1 }, 400)).toEqual(await distances(false, 400))
    expect(await distances({ probes: 1 }, 10)).not.toEqual(await distances(false, 10))
    for (const row of await distances(true, 400)) expect(row).toHaveLength(400)
    if (name !== 'two shards')
      expect(await distances({ probes: 50 }, 10)).toEqual(await distances(false, 10))
  })

  it('refuses other distances, which re-ranking then serves', async () => {
    for (const distance of [
      chebyshev,
      weighted(euclidean, [1, 1, 1, 2]),
      metric('cosine', () => 0),
    ])
      await expect(pgvector(database, distance, columns)).rejects.toThrow(/rerank/)
    const table = await pgvector(database, euclidean, columns)
    const [searcher, exact] = [
      rerank(table, chebyshev, table.points, { shortlist: 300 }),
      createIndex(chebyshev, points),
    ]
    const asked = queries.slice(0, 10)
    expect(await classifier(searcher, table.targets).explainAll(asked)).toEqual(
      await classifier(exact, labels).explainAll(asked),
    )
    expect(bare(await searcher.withinAll(asked, 1))).toEqual(bare(await exact.withinAll(asked, 1)))
  })

  it('sends many queries in a statement, a few statements at once, and reports progress', async () => {
    const { database: watching, seen } = watched(database)
    const table = await pgvector(watching, euclidean, { ...columns, concurrency: 2 })
    const progress = []
    const rows = await table.nearestAll(points.slice(0, 300), 1, {
      onProgress: (...step) => progress.push(step),
    })
    expect(bare(rows)).toEqual(bare(await memory.nearestAll(points.slice(0, 300), 1)))
    expect(seen.searches.length).toBeLessThan(60)
    expect(seen.most).toBe(name === 'PGlite' ? 1 : 2)
    expect([progress.length, progress.at(-1)]).toEqual([seen.searches.length, [300, 300]])
  })

  it('stops when it is aborted', async () => {
    const { database: watching, seen } = watched(database)
    const table = await pgvector(watching, euclidean, columns)
    const controller = new AbortController()
    const batch = table.nearestAll(points, 1, {
      signal: controller.signal,
      onProgress: () => controller.abort('enough'),
    })
    await expect(batch).rejects.toBe('enough')
    expect(idsOf(await table.nearestAll([points[0]], 1))).toEqual([[0]])
    expect(seen.searches.length).toBeLessThanOrEqual(5)
  })

  it('inserts all of the rows or none', async () => {
    const made = await filled([new Array(1000).fill(1)])
    const many = matrix(new Uint8Array(600_000), 1000)
    const ids = list(600, (i) => (i < 599 ? i + 1 : 'x'))
    await expect(insertAll(database, many, { ...made, ids })).rejects.toThrow(
      /could not be added.*integer: "x"/,
    )
    const controller = new AbortController()
    const options = { signal: controller.signal, onProgress: () => controller.abort('enough') }
    await expect(
      insertAll(database, many, { ...made, ...options, ids: list(600, (i) => i) }),
    ).rejects.toBe('enough')
    expect((await database.query(`SELECT id FROM ${made.table}`)).rows).toEqual([{ id: 0 }])
  })

  it.runIf(name === 'PGlite')('never commits a transaction of the user’s', async () => {
    const made = await filled([[1], [2]])
    const table = await pgvector(database, euclidean, made)
    await database.query('BEGIN')
    await database.query(`DELETE FROM ${made.table} WHERE id = 0`)
    expect(idsOf(await table.nearestAll([[0]], 5))).toEqual([[1]])
    await expect(insertAll(database, [[3]], made)).rejects.toThrow(/transaction open/)
    await database.query('ROLLBACK')
    await Promise.all([2, 3].map((id) => insertAll(database, [[9]], { ...made, ids: [id] })))
    expect(idsOf(await table.nearestAll([[0]], 5))).toEqual([[0, 1, 2, 3]])
  })

  it('refuses targets that it would misread', async () => {
    const [own, other] = await Promise.all(
      ['y', 'id'].map((target) => pgvector(database, euclidean, { ...columns, target })),
    )
    expect(() => regressor(own, other.targets)).toThrow(
      /targets of .*"id", but the searcher gives .*"y"/,
    )
    const lists = await pgvector(
      database,
      euclidean,
      await filled([[1]], { target: 'real[]', targets: [[]] }),
    )
    await expect(lists.nearestAll([[1]], 1)).rejects.toThrow(/"y" holds "{}"/)
  })

  it('names what is wrong with bad input', async () => {
    const table = await pgvector(database, euclidean, { table: columns.table })
    const good = [0, 0, 0, 0]
    for (const [attempt, message] of [
      [() => pgvector({}, euclidean, columns), /Pool or a PGlite/],
      [() => pgvector(database, euclidean, { table: 'none' }), /"none" does not exist/],
      [
        () => pgvector(database, euclidean, { ...columns, target: 'Y' }),
        /no column "Y". It has "id", "embedding", "y"/,
      ],
      [() => pgvector(database, euclidean, { ...columns, vector: 'y' }), /type text, not/],
      [
        () => pgvector(database, euclidean, { ...columns, where: { y: undefined } }),
        /where.y is undefined/,
      ],
      [
        () => pgvector(database, euclidean, { ...columns, approximate: { ef: 1001 } }),
        /ef must be at most 1000/,
      ],
      [() => table.nearestAll([good], 0), /^k must/],
      [
        () => table.nearestAll([good, [1, 2]], 1),
        /Query row 1 has 2 dimensions, but the column has 4/,
      ],
      [() => table.nearestAll([good, [0, 0, Number.NaN, 0]], 1), /Query row 1, column 2 is NaN/],
      [() => table.nearestAll([[1e30, 0, 0, 0]], 1), /Query row 0.*float32/],
      [() => classifier(table, table.targets).predictAll([good]), /option target/],
      [() => insertAll(database, [good, [1]], { table: columns.table }), /Row 1 has 1 dimensions/],
      [() => insertAll(database, [good], { ...columns, targets: [] }), /0 targets for 1 points/],
    ])
      await expect(attempt()).rejects.toThrow(message)
  })

  describe.runIf(name !== 'two shards')('pgvector itself', () => {
    const value = async (sql) => Object.values((await database.query(sql)).rows[0])[0]

    /** The rows that a search of the graph gives, under some settings. */
    async function scanned(settings, rest) {
      const results = await setup.onShards(
        `SET LOCAL enable_seqscan = off; ${settings}; SELECT id FROM assumed ${rest}`,
      )
      return results.at(-1).rows.length
    }

    beforeAll(() =>
      setup.onShards(`CREATE TABLE assumed AS SELECT i AS id, ARRAY[sin(i), cos(i * 7), sin(i * 3)]::vector(3) AS v FROM generate_series(1, 500) i;
        INSERT INTO assumed VALUES (-1, NULL), (-2, '[0,0,0]');
        CREATE INDEX ON assumed USING hnsw (v vector_cosine_ops)`),
    )

    it('stores 16,000 dimensions, and indexes 2,000, or 4,000 of a halfvec', async () => {
      const widest = (count) => value(`SELECT vector_dims(array_fill(1, ARRAY[${count}])::vector)`)
      expect(await widest(16_000)).toBe(16_000)
      await expect(widest(16_001)).rejects.toThrow(/16000/)
      for (const [type, most] of [
        ['vector', 2000],
        ['halfvec', 4000],
      ]) {
        const index = (count) =>
          setup.onShards(
            `CREATE TABLE ${type}${count} (v ${type}(${count})); CREATE INDEX ON ${type}${count} USING hnsw (v ${type}_l2_ops)`,
          )
        await index(most)
        await expect(index(most + 1)).rejects.toThrow(`${most} dimensions`)
      }
    })

    it('stops at ef_search rows, which is 1,000 at most, unless the scan is iterative', async () => {
      const order = `ORDER BY v <=> '[1,2,3]' LIMIT 100`
      const plain = 'SET LOCAL hnsw.iterative_scan = off'
      const version = await value(`SELECT extversion FROM pg_extension WHERE extname = 'vector'`)
      expect(await scanned('', order)).toBe(version.startsWith('0.8.') ? 40 : 100)
      expect(await scanned(plain, order)).toBe(40)
      expect(await scanned(plain, `WHERE id % 50 = 0 ${order}`)).toBeLessThan(5)
      expect(await scanned('SET LOCAL hnsw.iterative_scan = strict_order', order)).toBe(100)
      await expect(scanned('SET LOCAL hnsw.ef_search = 1001', order)).rejects.toThrow(/1 \.\. 1000/)
    })

    it('gives NaN for a zero vector’s cosine, and indexes neither that nor a null', async () => {
      expect(await value(`SELECT '[0,0]'::vector <=> '[1,2]'`)).toBeNaN()
      const search = `ORDER BY v <=> '[1,2,3]' LIMIT 1000`
      expect(await scanned('SET LOCAL hnsw.ef_search = 1000', search)).toBe(500)
    })
  })
})
