// Copies of one point tie, and ties go by id. So of many copies, only the first k can be neighbours.
import type { Coordinates } from '@nigh/metric-space'

const SAMPLE_SIZE = 128

/** About how many copies a point has, from a sample. It is 0 unless the sample has some. */
export function usualCopies(coordinates: Coordinates, size: number): number {
  const count = Math.min(size, SAMPLE_SIZE)
  const rank = copyRanker(coordinates)
  let pairs = 0
  for (let i = 0; i < count; i++) pairs += rank(Math.floor((i * size) / count))
  return (2 * pairs * size) / count ** 2
}

/** The slots, which are in the order of their ids, less all but the first `k` copies of each point. */
export function firstCopies(coordinates: Coordinates, slots: Uint32Array, k: number): Uint32Array {
  const rank = copyRanker(coordinates)
  return slots.filter((slot) => rank(slot) < k)
}

/** Says of each slot in turn how many copies of it came before. A clash of hashes only lowers that. */
function copyRanker({ values, dimensions }: Coordinates): (slot: number) => number {
  const weights = Float64Array.from({ length: dimensions }, (_, i) => 2 + Math.sin(i * i + 1))
  const seen = new Map<number, { readonly start: number; count: number }>()
  return (slot) => {
    const start = slot * dimensions
    let hash = 0
    for (let i = 0; i < dimensions; i++) hash += weights[i] * values[start + i]
    const first = seen.get(hash)
    if (!first) {
      seen.set(hash, { start, count: 1 })
      return 0
    }
    for (let i = 0; i < dimensions; i++) if (values[start + i] !== values[first.start + i]) return 0
    return first.count++
  }
}
