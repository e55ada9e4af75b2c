import source from './generated/toucher.js'
import { canShareMemory, defaultThreads } from './platform.js'
import { firstWorker, hire } from './pool.js'
import { PAGE_SIZE } from './toucher.js'

/** Less is filled before a running worker could help, and before a new one could start. */
const LEAST_SIZE = 1 << 23
const LEAST_SIZE_FOR_NEW_WORKER = 1 << 24

/**
 * Has a worker touch the first `size` bytes of a shared buffer that this thread is about to fill.
 * Most of that time goes on the system mapping fresh pages, and this way two threads share it.
 */
export function premap(buffer: ArrayBufferLike, size: number, threads?: number): void {
  if (
    size < LEAST_SIZE ||
    (threads ?? defaultThreads()) < 2 ||
    !canShareMemory() ||
    buffer instanceof ArrayBuffer
  )
    return
  const worker = size < LEAST_SIZE_FOR_NEW_WORKER ? firstWorker() : hire(1)[0]
  if (!worker?.hasRoom) return
  const count = Math.floor(size / PAGE_SIZE)
  const range = { count, grain: 1024, threads: 1, next: new Uint32Array(2) }
  const module = `data:text/javascript,${encodeURIComponent(source)}`
  worker.invite({ recipe: { module, name: 'touch', data: { buffer, size } }, range }, () => {})
}
