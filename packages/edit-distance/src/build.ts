// Turns sequences into a store.
import { canMount, commit, createArena } from '@nigh/runtime'
import { CLASSES } from './program.js'
import type { Sequence } from './sequence.js'
import { layoutOf, openStore, type Sizes, type Store, viewsOf } from './store.js'
import { numbering, Symbols } from './symbols.js'

/** Code points below this are numbered through an array, which is far quicker than a map. */
const COMMON_CODES = 0x800

/** The sizes may be overestimates. Undefined if there is no Wasm memory to be had. */
export function buildStore(
  sequences: readonly Sequence[],
  { total, longest }: Sizes,
  module: WebAssembly.Module,
): Store | undefined {
  const { starts, symbols, alphabet } = encode(sequences, total)
  const shape = { count: sequences.length, total: symbols.length, longest, alphabet }
  const layout = layoutOf(shape)
  const arena = createArena(layout.size, layout.workspaceSize)
  if (!canMount(arena)) return undefined
  const store = { ...shape, arena, module }
  const views = viewsOf(store, layout)
  views[0].set(starts)
  views[1].set(symbols)
  new Uint8Array(arena.buffer).set(classify(symbols, alphabet.size), layout.classes)
  const open = openStore(store, layout, 0)
  open.instance.exports.writeSignatures()
  commit(arena, open)
  return store
}

interface Encoded {
  readonly starts: Int32Array
  readonly symbols: Int32Array
  readonly alphabet: Map<unknown, number>
}

function encode(sequences: readonly Sequence[], most: number): Encoded {
  const alphabet = new Map<unknown, number>()
  const numberOf = numbering(alphabet)
  const common = new Int32Array(COMMON_CODES).fill(-1)
  const numberOfCode = (code: unknown): number => {
    const known = (code as number) < COMMON_CODES ? common[code as number] : numberOf(code)
    if (known >= 0) return known
    common[code as number] = numberOf(code)
    return common[code as number]
  }
  const starts = new Int32Array(sequences.length + 1)
  const symbols = new Int32Array(most)
  const one = new Symbols()
  let total = 0
  for (let slot = 0; slot < sequences.length; slot++) {
    const sequence = sequences[slot]
    const { values, length } = one.read(
      sequence,
      typeof sequence === 'string' ? numberOfCode : numberOf,
    )
    for (let i = 0; i < length; i++) symbols[total++] = values[i]
    starts[slot + 1] = total
  }
  return { starts, symbols: symbols.subarray(0, total), alphabet }
}

const MOST_SAMPLED = 8192

/** Deals the symbols out to the classes, commonest first and back and forth, to even them out. */
function classify(symbols: Int32Array, alphabetSize: number): Uint8Array {
  const counts = new Int32Array(alphabetSize)
  const step = Math.ceil(symbols.length / MOST_SAMPLED) | 1
  for (let i = 0; i < symbols.length; i += step) counts[symbols[i]]++
  const classes = new Uint8Array(alphabetSize)
  const ranking = counts.map((_, symbol) => symbol).sort((a, b) => counts[b] - counts[a])
  ranking.forEach((symbol, rank) => {
    const turn = rank % (2 * CLASSES)
    classes[symbol] = Math.min(turn, 2 * CLASSES - 1 - turn)
  })
  return classes
}
