import { type Arena, aligned, type Mount, mount } from '@nigh/runtime'
import { type Exports, paddedLength, programOf } from './program.js'
import type { ElementSize } from './rows.js'

export interface Shape {
  readonly count: number
  readonly dimensions: number
  readonly elementSize: ElementSize
}

export interface Screen {
  readonly levels: number
  readonly width: number
  readonly projected: boolean
  readonly regionLeaves: number
  /** Roughly the processor cycles that a query takes. */
  readonly cost: number
}

/**
 * Packed vectors, as plain data that a worker can be sent. The arena holds the rows, a vector of
 * zeros, the origin twice, the sketches and the screen, in that order.
 */
export interface Store extends Shape {
  readonly arena: Arena
  readonly module: WebAssembly.Module
  /** Multiplies a distance into the range of int16. It is set together with the origin. */
  readonly unit?: number
  readonly sketched: boolean
  readonly screen?: Screen
}

/** A store that this thread's program has been pointed at. */
export interface OpenStore extends Mount<Exports> {
  readonly origin: number
  /** The bytes of the arena that are in use. */
  readonly used: number
}

/** Beyond this, sums of products of integers could overflow. */
const MOST_QUANTISED_DIMENSIONS = 16384

export function canSketch({ count, dimensions }: Shape): boolean {
  return count >= 32 && dimensions >= 16 && dimensions <= MOST_QUANTISED_DIMENSIONS
}

export function canScreen({ count, dimensions }: Shape): boolean {
  return count >= 1024 && dimensions <= MOST_QUANTISED_DIMENSIONS
}

export function rowsSize({ count, dimensions, elementSize }: Shape): number {
  return count * dimensions * elementSize
}

/** With the index's own four, an index takes at most twice its rows plus 32 bytes a point. */
export function arenaSize(shape: Shape): number {
  const rows = aligned(rowsSize(shape) + 64)
  if (!canSketch(shape) && !canScreen(shape)) return rows
  return rows + 3 * vectorSize(shape) + aligned(rowsSize(shape) + 24 * shape.count + 128)
}

/** Room for a few hundred queries, or for one very long one. */
export function workspaceSize(shape: Shape): number {
  return Math.min(Math.max(rowsSize(shape) / 16, 1 << 20), 3 << 20) + 6 * vectorSize(shape)
}

export function openStore(store: Store, thread: number): OpenStore {
  const { arena, screen } = store
  const { instance, data, workspace, serial } = mount<Exports>(
    arena,
    programOf(store.module),
    thread,
  )
  const { exports } = instance
  const zeros = data + aligned(rowsSize(store) + 64)
  const origin = zeros + vectorSize(store)
  const sketches = origin + 2 * vectorSize(store)
  exports.useRows(data, store.count, store.dimensions, store.elementSize)
  exports.useWorkspace(workspace, arena.workspaceSize)
  exports.useFrame(zeros, origin, store.unit ?? 0)
  let end = exports.useSketches(sketches, store.sketched)
  if (!canSketch(store)) end = sketches
  if (screen) {
    const { levels, width, projected, regionLeaves } = screen
    end = exports.useScreen(end, levels, width, projected, regionLeaves)
  } else exports.useNoScreen()
  return { instance, data, workspace, serial, origin, used: (end >>> 0) - data }
}

function vectorSize({ dimensions }: Shape): number {
  return paddedLength(dimensions) * 8
}
