/** Published test errors on MNIST for Euclidean distance, by k. The rule for ties was not stated. */
export const PUBLISHED_ERRORS: ReadonlyMap<number, number> = new Map([
  [1, 309],
  [3, 294],
  [5, 313],
  [7, 310],
  [9, 343],
  [11, 334],
])
