import type { DistanceName } from './distances.js'

export type Published = ReadonlyMap<number, number>

/** Published test errors on MNIST for Euclidean distance, by k. The rule for ties was not stated. */
export const PUBLISHED_ERRORS: Published = new Map([
  [1, 309],
  [3, 294],
  [5, 313],
  [7, 310],
  [9, 343],
  [11, 334],
])

/** The figure that each distance is known by, with its authors' own k and settings. */
export const HEADLINE_ERRORS: Readonly<Partial<Record<DistanceName, number>>> = {
  euclidean: 309,
  l3: 283,
  tangent: 110,
  'shape-context': 63,
  distortion: 54,
}
