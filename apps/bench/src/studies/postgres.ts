// Batches through @nigh/postgres, beside the same search in hand-written SQL on as many connections.
import { loadMnist } from '@nigh/datasets'
import { createIndex } from '@nigh/indexes'
import { insertAll, pgvector } from '@nigh/postgres'
import { cosine, euclidean, type Matrix, matrix } from '@nigh/vector'
import pg from 'pg'
import { median } from '../statistics.js'
import { figures, raceTable } from '../tables.js'
import { timed } from '../timed.js'
import { cloud, type Study } from './study.js'

const K = 10

/** At most 1.1 times as long. */
const TARGET = 0.91

export const postgres: Study = async ({ threads, rounds }) => {
  const connectionString = process.env.NIGH_DATABASE_URL
  if (!connectionString) return 'Set NIGH_DATABASE_URL to a database that has pgvector.'
  const pool = new pg.Pool({ connectionString })
  const { train, test } = await loadMnist()
  const digits = [matrix(train.pixels, 784).slice(0, 20_000), matrix(test.pixels, 784).slice(0, 40)]
  const runs = [
    { name: '20,000 digits', data: digits },
    { name: '100,000 × 128', data: cloud(100_000, 100, 128, true) },
    { name: 'the same by cosine', data: cloud(100_000, 100, 128, true), distance: cosine },
    { name: '300,000 × 3', data: cloud(300_000, 100, 3) },
    { name: '1,000 × 16', data: cloud(1000, 5000, 16) },
    { name: '30,000 × 64 by HNSW', data: cloud(30_000, 3000, 64, true), approximate: true },
  ]
  const results = raceTable('ms')
  const table = `nigh_bench_${process.pid}`

  async function byHand(queries: Matrix, operator: string): Promise<number[][]> {
    const share = Math.ceil(queries.length / threads)
    const parts = Array.from({ length: threads }, async (_, i) => {
      const texts = Array.from(queries.slice(i * share, (i + 1) * share), (query) => `[${query}]`)
      const { rows } = await pool.query(
        `SELECT q.place, n.* FROM unnest($1::vector[]) WITH ORDINALITY q (v, place), LATERAL (
          SELECT id, label, embedding ${operator} q.v AS distance FROM ${table} ORDER BY 3 LIMIT ${K}) n`,
        [texts],
      )
      return texts.map((_, query) =>
        rows.slice(query * K, (query + 1) * K).map(({ distance }) => distance),
      )
    })
    return (await Promise.all(parts)).flat()
  }

  for (const {
    name,
    data: [points, queries],
    distance = euclidean,
    approximate = false,
  } of runs) {
    await pool.query(
      `CREATE TABLE ${table} (id serial, embedding vector(${points.dimensions}), label integer)`,
    )
    try {
      await insertAll(pool, points, {
        table,
        target: 'label',
        targets: new Uint8Array(points.length),
      })
      if (approximate)
        await pool.query(`CREATE INDEX ON ${table} USING hnsw (embedding vector_l2_ops)`)
      await pool.query(`VACUUM ANALYZE ${table}`)
      const searcher = await pgvector(pool, distance, {
        table,
        target: 'label',
        approximate,
        concurrency: threads,
      })
      const times: number[][] = [[], []]
      for (let round = 0; round < rounds; round++) {
        const [peer, expected] = await timed(() =>
          byHand(queries, distance === cosine ? '<=>' : '<->'),
        )
        const [own, rows] = await timed(() => searcher.nearestAll(queries, K))
        const agrees = expected.every((row, i) =>
          row.every((value, j) => Math.abs(value - rows.row(i)[j].distance) < 1e-12),
        )
        if (!agrees) throw new Error(`${name}: the answers differ`)
        times[0].push(peer)
        times[1].push(own)
      }
      const title = `${name}, ${queries.length.toLocaleString('en')} queries`
      results.push([title, 'SQL', ...figures(median(times[0]), median(times[1]), TARGET)])
      const [inMemory] = await timed(() =>
        createIndex(distance, points).nearestAll(queries, K, { threads }),
      )
      results.push(['  the same in memory', 'SQL', ...figures(median(times[0]), inMemory)])
    } finally {
      await pool.query(`DROP TABLE ${table}`)
    }
  }
  await pool.end()
  return results.toString()
}
