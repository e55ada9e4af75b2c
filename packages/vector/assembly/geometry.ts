// What the program bounds, and how it sees a point. `src/geometry.ts` has the same numbers.

export const EUCLIDEAN: i32 = 0
/** Minus the product of the query and the point. */
export const PRODUCT: i32 = 1
/** The rest are folds over the coordinates of a grid: see `grid.ts`. */
export const SUM: i32 = 2
export const MAXIMUM: i32 = 3
export const POWERS: i32 = 4
export const COUNT: i32 = 5

export let bound: i32 = EUCLIDEAN
/** Whether the distance is the Euclidean one. If not, the host measures what the bound lets by. */
export let exact: bool = true
/** Whether points and queries are scaled to length 1. */
export let normalised: bool = false
/** Whether the host makes each row, in float64, from the one that is stored. */
export let embedded: bool = false

export function useGeometry(kind: i32, isExact: bool, isNormalised: bool, isEmbedded: bool): void {
  bound = kind
  exact = isExact
  normalised = isNormalised
  embedded = isEmbedded
}
