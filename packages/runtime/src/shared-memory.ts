import { canShareMemory } from './platform.js'
import { retireWorkers } from './pool.js'

/** Below this, copying a buffer to each worker is cheaper than keeping track of it. */
const LEAST_WORTH_SHARING = 1 << 18

/** Workers are replaced once they may be holding this much that nobody else wants. */
const MOST_ABANDONED = 1 << 25

const ballast = /* @__PURE__ */ new WeakMap<object, ArrayBuffer>()
let abandoned = 0

// An idle worker never collects garbage, so only its end frees the memory that it was sent.
const registry = /* @__PURE__ */ new FinalizationRegistry<number>((size) => {
  abandoned += size
  if (abandoned < MOST_ABANDONED) return
  abandoned = 0
  retireWorkers()
})

/** A buffer that workers can read without a copy, where that is possible and worth it. */
export function shareableBuffer(size: number): ArrayBufferLike {
  return size < LEAST_WORTH_SHARING ? new ArrayBuffer(size) : sharedBuffer(size)
}

/** A buffer that workers can write to as well, wherever there can be workers. */
export function sharedBuffer(size: number): ArrayBufferLike {
  if (!canShareMemory()) return new ArrayBuffer(size)
  const buffer = new SharedArrayBuffer(size)
  track(buffer)
  return buffer
}

/** Sees to it that a shared buffer is freed soon after this thread drops it. */
export function track(buffer: ArrayBufferLike): void {
  // V8 leaves shared memory out of the count that triggers a collection. An ordinary buffer of the
  // same size stands in for it, and takes up no real memory because it is never touched.
  ballast.set(buffer, new ArrayBuffer(buffer.byteLength))
  registry.register(buffer, buffer.byteLength)
}
