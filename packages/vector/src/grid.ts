// Fits the grid that `assembly/grid.ts` rounds points to, and puts limits in its terms.
import { isWorkable, sampleSlots } from './frame.js'
import { COUNT, POWERS } from './geometry.js'
import { paddedLength } from './program.js'
import type { OpenStore, Store } from './store.js'

const SAMPLE_SIZE = 128
const TANGENTS = 16
const STEEPEST = 32767

/** Covers the rounding of float32 in a fold. */
const FOLD_ROOM = 1 + 1e-4

/** Writes the grid's corner, and returns its steps to a unit of distance, if the data has a scale. */
export function fitGrid(store: Store, open: OpenStore): number | undefined {
  const { geometry, elementSize, dimensions, reduction } = store
  const { instance, origin } = open
  if (geometry.kind === POWERS) {
    const { table } = tangentsOf(reduction.bound as number)
    instance.bytes.set(table, origin + 8 * paddedLength(dimensions))
  }
  if (geometry.kind === COUNT || (elementSize === 1 && !geometry.embedded)) return 1

  const columns = sampleColumns(store, open)
  const last = columns[0].length - 1
  const widest = (trim: number): number =>
    columns.reduce((most, column) => Math.max(most, column[last - trim] - column[trim]), 0)
  // The extremes of the sample may be outliers, unless they are all that differs.
  const trim = widest(1) > 0 ? 1 : 0
  const span = Math.min(widest(0), 1.5 * widest(trim))
  if (!isWorkable(span)) return undefined
  const unit = 254 / span
  columns.forEach((column, i) => {
    // With the median on a step, the zeros of sparse data are not rounded at all.
    const median = column[last >> 1]
    const middle = column[trim] / 2 + column[last - trim] / 2
    instance.doubles[origin / 8 + i] = median - Math.round(127.5 + (median - middle) * unit) / unit
  })
  return unit
}

/** Turns a limit on the bounded measure into one on the program's fold. */
export function foldLimit({ geometry, reduction, unit = 1 }: Store): (limit: number) => number {
  if (geometry.kind !== POWERS) return (limit) => limit * unit * FOLD_ROOM
  const p = reduction.bound as number
  const { touch } = tangentsOf(p)
  return (limit) => ((limit * unit) / touch) ** p * ((STEEPEST * touch) / p) * FOLD_ROOM
}

function sampleColumns(store: Store, { instance }: OpenStore): Float64Array[] {
  const { exports, doubles } = instance
  const size = Math.min(store.count, SAMPLE_SIZE)
  const values = new Float64Array(size * store.dimensions)
  sampleSlots(store.count, size).forEach((slot, row) => {
    const start = exports.seenRow(slot) >>> 3
    for (let i = 0; i < store.dimensions; i++) values[i * size + row] = doubles[start + i]
  })
  return Array.from({ length: store.dimensions }, (_, i) =>
    values.subarray(i * size, (i + 1) * size).sort(),
  )
}

/**
 * Tangents to tᵖ, one for every 16 steps: their roots, then the low and the high bytes of their
 * slopes. The steepest touches at `touch`. A root is a whole step, and one more covers rounding.
 */
function tangentsOf(p: number): { table: Uint8Array; touch: number } {
  const share = 1 - 1 / p
  const rootOf = (i: number): number => Math.max(1, Math.round((16 * i + 7) * share))
  const touchOf = (i: number): number => (rootOf(i) - 0.01) / share
  const touch = touchOf(TANGENTS - 1)
  const table = new Uint8Array(3 * TANGENTS)
  for (let i = 0; i < TANGENTS; i++) {
    const slope = Math.floor(STEEPEST * (touchOf(i) / touch) ** (p - 1))
    table[i] = rootOf(i) + 1
    table[i + TANGENTS] = slope
    table[i + 2 * TANGENTS] = slope >> 8
  }
  return { table, touch }
}
