// Predicts how many points will get through each level of a screen.
import type { Gram, Trial } from './directions.js'

const TYPICAL_K = 10

/** For each level, the share of held-out pairs whose bound is within a likely final limit. */
export function survivalRates({ size, probes, whole, levels }: Trial, points: number): number[] {
  const squaredDistance = (
    { products, squaredLengths }: Gram,
    probe: number,
    point: number,
  ): number => squaredLengths[probe] + squaredLengths[point] - 2 * products[probe * size + point]

  const rest = whole.squaredLengths.slice()
  const residuals = levels.map(({ squaredLengths }) =>
    squaredLengths.map((covered, point) => {
      rest[point] -= covered
      return Math.sqrt(Math.abs(rest[point]))
    }),
  )

  const survivors = levels.map(() => 0)
  for (let probe = 0; probe < probes; probe++) {
    const squares = rest.map((_, point) => squaredDistance(whole, probe, point))
    const limit = squaredLimit(squares.sort().subarray(1), points)
    for (let point = 0; point < size; point++) {
      let covered = 0
      for (let level = 0; level < levels.length && point !== probe; level++) {
        covered += squaredDistance(levels[level], probe, point)
        const gap = residuals[level][probe] - residuals[level][point]
        if (covered + gap * gap > limit) break
        survivors[level]++
      }
    }
  }
  return survivors.map((total) => total / (probes * size))
}

/**
 * Extrapolates from a probe's sorted squared distances in the sample to that of its k-th neighbour
 * among all the points, supposing that distance grows as a power of rank.
 */
function squaredLimit(squares: Float32Array, points: number): number {
  const [near, far] = [Math.max(squares[1], 1), Math.max(squares[15], 1)]
  const rank = (TYPICAL_K * squares.length) / points
  return near * (far / near) ** (Math.log(rank / 2) / Math.log(16 / 2))
}
