// A reduction, as the program is told of it.
import type { Embedding, Reduction } from './reduction.js'

// These mirror `assembly/geometry.ts`.
export const [EUCLIDEAN, PRODUCT, SUM, MAXIMUM, POWERS, COUNT] = [0, 1, 2, 3, 4, 5]

export interface Geometry {
  readonly kind: number
  /** Whether the program measures the distance itself. */
  readonly exact: boolean
  readonly normalised: boolean
  readonly embedded: boolean
}

/** If an lp distance is at most this many times the largest gap, that is bound enough. */
const MOST_EXCESS_OVER_MAXIMUM = 1.5

export function geometryOf(reduction: Reduction, dimensions: number): Geometry {
  const { bound, embedding, reach } = reduction
  return {
    kind: kindOf(bound, dimensions),
    exact: bound === 2 && !embedding && !reach,
    normalised: embedding === 'direction',
    embedded: embeddingOf(reduction) !== undefined,
  }
}

/** The embedding that JavaScript must apply, if any. */
export function embeddingOf({ embedding }: Reduction): Embedding | undefined {
  return embedding === 'direction' ? undefined : embedding
}

/** The coordinates that the program sees of a vector with this many. */
export function seenLength(reduction: Reduction, length: number): number {
  return length + (embeddingOf(reduction)?.extra ?? 0)
}

export function isGrid({ kind }: Geometry): boolean {
  return kind > PRODUCT
}

function kindOf(bound: Reduction['bound'], dimensions: number): number {
  if (bound === 'product') return PRODUCT
  if (bound === 0) return COUNT
  if (bound === 1) return SUM
  if (bound === 2) return EUCLIDEAN
  return dimensions ** (1 / bound) <= MOST_EXCESS_OVER_MAXIMUM ? MAXIMUM : POWERS
}
