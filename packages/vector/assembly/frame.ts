// The origin and unit in which sketches and the screen see points, and what the planner needs in
// order to choose them.
import { normalised } from './geometry'
import { normalise } from './normalise'
import { quantiseAny, RADIUS, scaleBytes } from './quantise'
import { dimensions, elementOf, elementSize, padded, rowAt } from './rows'
import { doubles, integers } from './workspace'

/** Two float64 vectors. Among bytes the origin is whole, and is followed by a copy in int16. */
export let zeros: usize = 0
export let origin: usize = 0
/** Multiplies a distance into the range of int16. */
export let unit: f64 = 0

/** At a unit this large every point is an outlier, and so is quantised to the full radius. */
export const FULL_LENGTH: f64 = 1e145

export function useFrame(zerosAddress: usize, originAddress: usize, unitsPerDistance: f64): void {
  zeros = zerosAddress
  origin = originAddress
  unit = unitsPerDistance
}

/** Writes a point in int16, and returns the factor used: `unit`, or less for an outlier. */
export function frame(point: usize, size: i32, out: usize): f64 {
  if (size === 1 && elementSize === 1 && !normalised) {
    const squaredLength = scaleBytes(point, origin + (padded << 3), <i32>unit, out)
    if (sqrt(<f64>squaredLength) * unit <= RADIUS) return unit
  }
  return quantiseSeen(point, size, origin, unit, out)
}

/** Quantises a point as the geometry sees it. */
export function quantiseSeen(point: usize, size: i32, from: usize, factor: f64, out: usize): f64 {
  if (normalised) return quantiseAny(normalise(point, size), 8, from, factor, out)
  return quantiseAny(point, size, from, factor, out)
}

export function roundOrigin(): void {
  for (let i = 0; i < dimensions; i++) {
    const whole = nearest(load<f64>(origin + (i << 3)))
    store<f64>(origin + (i << 3), whole)
    store<i16>(origin + (padded << 3) + (i << 1), <i16>whole)
  }
}

/** Returns the address of a row in float64, as the geometry sees it. */
export function seenRow(slot: i32): usize {
  const row = rowAt(slot)
  if (normalised) return normalise(row, elementSize)
  for (let i = 0; i < dimensions; i++)
    store<f64>(doubles + (i << 3), elementOf(row, elementSize, i))
  return doubles
}

export function addToOrigin(slot: i32, weight: f64): void {
  const row = seenRow(slot)
  for (let at: usize = 0; at < (<usize>dimensions) << 3; at += 8) {
    store<f64>(origin + at, load<f64>(origin + at) + weight * load<f64>(row + at))
  }
}

/** The factor that pulls a row in tells its length. */
export function distanceFromOrigin(slot: i32): f64 {
  return RADIUS / quantiseSeen(rowAt(slot), elementSize, origin, FULL_LENGTH, integers)
}

/** Returns the address of a row in int16, as the screen sees it before projecting. */
export function sampleRow(slot: i32): usize {
  frame(rowAt(slot), elementSize, integers)
  return integers
}
