import {
  type Distance,
  type DistanceOptions,
  distance,
  type Laws,
  type Portable,
} from '@nigh/metric-space'
import { hashingOf } from './approximate/hashing.js'
import { vectorKernel } from './kernel.js'
import type { Reduction } from './reduction.js'
import type { Vector } from './vector.js'

export const SYMMETRIC: Laws<true> = { symmetric: true }

/** Declares a distance between vectors, with the kernel that its reduction gives it. */
export function vectorDistance<
  S extends boolean = boolean,
  Tr extends boolean = boolean,
  I extends boolean = boolean,
>(
  name: string,
  reduction: Portable<Reduction>,
  options: Laws<S, Tr, I> &
    Pick<
      DistanceOptions<Vector>,
      'parameters' | 'flippedKernel' | 'lp' | 'withFactors' | 'hashing'
    > = {},
): Distance<Vector, NoInfer<S>, NoInfer<Tr>, NoInfer<I>> {
  const kernel = vectorKernel(reduction)
  const hashing = options.hashing ?? hashingOf(reduction)
  return distance<Vector, S, Tr, I>(name, reduction.value.definition, {
    ...options,
    kernel,
    hashing,
  })
}
