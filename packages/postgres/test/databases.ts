// PGlite always. Real servers too, if NIGH_POSTGRES names the folder of PostgreSQL's programs.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { vector } from '@electric-sql/pglite-pgvector'
import pg from 'pg'

export const programs = process.env.NIGH_POSTGRES

/** PostgreSQL refuses to run as root. */
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export async function startServer() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'nigh-')), await freePort()]
  if (user) chownSync(folder, user.uid, user.gid)
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', 'data', ...args], {
      cwd: folder,
      stdio: 'ignore',
      ...user,
    })
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync')
  const start = () =>
    run('pg_ctl', '-w', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k '' -F`, 'start')
  const stop = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop')
  start()
  const pool = new pg.Pool({ host: '127.0.0.1', port, user: 'postgres', database: 'postgres' })
  pool.on('error', () => {})
  async function close() {
    await pool.end()
    stop()
    rmSync(folder, { recursive: true })
  }
  return { pool, port, start, stop, close }
}

function alone(database, exec, close) {
  return {
    database,
    close,
    create: (table, columns) => exec(`CREATE TABLE ${table} (${columns})`),
    onShards: exec,
  }
}

/** Each opens a database, with a way to create a table and to run SQL wherever its rows are. */
export const SETUPS = {
  async PGlite() {
    const database = new PGlite({ extensions: { vector } })
    await database.exec('CREATE EXTENSION vector')
    return alone(
      database,
      (sql) => database.exec(sql),
      () => database.close(),
    )
  },
  ...(programs && {
    async 'one server'() {
      const { pool, close } = await startServer()
      await pool.query('CREATE EXTENSION vector')
      return alone(pool, (sql) => pool.query(sql), close)
    },
    async 'two shards'() {
      const servers = [await startServer(), await startServer(), await startServer()]
      const [{ pool }, ...shards] = servers
      const onShards = (sql) => Promise.all(shards.map((shard) => shard.pool.query(sql)))
      await onShards('CREATE EXTENSION vector')
      await pool.query('CREATE EXTENSION vector; CREATE EXTENSION postgres_fdw')
      for (const [i, { port }] of shards.entries()) {
        await pool.query(`CREATE SERVER s${i} FOREIGN DATA WRAPPER postgres_fdw
            OPTIONS (host '127.0.0.1', port '${port}', dbname 'postgres', extensions 'vector', batch_size '500');
          CREATE USER MAPPING FOR CURRENT_USER SERVER s${i} OPTIONS (user 'postgres')`)
      }
      let parts = 0
      async function create(table, columns) {
        await onShards(`CREATE TABLE ${table} (${columns})`)
        const name = table.replace(/^"|"$/g, '').replaceAll('""', '"').replaceAll("'", "''")
        await pool.query(
          `CREATE TABLE ${table} (${columns}) PARTITION BY HASH (${/^(".*?"|\w+) /.exec(columns)[1]})`,
        )
        for (const i of shards.keys()) {
          await pool.query(`CREATE FOREIGN TABLE part${parts++} PARTITION OF ${table}
            FOR VALUES WITH (MODULUS 2, REMAINDER ${i}) SERVER s${i} OPTIONS (table_name '${name}')`)
        }
      }
      return {
        database: pool,
        create,
        onShards,
        close: () => Promise.all(servers.map(({ close }) => close())),
      }
    },
  }),
}

/** A database that also lists the searches that it is sent, and the most that were under way at once. */
export function watched(database) {
  const seen = { searches: [], running: 0, most: 0 }
  const watch = (connection) =>
    new Proxy(connection, {
      get(target, key) {
        if (key === 'transaction') return (work) => target.transaction((own) => work(watch(own)))
        if (key === 'connect') return async () => watch(await target.connect())
        if (key !== 'query') return target[key]?.bind?.(target) ?? target[key]
        return (text, values) => {
          if (!text.includes('LATERAL')) return target.query(text, values)
          seen.searches.push([text, values])
          seen.most = Math.max(seen.most, ++seen.running)
          return target.query(text, values).finally(() => seen.running--)
        }
      },
    })
  return { database: watch(database), seen }
}

export async function planOf(database, [text, values]) {
  const { rows } = await database.query(`EXPLAIN VERBOSE ${text}`, values)
  return rows.map((row) => row['QUERY PLAN']).join('\n')
}
