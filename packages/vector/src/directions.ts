// Finds a sample's main directions by power iteration, and tries them on points held out from it.
import { Algebra, columnsOf, type Dense, rowsOf, transposed } from './dense.js'
import { sampleSlots } from './frame.js'
import { PANEL, paddedLength } from './program.js'
import { type OpenStore, type Store, withRows } from './store.js'

export interface Directions {
  /** One unit vector after another, each padded, the most telling first. */
  readonly vectors: Float32Array
  readonly trial: Trial
}

/** Held-out points, of which the first `probes` play the part of queries. */
export interface Trial {
  readonly size: number
  readonly probes: number
  readonly whole: Gram
  /** The same points along each successive `PANEL` of the directions. */
  readonly levels: readonly Gram[]
}

export interface Gram {
  /** Each probe's products with every point. */
  readonly products: Float32Array
  readonly squaredLengths: Float32Array
}

const SAMPLES_PER_DIRECTION = 12
const MOST_SAMPLE_VALUES = 1 << 22
const TRIAL_SIZE = 256
const TRIAL_PROBES = 64

/**
 * Finds up to `wanted` directions, a multiple of `PANEL`, from at most `mostPoints` points: fewer if
 * those cannot support them.
 */
export function findDirections(
  store: Store,
  wanted: number,
  mostPoints = store.count / 8,
): Directions | undefined {
  const length = paddedLength(store.dimensions)
  const most = Math.min(SAMPLES_PER_DIRECTION * wanted, mostPoints, MOST_SAMPLE_VALUES / length)
  const size = 32 * Math.floor(most / 32)
  const count = Math.min(wanted, length, size / 2)

  const floats =
    (size + 2 * TRIAL_SIZE + 6 * count) * length + (2 * size + 8 * TRIAL_SIZE) * (count + PANEL)
  const algebra = Algebra.open(store, floats)
  if (!algebra) return undefined
  const sample = algebra.create(size + TRIAL_SIZE, length)
  withRows(store, 0, (open) => writeSample(store, open, algebra.values(sample), sample.rows))

  let vectors = algebra.orthonormalise(algebra.copy(rowsOf(sample, 0, count)))
  // The first step need only come close, so a few points will do for it.
  const first = Math.max(size / 4, 2 * count)
  for (const points of [rowsOf(sample, size - first, first), rowsOf(sample, 0, size)]) {
    const coordinates = algebra.multiply(points, transposed(vectors))
    vectors = algebra.orthonormalise(algebra.multiply(transposed(coordinates), points))
  }

  const gramOf = (points: Dense): Gram => {
    const products = algebra.multiply(rowsOf(points, 0, TRIAL_PROBES), transposed(points))
    return {
      products: algebra.values(products).slice(),
      squaredLengths: algebra.squaredLengths(points),
    }
  }

  const heldOut = rowsOf(sample, size, TRIAL_SIZE)
  const coordinates = algebra.multiply(heldOut, transposed(vectors))
  const levels = Array.from({ length: count / PANEL }, (_, i) =>
    gramOf(columnsOf(coordinates, i * PANEL, PANEL)),
  )
  const trial = { size: TRIAL_SIZE, probes: TRIAL_PROBES, whole: gramOf(heldOut), levels }
  return { vectors: algebra.values(vectors).slice(), trial }
}

function writeSample(store: Store, { instance }: OpenStore, out: Float32Array, size: number): void {
  const length = paddedLength(store.dimensions)
  const shorts = new Int16Array(instance.bytes.buffer)
  sampleSlots(store.count, size).forEach((slot, i) => {
    const start = instance.exports.sampleRow(slot) >>> 1
    out.set(shorts.subarray(start, start + length), i * length)
  })
}
