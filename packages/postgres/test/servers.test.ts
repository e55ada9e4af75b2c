// The guide's own shards, and what happens when servers and connections go away.
import { readFileSync } from 'node:fs'
import { cosine, euclidean } from '@nigh/vector'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { type Database, insertAll, pgvector } from '../src/index.js'
import { planOf, programs, startServer, watched } from './databases.js'

const guide = readFileSync(new URL('../../../docs/postgres.md', import.meta.url), 'utf8')
const sqlOf = (name) => guide.split(`[${name}.sql]`)[1].split('```')[0]
const points = Array.from({ length: 4000 }, (_, i) => [Math.sin(i * i), Math.cos(i)])

describe.runIf(programs)('a table on two shards', () => {
  const servers = []
  let pool: Database
  const busy = async () =>
    (
      await pool.query(
        `SELECT pid FROM pg_stat_activity WHERE state = 'active' AND query LIKE 'SELECT q.place%'`,
      )
    ).rows

  beforeAll(async () => {
    while (servers.length < 3) servers.push(await startServer())
    pool = servers[0].pool
    for (const shard of servers.slice(1)) await shard.pool.query(sqlOf('shard'))
    await pool.query(
      sqlOf('coordinator').replace(
        /'([ab])\.example'/g,
        (_, name) => `'127.0.0.1', port '${servers[name === 'a' ? 1 : 2].port}'`,
      ),
    )
    await insertAll(pool, points, {
      table: 'items',
      target: 'label',
      targets: points.map(() => 'x'),
    })
    await pool.query('ANALYZE items; CREATE VIEW slow AS SELECT items.* FROM items, pg_sleep(60)')
  })
  afterAll(() => Promise.all(servers.map(({ close }) => close())))

  it.each([
    ['a batch', euclidean, points.slice(0, 20)],
    ['one query', euclidean, points.slice(0, 1)],
    ['cosine distance', cosine, points.slice(0, 20)],
  ])('has each shard filter and order its own rows, for %s', async (_, distance, queries) => {
    const { database, seen } = watched(pool)
    const table = await pgvector(database, distance, {
      table: 'items',
      target: 'label',
      where: { label: 'x' },
    })
    const { training } = await table.holdOut(10)
    await training.nearestAll(queries, 5)
    const plan = await planOf(pool, seen.searches[0])
    expect(plan.match(/Remote SQL.*<> ALL.*ORDER BY.*<[-=]>.*, id ASC/g)).toHaveLength(2)
    expect(plan).not.toContain('Filter:')
  })

  it('cancels an aborted statement on the server', async () => {
    const table = await pgvector(pool, euclidean, { table: 'slow' })
    const controller = new AbortController()
    const batch = table.nearestAll(points.slice(0, 4), 1, { signal: controller.signal })
    await expect.poll(busy).toHaveLength(4)
    controller.abort('enough')
    await expect(batch).rejects.toBe('enough')
    await expect.poll(busy, { timeout: 10_000 }).toHaveLength(0)
  })

  it.each([{}, { signal: new AbortController().signal }])(
    'rejects when a connection drops, and then goes on',
    async (options) => {
      const table = await pgvector(pool, euclidean, { table: 'slow' })
      const outcome = table.nearestAll(points.slice(0, 1), 1, options).catch((error) => error)
      await expect.poll(busy).toHaveLength(1)
      await pool.query('SELECT pg_terminate_backend($1)', [(await busy())[0].pid])
      expect(await outcome).toMatchObject({
        message: expect.stringMatching(/"slow" failed, and gave no answers: terminat/),
        cause: { code: '57P01' },
      })
      expect(
        (
          await (await pgvector(pool, euclidean, { table: 'items' })).nearestAll([points[0]], 1)
        ).row(0),
      ).toEqual([{ id: 1n, distance: 0 }])
    },
  )

  it.each([
    ['a shard', 2],
    ['the coordinator', 0],
  ])('rejects when %s stops in the middle of a batch, until it is back', async (_, which) => {
    const table = await pgvector(pool, euclidean, { table: 'items' })
    let isStopped = false
    function onProgress() {
      if (!isStopped) servers[which].stop()
      isStopped = true
    }
    await expect(table.nearestAll(points, 3, { onProgress })).rejects.toThrow(
      /"items" failed, and gave no answers/,
    )
    await expect(table.nearestAll([points[0]], 3)).rejects.toThrow(
      /gave no answers: .*(connect|closed|ECONN)/is,
    )
    servers[which].start()
    await expect.poll(async () => (await table.nearestAll([points[0]], 3)).row(0)).toHaveLength(3)
  })
})
