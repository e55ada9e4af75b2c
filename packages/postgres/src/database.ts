// The little that differs between a `pg` pool and PGlite.
import { abortable, nextTurn } from '@nigh/runtime'

export interface Connection {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>
}

interface Client extends Connection {
  on(event: 'error', listener: () => void): unknown
  off(event: 'error', listener: () => void): unknown
  release(destroy?: boolean): void
}

export interface Pool extends Connection {
  readonly totalCount: number
  connect(): Promise<Client>
}

export interface Embedded extends Connection {
  isInTransaction(): boolean
  transaction<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>
}

/** A `pg` pool, or a PGlite instance. */
export type Database = Pool | Embedded

export function checkDatabase(database: Database, caller: string): void {
  if ('totalCount' in Object(database) || 'transaction' in Object(database)) return
  throw new TypeError(`${caller}() takes a pg Pool or a PGlite instance first`)
}

export function isEmbedded(database: Database): database is Embedded {
  return !('totalCount' in database)
}

/** SQL, and the values that it has been given places for. */
export class Statement {
  private readonly values: unknown[] = []

  /** Returns what stands for the value in the text. */
  bind(value: unknown): string {
    return `$${this.values.push(value)}`
  }

  async run<Row>(connection: Connection, text: string): Promise<Row[]> {
    return (await connection.query(text, this.values)).rows as Row[]
  }
}

export type Work<Result> = (connection: Connection) => Promise<Result>

/** Does one statement's work, in a transaction only if it may have to be cancelled. */
export async function interruptibly<Result>(
  database: Database,
  work: Work<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  if (!isEmbedded(database)) return signal ? inTransaction(database, work, signal) : work(database)
  // PGlite runs on this thread, and by itself would let no timer fire between statements.
  await nextTurn()
  signal?.throwIfAborted()
  return work(database)
}

/** Commits all of the work, or none if it fails or the signal is aborted first. */
export async function inTransaction<Result>(
  database: Database,
  work: Work<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  async function unlessAborted(connection: Connection): Promise<Result> {
    signal?.throwIfAborted()
    const result = await work(connection)
    signal?.throwIfAborted()
    return result
  }
  if (isEmbedded(database)) return inTurn(database, unlessAborted)
  const connecting = database.connect()
  const client = await abortable(connecting, signal).catch((error) => {
    connecting.then((late) => late.release(), ignore)
    throw error
  })
  // A dropped connection rejects the query too, and an event that nobody hears would end the process.
  client.on('error', ignore)
  let backend: unknown[] | undefined
  try {
    await client.query('BEGIN')
    backend = signal && Object.values((await client.query(IDENTIFY)).rows[0] as object)
    const result = await abortable(unlessAborted(client), signal)
    await client.query('COMMIT')
    client.off('error', ignore)
    client.release()
    return result
  } catch (error) {
    // Closing the connection rolls back, but the server would not notice until its statement ended.
    client.release(true)
    if (backend && signal?.aborted) database.query(CANCEL, backend).catch(ignore)
    throw error
  }
}

function ignore(): void {}

/** The last of our own transactions on each PGlite. Any that is open after it is the user's. */
const latest = /* @__PURE__ */ new WeakMap<Embedded, Promise<unknown>>()

function inTurn<Result>(database: Embedded, work: Work<Result>): Promise<Result> {
  async function begin(): Promise<Result> {
    await nextTurn()
    // This waits for the user's transaction(), if one is under way.
    await database.query('SELECT')
    if (!database.isInTransaction()) return database.transaction(work)
    throw new Error('PGlite has a transaction open, which this would commit. End that first.')
  }
  const result = Promise.resolve(latest.get(database)).then(begin)
  latest.set(database, result.catch(ignore))
  return result
}

// A process may go on to serve someone else, so a transaction is known by its start too.
const IDENTIFY = 'SELECT pg_backend_pid() AS pid, extract(epoch FROM now())::text AS start'
const CANCEL = `SELECT pg_cancel_backend(pid) FROM pg_stat_activity
  WHERE pid = $1 AND extract(epoch FROM xact_start)::text = $2`

/** Says what a driver's error was in the way of. An abort's reason passes as it is. */
export async function explained<Result>(
  action: string,
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  try {
    return await work
  } catch (cause) {
    signal?.throwIfAborted()
    const { message, code } = cause as Error & { code?: string }
    throw new Error(`${action}: ${message || code}`, { cause })
  }
}
