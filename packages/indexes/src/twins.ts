// Copies of one point tie, and ties go by id. So of many copies, only the first k can be neighbours.
import type { Coordinates } from '@nigh/metric-space'

const SAMPLE_SIZE = 128
const MOST_CLASHES = 16

/** About how many copies a point has, from a sample. It is 0 unless the sample has some. */
export function usualCopies(coordinates: Coordinates, size: number): number {
  const count = Math.min(size, SAMPLE_SIZE)
  const rank = copyRanker(coordinates, count)
  let pairs = 0
  for (let i = 0; i < count; i++) pairs += rank(Math.floor((i * size) / count))
  return (2 * pairs * size) / count ** 2
}

/** The slots, which are in the order of their ids, less all but the first `k` copies of each point. */
export function firstCopies(coordinates: Coordinates, slots: Uint32Array, k: number): Uint32Array {
  const rank = copyRanker(coordinates, slots.length)
  return slots.filter((slot) => rank(slot) < k)
}

/** Says of each of up to `most` slots how many copies of it came before. Clashes only lower that. */
function copyRanker({ values, dimensions }: Coordinates, most: number): (slot: number) => number {
  const weights = Float64Array.from({ length: dimensions }, (_, i) => 2 + Math.sin(i * i + 1))
  const shift = Math.clz32(2 * most + 1)
  // By place in a hash table: the first slot of a point, and its copies so far.
  const [firsts, counts] = [0, 1].map(() => new Uint32Array(2 ** (32 - shift) + MOST_CLASHES))
  const sum = new Float64Array(1)
  const words = new Int32Array(sum.buffer)

  // A distance may tell 0 from −0.
  function areCopies(one: number, other: number): boolean {
    for (let i = 0; i < dimensions; i++)
      if (!Object.is(values[one * dimensions + i], values[other * dimensions + i])) return false
    return true
  }

  return (slot) => {
    let total = 0
    for (let i = 0; i < dimensions; i++) total += weights[i] * values[slot * dimensions + i]
    sum[0] = total
    const home = Math.imul(words[0] ^ words[1], 0x9e3779b1) >>> shift
    for (let place = home; place < home + MOST_CLASHES; place++) {
      if (counts[place] === 0) firsts[place] = slot
      else if (!areCopies(slot, firsts[place])) continue
      return counts[place]++
    }
    return 0
  }
}
