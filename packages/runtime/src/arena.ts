import { canShareMemory, mostWorkers } from './platform.js'
import { currentScratch } from './scratch.js'
import { track } from './shared-memory.js'
import { aligned, createMemory } from './wasm.js'

/**
 * Bytes for a kernel to work on, which the garbage collector frees. A large arena is a Wasm memory
 * of its own. A small one is an ordinary buffer, since a page can hold only about 125 memories.
 * Either kind can be sent to a worker.
 */
export interface Arena {
  /** The data starts at offset 0. Write it before the first `mount`. */
  readonly buffer: ArrayBufferLike
  readonly memory?: WebAssembly.Memory
  readonly size: number
  /** The bytes that each thread gets to itself while it works on the arena. */
  readonly workspaceSize: number
}

const LARGE = 1 << 23

export function createArena(dataSize: number, workspaceSize: number): Arena {
  const sizes = { size: aligned(dataSize), workspaceSize: aligned(workspaceSize) }
  if (sizes.size >= LARGE) {
    try {
      // The scratch comes first: it is what serves an arena for which no memory is left.
      currentScratch(0, 0)
      const threads = 1 + (canShareMemory() ? mostWorkers() : 0)
      const memory = createMemory(sizes.size + threads * sizes.workspaceSize)
      track(memory.buffer)
      return { ...sizes, memory, buffer: memory.buffer }
    } catch {
      // An ordinary buffer will do, or else fail with a plainer message.
    }
  }
  try {
    return { ...sizes, buffer: new ArrayBuffer(sizes.size) }
  } catch (cause) {
    const megabytes = Math.ceil(sizes.size / 1e6)
    throw new RangeError(`There is not enough memory for ${megabytes} MB more of an index`, {
      cause,
    })
  }
}
