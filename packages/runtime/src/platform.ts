/** What the pool needs of a worker, in Node and in browsers alike. */
export interface Thread {
  post(message: unknown): void
  /** Whether the thread keeps the process alive. */
  hold(held: boolean): void
  stop(): void
}

export interface ThreadEvents<Message> {
  onMessage(message: Message): void
  onError(cause: unknown): void
  onExit(code: number): void
}

const MOST_THREADS = 64

/** Lets `threads: 4` mean four threads on a small machine too. */
const THREADS_ALWAYS_ALLOWED = 4

/** Address space for a worker, and for what this thread may take while that starts. */
const ROOM_FOR_WORKER = 2 ** 32

let cores: number | undefined

/** The number of threads that a job uses by default. */
export function defaultThreads(): number {
  cores ??=
    globalThis.process?.getBuiltinModule?.('node:os').availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency ??
    1
  return Math.min(cores, MOST_THREADS)
}

/** Workers are numbered from 1 up to this. The calling thread is 0. */
export function mostWorkers(): number {
  return Math.max(defaultThreads(), THREADS_ALWAYS_ALLOWED)
}

/** False in a page without cross-origin isolation. */
export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false
}

export function startThread<Message>(source: string, events: ThreadEvents<Message>): Thread {
  const node = globalThis.process?.getBuiltinModule?.('node:worker_threads')
  if (node) {
    // Node ends the whole process if it cannot reserve a worker's memory. This throws instead.
    new ArrayBuffer(0, { maxByteLength: ROOM_FOR_WORKER }).transferToFixedLength()
    // The parent's flags and preloads are meant for its own program, not for this script.
    const worker = new node.Worker(source, { eval: true, execArgv: [] })
    worker.on('message', events.onMessage).on('exit', events.onExit)
    worker.on('error', events.onError).on('messageerror', events.onError)
    return {
      post: (message) => worker.postMessage(message),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    }
  }
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))
  const worker = new Worker(url)
  URL.revokeObjectURL(url)
  worker.onmessage = (event) => events.onMessage(event.data)
  worker.onerror = worker.onmessageerror = events.onError
  return {
    post: (message) => worker.postMessage(message),
    hold() {},
    stop: () => worker.terminate(),
  }
}

/** Lets the event loop turn once, without the delay that browsers add to timers. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve)
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
    port2.postMessage(undefined)
  })
}
