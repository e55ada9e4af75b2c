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

const warned = /* @__PURE__ */ new Set<string>()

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

interface Engagement {
  readonly invitation: Invitation
  readonly listener: Listener
}

/**
 * An invitation holds its job's memory until the worker gets to it, so only this many are sent
 * ahead. The rest wait here, where they can be withdrawn.
 */
const MOST_SENT = 3

export class PoolWorker {
  private thread: Thread
  private readonly sent: Listener[] = []
  private waiting: Engagement[] = []
  private ready = false
  private retiring = false

  constructor(private readonly number: number) {
    this.thread = this.start()
  }

  /** Whether an invitation would be sent at once. */
  get hasRoom(): boolean {
    return this.sent.length < MOST_SENT && !this.retiring
  }

  invite(invitation: Omit<Invitation, 'thread'>, listener: Listener): void {
    this.waiting.push({ invitation: { ...invitation, thread: this.number }, listener })
    this.proceed()
  }

  withdraw(listener: Listener): void {
    this.waiting = this.waiting.filter((engagement) => engagement.listener !== listener)
  }

  /** Whether the worker has started, and has no earlier job to finish. */
  isServing(listener: Listener): boolean {
    return this.ready && this.sent[0] === listener
  }

  retire(): void {
    this.retiring = true
    this.proceed()
  }

  private start(): Thread {
    this.ready = false
    this.retiring = false
    const thread = startThread<Report>(source, {
      onMessage: (report) => isOurs() && this.hear(report),
      onExit: (code) => isOurs() && this.end(`exit code ${code}`),
      onError: (cause) => {
        if (!isOurs()) return
        forbidden ||= !this.ready
        this.end(cause)
      },
    })
    const isOurs = (): boolean => workers[this.number - 1] === this && this.thread === thread
    thread.hold(false)
    return thread
  }

  private hear(report: Report): void {
    this.ready = true
    if (report.kind === 'warning' && !warned.has(report.text)) {
      warned.add(report.text)
      console.warn(report.text)
    }
    const listener = report.kind === 'left' ? this.sent.shift() : this.sent[0]
    this.proceed()
    listener?.(report)
  }

  private proceed(): void {
    try {
      if (this.retiring && this.sent.length === 0) {
        if (this.waiting.length === 0) {
          this.end('retired')
          return
        }
        this.thread.stop()
        this.thread = this.start()
      }
      while (this.hasRoom && this.waiting.length > 0) this.send(this.waiting.shift() as Engagement)
      this.thread.hold(this.sent.length > 0)
    } catch (cause) {
      this.end(cause)
    }
  }

  private send({ invitation, listener }: Engagement): void {
    try {
      this.thread.post(invitation)
      this.sent.push(listener)
    } catch (error) {
      // Data that cannot be cloned is the job's fault, not the worker's.
      listener({ kind: 'failed', error })
      listener({ kind: 'left' })
    }
  }

  private end(cause: unknown): void {
    workers[this.number - 1] = undefined
    this.thread.stop()
    const error = new Error(WORKER_DIED, { cause })
    const waiting = this.waiting.splice(0).map(({ listener }) => listener)
    for (const listener of [...this.sent.splice(0), ...waiting]) {
      // A worker that never started has claimed nothing, so its jobs can go on without it.
      if (this.ready) listener({ kind: 'failed', error })
      listener({ kind: 'left' })
    }
  }
}
