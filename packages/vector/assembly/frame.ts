// The origin and unit in which sketches and the screen see points, and what the planner needs in
// order to choose them.
import { quantiseRow, RADIUS } from './quantise'
import { dimensions, elementSize, rowAt } from './rows'
import { integers } from './workspace'

/** Two float64 vectors. */
export let zeros: usize = 0
export let origin: usize = 0
/** Multiplies a distance into the range of int16. */
export let unit: f64 = 0

export function useFrame(zerosAddress: usize, originAddress: usize, unitsPerDistance: f64): void {
  zeros = zerosAddress
  origin = originAddress
  unit = unitsPerDistance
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
  return RADIUS / quantiseRow(slot, origin, 1e145, integers)
}

/** Returns the address of a row in int16, as the screen sees it before projecting. */
export function sampleRow(slot: i32): usize {
  quantiseRow(slot, origin, unit, integers)
  return integers
}
