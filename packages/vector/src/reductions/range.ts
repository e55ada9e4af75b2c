// Keeps sums of powers from overflowing and underflowing.

/** Below this, terms that underflowed may have mattered. */
export const LEAST_SAFE_SUM = 1e-290

/** Scaling by a power of two changes no digit. */
export const RESCALE = 2 ** 600

/** Past this, an embedding may have overflowed, and so rules nothing out. */
const MOST_TRUSTED = 1e250

/** An embedding's coordinate, made finite. */
export function tame(value: number): number {
  return Math.abs(value) < 1e300 ? value : value < 0 ? -1e300 : 1e300
}

/**
 * The reach of a linear embedding. Its rounding grows with the vectors and not with the gap between
 * them, so it takes a bound on the size of the query's embedding.
 */
export function linearReach(size: number): (limit: number) => number {
  return (limit) => {
    const reach = limit * (1 + 1e-6) + size * 1e-15 + 1e-300
    return reach < MOST_TRUSTED ? reach : Infinity
  }
}
