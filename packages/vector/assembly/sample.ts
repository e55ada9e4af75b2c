// What the planner asks about single rows.
import { centreRow, factorToRadius, length, quantise } from './quantise'
import { dimensions } from './rows'
import { doubles, integers } from './workspace'

/** Adds `weight` × a row to the float64 vector `sum`. */
export function addRow(slot: i32, weight: f64, sum: usize, zeros: usize): void {
  centreRow(slot, zeros)
  const scale = f64x2.splat(weight)
  for (let at = 0; at < dimensions << 3; at += 16) {
    v128.store(sum + at, f64x2.add(v128.load(sum + at), f64x2.mul(scale, v128.load(doubles + at))))
  }
}

export function distanceFrom(origin: usize, slot: i32): f64 {
  centreRow(slot, origin)
  return length
}

/** Returns the address of a row in int16, as the screen sees it before projecting. */
export function quantiseRow(slot: i32, origin: usize, unit: f64): usize {
  centreRow(slot, origin)
  quantise(min(unit, factorToRadius()), integers)
  return integers
}
