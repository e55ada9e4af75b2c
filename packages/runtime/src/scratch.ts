import { createMemory } from './wasm.js'

const LEAST_CACHE_SIZE = 1 << 25
const LEAST_WORKSPACE_SIZE = 1 << 24

/** One Wasm memory for each thread: a workspace at address 0, then copies of recent small arenas. */
class Scratch {
  readonly memory: WebAssembly.Memory
  private addresses = new WeakMap<ArrayBufferLike, number>()
  private used = 0

  constructor(
    readonly cacheSize: number,
    readonly workspaceSize: number,
  ) {
    this.memory = createMemory(workspaceSize + cacheSize)
  }

  /** The address of the buffer's copy. When the cache is full, all older copies are forgotten. */
  stage(buffer: ArrayBufferLike): number {
    const known = this.addresses.get(buffer)
    if (known !== undefined) return known
    if (this.used + buffer.byteLength > this.cacheSize) {
      this.addresses = new WeakMap()
      this.used = 0
    }
    const address = this.workspaceSize + this.used
    new Uint8Array(this.memory.buffer).set(new Uint8Array(buffer), address)
    this.addresses.set(buffer, address)
    this.used += buffer.byteLength
    return address
  }
}

let scratch: Scratch | undefined

/** This thread's scratch, replaced first if it is too small. It never shrinks. */
export function currentScratch(dataSize: number, workspaceSize: number): Scratch {
  if (!scratch || scratch.cacheSize < dataSize || scratch.workspaceSize < workspaceSize) {
    scratch = new Scratch(
      Math.max(dataSize, scratch?.cacheSize ?? LEAST_CACHE_SIZE),
      Math.max(workspaceSize, scratch?.workspaceSize ?? LEAST_WORKSPACE_SIZE),
    )
  }
  return scratch
}
