import { CHUNK_MILLISECONDS, type Chunk, close, isClaimed, type Range, type Task, work } from './claims.js'
import { canShareMemory, defaultThreads, mostWorkers, nextTurn } from './platform.js'
import { hire, type Listener, type PoolWorker, WORKER_DIED } from './pool.js'
import type { Recipe } from './recipe.js'

/** Work on `count` items that can be done in chunks, in any order. */
export interface Job<Result> {
  readonly count: number
  /** The fewest items worth a chunk. */
  readonly grain: number
  readonly task: Task<Result>
  /** Makes the same task in a worker. Without it the job stays on the calling thread. */
  readonly recipe?: Recipe
}

export interface JobOptions {
  readonly threads?: number
  readonly signal?: AbortSignal
  readonly onProgress?: (done: number, total: number) => void
}

/**
 * Does a job on the workers, and returns its chunks in the order of their items. The calling
 * thread stands in, a slice at a time, for any worker that is starting, busy or not to be had.
 */
export async function runJob<Result>(
  job: Job<Result>,
  { threads, signal, onProgress }: JobOptions = {},
): Promise<Chunk<Result>[]> {
  signal?.throwIfAborted()
  const { count, grain, recipe } = job
  const workers = recipe ? hireFor(threads, Math.ceil(count / grain)) : []
  const next = new Uint32Array(new (workers.length > 0 ? SharedArrayBuffer : ArrayBuffer)(4))
  const range: Range = { count, grain, threads: Math.max(1, workers.length), next }

  const chunks: Chunk<Result>[] = []
  const crew = new Map<PoolWorker, Listener>()
  let done = 0
  let failure: { error: unknown } | undefined
  let wake = (): void => {}

  function fail(error: unknown): void {
    failure ??= { error }
    close(range)
    wake()
  }

  function attempt(action: () => void): void {
    try {
      if (!failure) action()
    } catch (error) {
      fail(error)
    }
  }

  function record(chunk: Chunk<Result>): void {
    chunks.push(chunk)
    done += chunk.to - chunk.from
    onProgress?.(done, count)
  }

  function invite(worker: PoolWorker, recipe: Recipe): void {
    const listener: Listener = (report) => {
      if (report.kind === 'chunk') attempt(() => record(report as Chunk<Result>))
      if (report.kind === 'failed') fail(report.error)
      if (report.kind === 'left') crew.delete(worker)
      wake()
    }
    worker.invite({ recipe, range }, listener)
    crew.set(worker, listener)
  }

  const own = work(range, job.task)
  function workOneSlice(): void {
    const deadline = performance.now() + CHUNK_MILLISECONDS / 2
    do {
      const step = own.next()
      if (step.done) return
      record(step.value)
    } while (performance.now() < deadline)
  }

  const serving = (): number =>
    [...crew].filter(([worker, listener]) => worker.isServing(listener)).length
  const nextReport = (): Promise<void> => new Promise((resolve) => (wake = resolve))
  const abort = (): void => fail(signal?.reason)

  signal?.addEventListener('abort', abort)
  for (const worker of workers) attempt(() => invite(worker, recipe as Recipe))
  while (done < count && !failure) {
    if (isClaimed(range) && crew.size === 0) fail(new Error(WORKER_DIED))
    else if (isClaimed(range) || serving() === range.threads) await nextReport()
    else {
      attempt(workOneSlice)
      if (done < count) await nextTurn()
    }
  }
  // A failed job may be tried again, and no worker should still be writing for this one by then.
  while (failure && serving() > 0 && !signal?.aborted) await nextReport()
  signal?.removeEventListener('abort', abort)
  if (failure) throw failure.error
  return chunks.sort((a, b) => a.from - b.from)
}

/** Starts the workers that a coming job will want, so that they boot during its serial part. */
export function warmUp(threads?: number): void {
  hireFor(threads, Infinity)
}

/** Settles as `promise` does, unless the signal is aborted first. */
export function abortable<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return promise
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort)
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

function hireFor(threads: number | undefined, chunks: number): PoolWorker[] {
  if (chunks < 2 || !canShareMemory()) return []
  const count = Math.min(threads ?? defaultThreads(), mostWorkers(), chunks)
  return count > 1 ? hire(count) : []
}
