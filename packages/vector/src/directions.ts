// Finds a sample's main directions by power iteration, and tries them on points held out from it.
import { createArena, mount } from '@nigh/runtime'
import { sampleSlots } from './frame.js'
import { type Exports, paddedLength, programOf } from './program.js'
import { openStore, type Store } from './store.js'

export interface Directions {
  readonly count: number
  /** One unit vector after another, each padded, the most telling first. */
  readonly vectors: Float32Array
  readonly trial: Trial
}

/** Held-out points. The first `probes` of them play the part of queries. */
export interface Trial {
  readonly size: number
  readonly probes: number
  /** Each point's coordinates along the directions. */
  readonly coordinates: Float32Array
  /** Each probe's products with every point. */
  readonly products: Float32Array
  readonly squaredLengths: Float32Array
}

const MOST_DIRECTIONS = 128
const MOST_SAMPLES = 1024
const MOST_SAMPLE_VALUES = 1 << 21
const TRIAL_SIZE = 256
const TRIAL_PROBES = 64
const POWER_STEPS = 2

export function findDirections(store: Store): Directions {
  const length = paddedLength(store.dimensions)
  const size = 8 * Math.floor(Math.min(MOST_SAMPLES, store.count / 8, MOST_SAMPLE_VALUES / length) / 8)
  const count = 16 * Math.min(MOST_DIRECTIONS / 16, Math.ceil(length / 16), Math.floor(size / 32))
  const values = quantisedSample(store, size + TRIAL_SIZE)

  // Every matrix below lives in this thread's scratch memory, and is gone when we return.
  const total = values.length + (2 * count + TRIAL_SIZE) * length + MOST_SAMPLES * MOST_DIRECTIONS
  const { instance, workspace } = mount<Exports>(createArena(0, 4 * total), programOf(store.module), 0)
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
      exports.multiplyFourRows(result + 4 * row * width, a + 4 * row * length, length, 1, b, length, width)
    }
  }

  function orthonormalise(): void {
    for (let row = 0; row < count; row++) exports.orthonormalise(vectors, row, length)
    exports.transpose(columns, vectors, count, length)
  }

  floats.set(values, sample / 4)
  floats.set(values.subarray(0, count * length), vectors / 4)
  orthonormalise()
  for (let step = 0; step < POWER_STEPS; step++) {
    multiply(sample, size, columns, count)
    for (let row = 0; row < count; row += 4) {
      exports.multiplyFourRows(vectors + 4 * row * length, result + 4 * row, 1, count, sample, size, length)
    }
    orthonormalise()
  }

  multiply(heldOut, TRIAL_SIZE, columns, count)
  const coordinates = read(result, TRIAL_SIZE * count)
  exports.transpose(heldOutColumns, heldOut, TRIAL_SIZE, length)
  multiply(heldOut, TRIAL_PROBES, heldOutColumns, TRIAL_SIZE)
  const products = read(result, TRIAL_PROBES * TRIAL_SIZE)
  const squaredLengths = new Float32Array(TRIAL_SIZE).map((_, i) =>
    exports.dot(heldOut + 4 * i * length, heldOut + 4 * i * length, length),
  )
  const trial = { size: TRIAL_SIZE, probes: TRIAL_PROBES, coordinates, products, squaredLengths }
  return { count, vectors: read(vectors, count * length), trial }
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
