import type { Arena } from './arena.js'
import { currentScratch } from './scratch.js'

/** A compiled kernel, which imports its memory as `env.memory` and has no static data. */
export interface Program {
  readonly module: WebAssembly.Module
  /** Must be the same object in every call. */
  readonly imports: WebAssembly.Imports
}

/** A program's exports, and views of the whole memory that they work on. */
export interface Instance<Exports> {
  readonly exports: Exports
  readonly bytes: Uint8Array
  readonly integers: Int32Array
  readonly floats: Float32Array
  readonly doubles: Float64Array
}

/** Where an arena is in Wasm memory. It holds for as long as it `isLatest`. */
export interface Mount<Exports> {
  readonly instance: Instance<Exports>
  readonly data: number
  readonly workspace: number
  readonly serial: number
}

const instances = /* @__PURE__ */ new WeakMap<
  WebAssembly.Memory,
  Map<WebAssembly.Imports, Instance<unknown>>
>()

let mounts = 0

/** False if no Wasm memory is to be had for the arena. Once true, it stays true on this thread. */
export function canMount(arena: Arena): boolean {
  try {
    if (!arena.memory) currentScratch(arena.size, arena.workspaceSize)
    return true
  } catch {
    return false
  }
}

/** Makes an arena addressable by a program on this thread. Mounting it again is cheap. */
export function mount<Exports>(arena: Arena, program: Program, thread: number): Mount<Exports> {
  if (arena.memory) {
    const workspace = arena.size + thread * arena.workspaceSize
    return { instance: instantiate(arena.memory, program), data: 0, workspace, serial: ++mounts }
  }
  const scratch = currentScratch(arena.size, arena.workspaceSize)
  const data = scratch.stage(arena.buffer)
  return { instance: instantiate(scratch.memory, program), data, workspace: 0, serial: ++mounts }
}

export function isLatest({ serial }: Mount<unknown>): boolean {
  return serial === mounts
}

/** Keeps what a program wrote to the arena's data. Call it before mounting another arena. */
export function commit(arena: Arena, { instance, data }: Mount<unknown>): void {
  if (arena.memory) return
  new Uint8Array(arena.buffer).set(instance.bytes.subarray(data, data + arena.size))
}

function instantiate<Exports>(
  memory: WebAssembly.Memory,
  { module, imports }: Program,
): Instance<Exports> {
  let known = instances.get(memory)
  if (!known) {
    known = new Map()
    instances.set(memory, known)
  }
  let instance = known.get(imports)
  if (!instance) {
    instance = {
      exports: new WebAssembly.Instance(module, { ...imports, env: { memory } }).exports,
      bytes: new Uint8Array(memory.buffer),
      integers: new Int32Array(memory.buffer),
      floats: new Float32Array(memory.buffer),
      doubles: new Float64Array(memory.buffer),
    }
    known.set(imports, instance)
  }
  return instance as Instance<Exports>
}
