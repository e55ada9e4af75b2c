import { type Arena, aligned, type Mount, mount } from '@nigh/runtime'
import { embeddingOf, type Geometry, isGrid } from './geometry.js'
import { type Exports, embedder, paddedLength, programOf } from './program.js'
import type { Reduction } from './reduction.js'
import { type ElementSize, type Elements, viewOf } from './rows.js'

export interface Shape {
  readonly count: number
  /** The elements in a stored row, and in its embedding. */
  readonly rowLength: number
  readonly dimensions: number
  readonly elementSize: ElementSize
  readonly geometry: Geometry
}

export interface Screen {
  readonly levels: number
  readonly width: number
  readonly projected: boolean
  /** 0 if the screen is flat: not sorted, and with no gaps. */
  readonly regionLeaves: number
  /** Roughly the processor cycles that a query takes. */
  readonly cost: number
}

/**
 * Packed vectors. All but the reduction is plain data that a worker can be sent. The arena holds
 * the rows, a vector of zeros, the origin twice, the sketches and the screen, in that order.
 */
export interface Store extends Shape {
  readonly reduction: Reduction
  readonly arena: Arena
  readonly module: WebAssembly.Module
  /** Multiplies a distance into the range of int16, or of a grid. It is set together with the origin. */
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

/** A flat screen is twice the size of the sketches, so it pays only where queries share it. */
export const FEWEST_QUERIES_FOR_FLAT = 3

/** Beyond this, sums of products of integers could overflow. */
export const MOST_QUANTISED_DIMENSIONS = 16384

export function canSketch({ count, dimensions, geometry }: Shape): boolean {
  const fewest = isGrid(geometry) ? 1 : 16
  return count >= 32 && dimensions >= fewest && dimensions <= MOST_QUANTISED_DIMENSIONS
}

export function canScreen({ count, dimensions, geometry }: Shape): boolean {
  return count >= 1024 && dimensions <= MOST_QUANTISED_DIMENSIONS && !isGrid(geometry)
}

export function rowsSize({ count, rowLength, elementSize }: Shape): number {
  return count * rowLength * elementSize
}

/** A view costs more to make than a short distance does, but takes about 100 bytes to keep. */
const MOST_VIEWS_KEPT = 32

/** A function from a slot to a view of its row. */
export function rowReader(shape: Shape, { buffer }: Arena): (slot: number) => Elements {
  const { count, rowLength, elementSize } = shape
  const elements = viewOf(buffer, elementSize, count * rowLength)
  const view = (slot: number): Elements =>
    elements.subarray(slot * rowLength, (slot + 1) * rowLength)
  if (count > MOST_VIEWS_KEPT) return view
  const views = new Array<Elements | undefined>(count)
  return (slot) => (views[slot] ??= view(slot))
}

/** With the index's own four, an index takes at most twice its rows plus 32 bytes a point. */
export function arenaSize(shape: Shape): number {
  const rows = aligned(rowsSize(shape) + 64)
  if (!canSketch(shape) && !canScreen(shape)) return rows
  return rows + 3 * vectorSize(shape) + aligned(rowsSize(shape) + 24 * shape.count + 128)
}

/** Room for a few hundred queries, or for one very long one. */
export function workspaceSize(shape: Shape): number {
  return Math.min(Math.max(rowsSize(shape) / 16, 1 << 20), 3 << 20) + 7 * vectorSize(shape)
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
  const { kind, exact, normalised, embedded } = store.geometry
  exports.useGeometry(kind, exact, normalised, embedded)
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

/** Opens a store for work in which the program reads rows, and so may ask for their embeddings. */
export function withRows<Result>(
  store: Store,
  thread: number,
  work: (open: OpenStore) => Result,
): Result {
  const open = openStore(store, thread)
  const embedding = embeddingOf(store.reduction)
  if (!embedding) return work(open)
  const { doubles } = open.instance
  const row = rowReader(store, store.arena)
  let view: Float64Array | undefined
  embedder.embed = (slot, out) => {
    if (view?.byteOffset !== out) view = doubles.subarray(out / 8, out / 8 + store.dimensions)
    embedding.point(row(slot), view)
  }
  try {
    return work(open)
  } finally {
    embedder.embed = undefined
  }
}

export function vectorSize({ dimensions }: Pick<Shape, 'dimensions'>): number {
  return paddedLength(dimensions) * 8
}
