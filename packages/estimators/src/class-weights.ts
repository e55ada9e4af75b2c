import { show } from '@nigh/metric-space'
import type { Class } from './ballot.js'

/**
 * Multiplies each vote by its label's weight, which is 1 if a Map lacks it. `balanced` divides by
 * the number of examples in the class.
 */
export type ClassWeights<Label> =
  ReadonlyMap<Label, number> | ((label: Label) => number) | 'balanced'

/** The weight of a class, given a way to count its examples, which only `balanced` uses. */
export type ClassWeigher<Label> = (
  sizeOf: (of: Class<Label>) => number,
) => (of: Class<Label>) => number

export function readClassWeights<Label>(
  given: ClassWeights<Label> | undefined,
): ClassWeigher<Label> | undefined {
  if (given === undefined) return undefined
  if (given === 'balanced') return (sizeOf) => (of) => 1 / Math.max(sizeOf(of), 1)
  if (typeof given === 'function') return () => (of) => checked(given(of.label), of.label)
  if (!(given instanceof Map)) {
    throw new TypeError(
      `classWeights must be a Map, a function of the label or 'balanced', not ${show(given)}`,
    )
  }
  const weights = new Map([...given].map(([label, weight]) => [label, checked(weight, label)]))
  return () => (of) => weights.get(of.label) ?? 1
}

function checked(weight: number, label: unknown): number {
  if (Number.isFinite(weight) && weight >= 0) return weight
  throw new RangeError(
    `The weight of the class ${show(label)} is ${show(weight)}, not a finite number of at least 0`,
  )
}
