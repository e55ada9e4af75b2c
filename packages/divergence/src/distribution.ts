import { checkOptions, show } from '@nigh/metric-space'
import { checkVector, type Vector } from '@nigh/vector'

/** Lets by the rounding of float32, and of shares written out to a few digits. */
const SUM_TOLERANCE = 1e-3

const HINT = 'toDistribution() makes one from counts'

export interface DistributionOptions {
  /** Added to every count first, so that no share is 0 and KL stays finite. The default is 1. */
  readonly smoothing?: number
}

/** Turns counts into shares that sum to 1. */
export function toDistribution(counts: Vector, options: DistributionOptions = {}): Float64Array {
  checkOptions(options, ['smoothing'], 'toDistribution')
  const { smoothing = 1 } = options
  if (!(Number.isFinite(smoothing) && smoothing >= 0)) {
    throw new RangeError(`smoothing must be a finite number of at least 0, not ${show(smoothing)}`)
  }
  checkVector(counts, 'counts')
  const shares = Float64Array.from(counts)
  const column = shares.findIndex((count) => count < 0)
  if (column >= 0) throw new RangeError(`counts, column ${column} is ${shares[column]}, below 0`)
  const total = shares.reduce((sum, count) => sum + count + smoothing, 0)
  if (total === 0) throw new RangeError('counts are all 0, so they need some smoothing')
  if (total === Infinity) throw new RangeError('counts are too large to add up')
  return shares.map((count) => (count + smoothing) / total)
}

export function checkDistribution(shares: Vector, name: () => string): void {
  let sum = 0
  let isFaulty = false
  for (let i = 0; i < shares.length; i++) {
    sum += shares[i]
    if (typeof shares[i] !== 'number' || shares[i] < 0) isFaulty = true
  }
  if (!isFaulty && isWhole(sum)) return
  checkVector(shares, name())
  const column = Array.from(shares).findIndex((share) => share < 0)
  const fault = column >= 0 ? `, column ${column} is ${shares[column]}` : ` sums to ${sum}`
  throw new RangeError(
    `${name()}${fault}, but a distribution's entries are at least 0 and sum to 1; ${HINT}`,
  )
}

/** What a definition calls once it has seen that one of its arguments is no distribution. */
export function refuse(p: Vector, q: Vector): never {
  checkDistribution(p, () => 'The first distribution')
  checkDistribution(q, () => 'The second distribution')
  throw new TypeError('A distribution changed while it was being read')
}

export function isWhole(sum: number): boolean {
  return Math.abs(sum - 1) <= SUM_TOLERANCE
}
