// Finds a sample's main directions by power iteration, and tries them on points held out from it.
import { createArena, mount } from '@nigh/runtime'
import { sampleSlots } from './frame.js'
import { type Exports, PANEL, paddedLength, programOf } from './program.js'
import { openStore, type Store } from './store.js'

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

const MOST_DIRECTIONS = 128
const MOST_SAMPLES = 1024
const MOST_SAMPLE_VALUES = 1 << 21
const TRIAL_SIZE = 256
const TRIAL_PROBES = 64

export function findDirections(store: Store): Directions {
  const length = paddedLength(store.dimensions)
  const size =
    8 * Math.floor(Math.min(MOST_SAMPLES, store.count / 8, MOST_SAMPLE_VALUES / length) / 8)
  const count = 16 * Math.min(MOST_DIRECTIONS / 16, Math.ceil(length / 16), Math.floor(size / 32))
  const values = quantisedSample(store, size + TRIAL_SIZE)

  // Every matrix below lives in this thread's scratch memory, and is gone when we return.
  const total = values.length + (2 * count + TRIAL_SIZE) * length + MOST_SAMPLES * MOST_DIRECTIONS
  const { instance, workspace } = mount<Exports>(
    createArena(0, 4 * total),
    programOf(store.module),
    0,
  )
  const { exports, floats } = instance
  const sample = workspace
  const heldOut = sample + 4 * size * length
  const vectors = sample + 4 * values.length
  const columns = vectors + 4 * count * length
  const heldOutColumns = columns + 4 * count * length
  const result = heldOutColumns + 4 * TRIAL_SIZE * length

  const read = (address: number, items: number): Float32Array =>
    floats.slice(address / 4, address / 4 + items)

  /** result = the first `rows` rows of `a` × `b` */
  function multiply(a: number, rows: number, b: number, width: number): void {
    for (let row = 0; row < rows; row += 4) {
      exports.multiplyFourRows(
        result + 4 * row * width,
        a + 4 * row * length,
        length,
        1,
        b,
        length,
        width,
      )
    }
  }

  function orthonormalise(): void {
    for (let row = 0; row < count; row++) exports.orthonormalise(vectors, row, length)
    exports.transpose(columns, vectors, count, length, length)
  }

  floats.set(values, sample / 4)
  floats.set(values.subarray(0, count * length), vectors / 4)
  orthonormalise()
  // The first step need only come close, so half of the sample will do for it.
  for (const rows of [size / 2, size]) {
    multiply(sample + 4 * (size - rows) * length, rows, columns, count)
    for (let row = 0; row < count; row += 4) {
      exports.multiplyFourRows(
        vectors + 4 * row * length,
        result + 4 * row,
        1,
        count,
        sample + 4 * (size - rows) * length,
        rows,
        length,
      )
    }
    orthonormalise()
  }

  /** Of the held-out points, in the `span` values from `start` on of rows that are `step` apart. */
  function gram(start: number, step: number, span: number): Gram {
    const products = result + 4 * TRIAL_SIZE * count
    exports.transpose(heldOutColumns, start, TRIAL_SIZE, span, step)
    for (let row = 0; row < TRIAL_PROBES; row += 4) {
      const [out, a] = [products + 4 * row * TRIAL_SIZE, start + 4 * row * step]
      exports.multiplyFourRows(out, a, step, 1, heldOutColumns, span, TRIAL_SIZE)
    }
    const squaredLengths = new Float32Array(TRIAL_SIZE).map((_, i) =>
      exports.dot(start + 4 * i * step, start + 4 * i * step, span),
    )
    return { products: read(products, TRIAL_PROBES * TRIAL_SIZE), squaredLengths }
  }

  multiply(heldOut, TRIAL_SIZE, columns, count)
  const whole = gram(heldOut, length, length)
  const levels = Array.from({ length: count / PANEL }, (_, i) =>
    gram(result + 4 * i * PANEL, count, PANEL),
  )
  const trial = { size: TRIAL_SIZE, probes: TRIAL_PROBES, whole, levels }
  return { vectors: read(vectors, count * length), trial }
}

function quantisedSample(store: Store, size: number): Float32Array {
  const { instance } = openStore(store, 0)
  const length = paddedLength(store.dimensions)
  const shorts = new Int16Array(instance.bytes.buffer)
  const values = new Float32Array(size * length)
  sampleSlots(store.count, size).forEach((slot, i) => {
    const start = instance.exports.sampleRow(slot) >>> 1
    values.set(shorts.subarray(start, start + length), i * length)
  })
  return values
}
