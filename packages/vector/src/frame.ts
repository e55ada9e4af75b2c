// Finds where the data is and how far it spreads, from a sample, without being thrown by outliers.
import { paddedLength, RADIUS } from './program.js'
import { openStore, type Store } from './store.js'

const SAMPLE_SIZE = 256

/** Outside this range, squares overflow or underflow. */
const LEAST_MAGNITUDE = 1e-135
const MOST_MAGNITUDE = 1e135

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2

/** Slots spread so evenly that every prefix is a fair sample, even of sorted or periodic data. */
export function sampleSlots(count: number, size: number): number[] {
  return Array.from({ length: size }, (_, i) => Math.floor(((i * GOLDEN_RATIO) % 1) * count))
}

/** Sets the store's origin to the mean of a sample, leaving out its farthest tenth. */
export function placeOrigin(store: Store): void {
  const { instance, origin, zeros } = openStore(store, 0)
  const { exports, doubles } = instance
  const values = doubles.subarray(origin / 8, origin / 8 + paddedLength(store.dimensions))

  function moveToMeanOf(slots: number[]): void {
    values.fill(0)
    for (const slot of slots) exports.addRow(slot, 1 / slots.length, origin, zeros)
  }

  const sample = sampleSlots(store.count, Math.min(store.count, SAMPLE_SIZE))
  moveToMeanOf(sample)
  const distances = sample.map((slot) => exports.distanceFrom(origin, slot))
  const edge = quantile(distances, 0.9)
  moveToMeanOf(sample.filter((_, i) => distances[i] <= edge))
  if (!values.every((value) => Math.abs(value) < MOST_MAGNITUDE)) values.fill(0)
}

/** The scale at which nearly all points fit in int16, or undefined if the data has none. */
export function findUnit(store: Store): number | undefined {
  const { instance, origin } = openStore(store, 0)
  const distances = sampleSlots(store.count, SAMPLE_SIZE).map((slot) =>
    instance.exports.distanceFrom(origin, slot),
  )
  const typical = quantile(distances, 0.5)
  const radius = Math.min(1.25 * quantile(distances, 0.99), 16 * typical || Infinity)
  return radius > LEAST_MAGNITUDE && radius < MOST_MAGNITUDE ? RADIUS / radius : undefined
}

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)]
}
