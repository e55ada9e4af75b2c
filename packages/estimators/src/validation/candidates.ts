// The settings to compare, and the one search that serves them all.
import type { FlatRow } from '@nigh/metric-space'
import { type Reach, type ReachOptions, readReach } from '../reach.js'
import { readWeights, type Weigh, type Weights } from '../weights.js'

type OneOrMore<Value> = Value | readonly Value[]

/** Every combination of these is a candidate. The defaults are an estimator's. */
export interface CandidateOptions {
  readonly k?: OneOrMore<number | 'all'>
  readonly radius?: OneOrMore<number>
  readonly weights?: OneOrMore<Weights | Weigh>
}

/** Options for `classifier` or `regressor`. */
export interface Settings extends ReachOptions {
  readonly k: number | 'all'
  readonly weights: Weights
}

export interface Candidate {
  readonly settings: Settings
  readonly reach: Reach
}

export function candidatesOf(options: CandidateOptions): Candidate[] {
  const schemes = listed(options.weights, 'weights').map((weights) => readWeights(weights))
  return listed(options.k, 'k').flatMap((given) =>
    listed(options.radius, 'radius').flatMap((radius) =>
      schemes.map((weights): Candidate => {
        const reach = readReach({ k: given, radius }, weights.ranked !== false)
        const k = reach.k === Infinity ? 'all' : reach.k
        return { settings: radius === undefined ? { k, weights } : { k, radius, weights }, reach }
      }),
    ),
  )
}

export function widestReach(candidates: readonly Candidate[]): Reach {
  return candidates
    .map(({ reach }) => reach)
    .reduce((a, b) => ({
      k: Math.max(a.k, b.k),
      radius: Math.max(a.radius, b.radius),
      sorted: a.sorted || b.sorted || a.k !== b.k || a.radius !== b.radius,
    }))
}

/** How many of a row's neighbours, from the first on, are within reach. */
export function countWithin(
  { distances, from, to }: FlatRow<unknown>,
  { k, radius }: Reach,
): number {
  let count = Math.min(k, to - from)
  while (count > 0 && distances[from + count - 1] > radius) count--
  return count
}

function listed<Value>(given: OneOrMore<Value> | undefined, name: string): (Value | undefined)[] {
  if (!Array.isArray(given)) return [given as Value | undefined]
  if (given.length === 0) throw new RangeError(`${name} lists nothing to try`)
  return given
}
