// Finds where the data is and how far it spreads, from a sample, without being thrown by outliers.
import { RADIUS } from './program.js'
import type { OpenStore, Store } from './store.js'

const SAMPLE_SIZE = 256

/** Outside this range, squares overflow or underflow. */
const LEAST_MAGNITUDE = 1e-135
const MOST_MAGNITUDE = 1e135

/** 255 times this still fits int16. */
const MOST_UNIT_FOR_BYTES = 128

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2

/** Slots spread so evenly that every prefix is a fair sample, even of sorted or periodic data. */
export function sampleSlots(count: number, size: number): number[] {
  return Array.from({ length: size }, (_, i) => Math.floor(((i * GOLDEN_RATIO) % 1) * count))
}

/**
 * Moves the store's origin to the middle of the data, and returns the unit at which nearly all
 * points fit in int16, or undefined if the data is too small or too large to have one.
 */
export function fitFrame(store: Store, { instance, origin }: OpenStore): number | undefined {
  const { exports, doubles } = instance
  const sample = sampleSlots(store.count, Math.min(store.count, SAMPLE_SIZE))

  function distancesFromMeanOf(slots: number[]): number[] {
    doubles.fill(0, origin / 8, origin / 8 + store.dimensions)
    for (const slot of slots) exports.addToOrigin(slot, 1 / slots.length)
    const values = doubles.subarray(origin / 8, origin / 8 + store.dimensions)
    // Subtracting an origin this far out could overflow.
    if (!values.every((value) => Math.abs(value) < MOST_MAGNITUDE)) values.fill(0)
    return sample.map((slot) => exports.distanceFromOrigin(slot))
  }

  const rough = distancesFromMeanOf(sample)
  const edge = quantile(rough, 0.9)
  const distances = distancesFromMeanOf(sample.filter((_, i) => rough[i] <= edge))
  const typical = quantile(distances, 0.5)
  const widest = 1.25 * quantile(distances, 0.99)
  const radius = typical > LEAST_MAGNITUDE ? Math.min(widest, 16 * typical) : widest
  if (!isWorkable(radius)) return undefined
  const { normalised, embedded } = store.geometry
  if (store.elementSize > 1 || normalised || embedded) return RADIUS / radius
  // With a whole origin and unit, bytes are quantised in integers.
  exports.roundOrigin()
  return Math.max(1, Math.min(Math.floor(RADIUS / radius), MOST_UNIT_FOR_BYTES))
}

export function isWorkable(extent: number): boolean {
  return extent > LEAST_MAGNITUDE && extent < MOST_MAGNITUDE
}

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)]
}
