// The origin and unit in which sketches and the screen see points, and what the planner needs in
// order to choose them.
import { quantiseAny, RADIUS, scaleBytes } from './quantise'
import { dimensions, elementSize, padded, rowAt } from './rows'
import { integers } from './workspace'

/** Two float64 vectors. Among bytes the origin is whole, and is followed by a copy in int16. */
export let zeros: usize = 0
export let origin: usize = 0
/** Multiplies a distance into the range of int16. */
export let unit: f64 = 0

export function useFrame(zerosAddress: usize, originAddress: usize, unitsPerDistance: f64): void {
  zeros = zerosAddress
  origin = originAddress
  unit = unitsPerDistance
}

/** Writes a point in int16, and returns the factor used: `unit`, or less for an outlier. */
export function frame(point: usize, size: i32, out: usize): f64 {
  if (size === 1 && elementSize === 1) {
    const squaredLength = scaleBytes(point, origin + (padded << 3), <i32>unit, out)
    if (sqrt(<f64>squaredLength) * unit <= RADIUS) return unit
  }
  return quantiseAny(point, size, origin, unit, out)
}

export function roundOrigin(): void {
  for (let i = 0; i < dimensions; i++) {
    const whole = nearest(load<f64>(origin + (i << 3)))
    store<f64>(origin + (i << 3), whole)
    store<i16>(origin + (padded << 3) + (i << 1), <i16>whole)
  }
}

export function addToOrigin(slot: i32, weight: f64): void {
  const row = rowAt(slot)
  for (let i = 0; i < dimensions; i++) {
    const at = row + i * elementSize
    const value: f64 =
      elementSize === 1 ? load<u8>(at) : elementSize === 4 ? load<f32>(at) : load<f64>(at)
    store<f64>(origin + (i << 3), load<f64>(origin + (i << 3)) + weight * value)
  }
}

/** At a unit this large every row is an outlier, and the factor that pulls it in tells its length. */
export function distanceFromOrigin(slot: i32): f64 {
  return RADIUS / quantiseAny(rowAt(slot), elementSize, origin, 1e145, integers)
}

/** Returns the address of a row in int16, as the screen sees it before projecting. */
export function sampleRow(slot: i32): usize {
  frame(rowAt(slot), elementSize, integers)
  return integers
}
