import { type Arena, aligned, type Mount, mount } from '@nigh/runtime'
import { CLASSES, type Exports, programOf, ROOM_SIZE } from './program.js'
import { MOST_LENGTH } from './sequence.js'

/** The symbols in all of a set's sequences together, and in the longest. */
export interface Sizes {
  readonly total: number
  readonly longest: number
}

export interface Shape extends Sizes {
  readonly count: number
  /** Each code point's or token's symbol. */
  readonly alphabet: ReadonlyMap<unknown, number>
}

/** Packed sequences, as data that a worker can be sent if its tokens can. */
export interface Store extends Shape {
  readonly arena: Arena
  readonly module: WebAssembly.Module
}

/** Where the parts of an arena and of a workspace are. `assembly/set.ts` says what they hold. */
export interface Layout {
  readonly wide: boolean
  readonly symbols: number
  readonly classes: number
  readonly columns: number
  readonly columnSize: number
  readonly size: number
  readonly query: number
  readonly edge: number
  readonly masks: number
  readonly workspaceSize: number
}

/** Enough for all of a long query's masks, unless the alphabet is vast. */
const MASKS_SIZE = 1 << 20

export function layoutOf({ count, total, longest, alphabet }: Shape): Layout {
  const wide = alphabet.size > 256
  const width = wide ? 4 : 1
  // The program may read a sequence's blank columns from before the first symbol.
  const symbols = aligned(4 * (count + 1)) + aligned(longest * width)
  const classes = symbols + aligned(total * width)
  const columns = classes + aligned(alphabet.size)
  // An odd number of cache lines keeps the columns out of each other's way. Loads run past the end.
  const columnSize = aligned(count + 64) | 64
  const edge = ROOM_SIZE + aligned(4 * MOST_LENGTH)
  const masks = edge + aligned(16 * longest)
  const workspaceSize = masks + Math.max(MASKS_SIZE, 16 * (alphabet.size + 1))
  const size = columns + (CLASSES + 1) * columnSize
  return {
    wide,
    symbols,
    classes,
    columns,
    columnSize,
    size,
    query: ROOM_SIZE,
    edge,
    masks,
    workspaceSize,
  }
}

export function openStore(store: Store, layout: Layout, thread: number): Mount<Exports> {
  const open = mount<Exports>(store.arena, programOf(store.module), thread)
  const { wide, symbols, classes, columns, columnSize } = layout
  const { data } = open
  const { count, alphabet } = store
  open.instance.exports.useSet(
    count,
    alphabet.size,
    wide,
    data,
    data + symbols,
    data + classes,
    data + columns,
    columnSize,
  )
  return open
}

/** Views of where each sequence starts, and of the symbols. */
export function viewsOf(store: Store, layout: Layout): [Int32Array, Uint8Array | Int32Array] {
  const buffer = store.arena.buffer as ArrayBuffer
  const Type = layout.wide ? Int32Array : Uint8Array
  return [new Int32Array(buffer, 0, store.count + 1), new Type(buffer, layout.symbols, store.total)]
}
