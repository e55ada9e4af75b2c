import source from './generated/worker.js'
import { startThread, type Thread } from './platform.js'
import type { Invitation, Report } from './protocol.js'

/** A job's ear for one worker. The last report that it hears is `left`. */
export type Listener = (report: Report) => void

export const WORKER_DIED = 'A worker thread died before its work was done'

/** Worker n is at position n − 1. Two live workers never share a number, nor so a workspace. */
const workers: (PoolWorker | undefined)[] = []

/** Set once a worker has failed to start, as under a content security policy. */
let forbidden = false

/** Up to `count` workers, started if need be. */
export function hire(count: number): PoolWorker[] {
  const hired: PoolWorker[] = []
  try {
    for (let i = 0; i < count && !forbidden; i++) {
      const worker = workers[i] ?? new PoolWorker(i + 1)
      workers[i] = worker
      hired.push(worker)
    }
  } catch {
    forbidden = true
  }
  return hired
}

export function firstWorker(): PoolWorker | undefined {
  return workers[0]
}

/** Stops each worker once it is idle, which frees whatever shared memory it has seen. */
export function retireWorkers(): void {
  for (const worker of workers) worker?.retire()
}

export class PoolWorker {
  private readonly thread: Thread
  private readonly listeners: Listener[] = []
  private ready = false
  private retiring = false

  constructor(private readonly number: number) {
    this.thread = startThread<Report>(source, {
      onMessage: (report) => this.hear(report),
      onError: (cause) => {
        forbidden ||= !this.ready
        this.end(cause)
      },
      onExit: (code) => this.end(`exit code ${code}`),
    })
    this.thread.hold(false)
  }

  invite(invitation: Omit<Invitation, 'thread'>, listener: Listener): void {
    this.thread.post({ ...invitation, thread: this.number } satisfies Invitation)
    this.listeners.push(listener)
    this.thread.hold(true)
  }

  /** Whether the worker has started, and has no earlier job to finish. */
  isServing(listener: Listener): boolean {
    return this.ready && this.listeners[0] === listener
  }

  /** The jobs that it has not been heard to leave. */
  get backlog(): number {
    return this.listeners.length
  }

  retire(): void {
    this.retiring = true
    if (this.listeners.length === 0) this.end('retired')
  }

  private hear(report: Report): void {
    this.ready = true
    const listener = report.kind === 'left' ? this.listeners.shift() : this.listeners[0]
    if (this.listeners.length === 0) {
      this.thread.hold(false)
      if (this.retiring) this.end('retired')
    }
    listener?.(report)
  }

  private end(cause: unknown): void {
    if (workers[this.number - 1] !== this) return
    workers[this.number - 1] = undefined
    this.thread.stop()
    const error = new Error(WORKER_DIED, { cause })
    for (const listener of this.listeners.splice(0)) {
      // A worker that never started has claimed nothing, so its jobs can go on without it.
      if (this.ready) listener({ kind: 'failed', error })
      listener({ kind: 'left' })
    }
  }
}
