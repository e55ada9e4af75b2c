// The settings to compare, and the one search that serves them all.
import { type Reach, readReach } from '../reach.js'
import { readWeights, type Weigh, type Weights } from '../weights.js'

export type OneOrMore<Value> = Value | readonly Value[]

/** Every combination of these is a candidate. The defaults are an estimator's. */
export interface CandidateOptions {
  readonly k?: OneOrMore<number | 'all'>
  readonly radius?: OneOrMore<number>
  readonly weights?: OneOrMore<Weights | Weigh>
}

/** Options for `classifier` or `regressor`. */
export interface Settings {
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
        return { settings: { k, ...(radius !== undefined && { radius }), weights }, reach }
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

function listed<Value>(given: OneOrMore<Value> | undefined, name: string): (Value | undefined)[] {
  if (!Array.isArray(given)) return [given as Value | undefined]
  if (given.length === 0) throw new RangeError(`${name} lists nothing to try`)
  return given
}
