import {
  CHUNK_MILLISECONDS,
  type Chunk,
  close,
  isClaimed,
  type Range,
  type Task,
  work,
} from './claims.js'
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
  /** Whether it may be over at once, so that no worker should start until it has lasted a slice. */
  readonly mayBeShort?: boolean
}

export interface JobOptions {
  readonly threads?: number
  readonly signal?: AbortSignal
  readonly onProgress?: (done: number, total: number) => void
}

/** A chunk that blocks the event loop for longer than this belongs on a worker. */
const LONGEST_SLICE_MILLISECONDS = 50

/**
 * Does a job and returns its chunks in the order of their items. The calling thread is one of the
 * threads, a slice at a time, so a job finishes even if workers are busy or not to be had.
 */
export async function runJob<Result>(
  job: Job<Result>,
  options: JobOptions = {},
): Promise<Chunk<Result>[]> {
  const { signal } = options
  signal?.throwIfAborted()
  const run = new Run(job, options)
  const abort = (): void => run.fail(signal?.reason)
  signal?.addEventListener('abort', abort)
  try {
    return await run.finish()
  } finally {
    signal?.removeEventListener('abort', abort)
    run.withdraw()
  }
}

/** Starts the workers that a coming job will want, so that they boot during its serial part. */
export function warmUp(threads?: number): void {
  hire(threadsFor(threads, Infinity) - 1)
}

/** For a job that may never come. Where there is one core, it starts none. */
export function warmUpOne(): void {
  hire(threadsFor(undefined, 2) - 1)
}

class Run<Result> {
  private readonly range: Range
  private readonly chunks: Chunk<Result>[] = []
  private readonly crew = new Map<PoolWorker, Listener>()
  private done = 0
  /** Whether this thread is in the middle of a chunk. */
  private paused = false
  private failure: { error: unknown } | undefined
  private wake = (): void => {}

  constructor(
    private readonly job: Job<Result>,
    private readonly options: JobOptions,
  ) {
    const { count, grain, recipe } = job
    const threads = recipe ? threadsFor(options.threads, Math.ceil(count / grain)) : 1
    const next = new Uint32Array(new (threads > 1 ? SharedArrayBuffer : ArrayBuffer)(8))
    this.range = { count, grain, threads, next }
  }

  async finish(): Promise<Chunk<Result>[]> {
    const { range } = this
    const own = work(range, this.job.task)
    let relieved = range.threads === 1
    if (this.job.mayBeShort) this.takeSlice(own)
    if (!isClaimed(range)) for (const worker of hire(range.threads - 1)) this.invite(worker)
    if (this.job.mayBeShort && this.done < range.count) await nextTurn()
    while (this.done < range.count && !this.failure) {
      const wanted = this.paused || (!isClaimed(range) && this.serving() < range.threads)
      if (!wanted && this.crew.size === 0) this.fail(new Error(WORKER_DIED))
      else if (!wanted) await this.nextReport()
      else {
        if (this.takeSlice(own) > LONGEST_SLICE_MILLISECONDS && !relieved && !isClaimed(range)) {
          relieved = true
          for (const worker of hire(range.threads).slice(range.threads - 1)) this.invite(worker)
        }
        if (this.done < range.count) await nextTurn()
      }
    }
    if (!this.failure) return this.chunks.sort((a, b) => a.from - b.from)
    // A failed job may be tried again, and no worker should still be writing for this one by then.
    while (this.serving() > 0 && !this.options.signal?.aborted) await this.nextReport()
    throw this.failure.error
  }

  fail(error: unknown): void {
    this.failure ??= { error }
    close(this.range)
    this.wake()
  }

  withdraw(): void {
    for (const [worker, listener] of this.crew) worker.withdraw(listener)
  }

  private invite(worker: PoolWorker): void {
    const listener: Listener = (report) => {
      if (report.kind === 'chunk') this.attempt(() => this.record(report as Chunk<Result>))
      if (report.kind === 'failed') this.fail(report.error)
      if (report.kind === 'left') this.crew.delete(worker)
      this.wake()
    }
    this.crew.set(worker, listener)
    worker.invite({ recipe: this.job.recipe as Recipe, range: this.range }, listener)
  }

  /** Works on this thread for a while, and returns the milliseconds that it took. */
  private takeSlice(chunks: Iterator<Chunk<Result> | undefined>): number {
    const start = performance.now()
    this.attempt(() => {
      do {
        const step = chunks.next()
        this.paused = !step.done && !step.value
        if (step.done) return
        if (step.value) this.record(step.value)
      } while (performance.now() - start < CHUNK_MILLISECONDS / 2)
    })
    return performance.now() - start
  }

  private record(chunk: Chunk<Result>): void {
    this.chunks.push(chunk)
    this.done += chunk.to - chunk.from
    this.options.onProgress?.(this.done, this.range.count)
  }

  private attempt(action: () => void): void {
    try {
      if (!this.failure) action()
    } catch (error) {
      this.fail(error)
    }
  }

  private serving(): number {
    return [...this.crew].filter(([worker, listener]) => worker.isServing(listener)).length
  }

  private nextReport(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve
    })
  }
}

function threadsFor(wanted: number | undefined, chunks: number): number {
  if (chunks < 2 || !canShareMemory()) return 1
  return Math.min(wanted ?? defaultThreads(), mostWorkers(), chunks)
}
