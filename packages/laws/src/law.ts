import type { Distance } from '@nigh/metric-space'
import * as fc from 'fast-check'
import type { Eq } from 'fp-ts/lib/Eq.js'

/** A property with a name, for any test runner: `it(law.name, law.check)`. */
export interface Law {
  readonly name: string
  /** Rejects with a shrunk counterexample, if it finds one. */
  readonly check: () => Promise<void>
  /** For running with fast-check directly. */
  readonly property: fc.Property<unknown>
}

export interface LawOptions<T> {
  /** Which points are at distance 0. By default, those with the same contents. */
  readonly eq?: Eq<T>
  /** The relative error that is put down to rounding. The default is 10⁻⁹. */
  readonly tolerance?: number
  /** The samples to try. The default is 200. */
  readonly runs?: number
  /** The default is 0, so that a run can be repeated. */
  readonly seed?: number
}

/** How a law is broken, in numbers, and the points that it speaks of. */
export interface Breach {
  readonly reason: string
  readonly points: Readonly<Record<string, unknown>>
}

export const TOLERANCE = 1e-9
export const RUNS = 200

type Sampling = Pick<LawOptions<unknown>, 'runs' | 'seed'>

/** A law that holds if `findBreach` finds none in any sample. */
export function law<Sample>(
  { name: subject }: Pick<Distance<never>, 'name'>,
  claim: string,
  samples: fc.Arbitrary<Sample>,
  findBreach: (sample: Sample) => Breach | undefined | Promise<Breach | undefined>,
  sampling: Sampling,
): Law {
  const [name, parameters] = [`${subject} ${claim}`, parametersOf(sampling)]
  const property = fc.property(samples, async (sample) => raise(await findBreach(sample)))
  const reporter: fc.Plugin<[Sample]> = () => ({ onAllRunsComplete: (run) => report(name, run) })
  const check = (): Promise<void> =>
    fc.assert(property, { ...parameters, noDefaultPlugins: true, plugins: [reporter] })
  return { name, check, property: property as fc.Property<unknown> }
}

function parametersOf({ runs = RUNS, seed = 0 }: Sampling): { numRuns: number; seed: number } {
  if (Number.isInteger(runs) && runs >= 1) return { numRuns: runs, seed }
  throw new RangeError('runs must be a whole number of at least 1')
}

function raise(breach: Breach | undefined): void {
  if (breach) throw new Counterexample(breach)
}

function report<Sample>(name: string, details: fc.RunDetails<[Sample]>): void {
  if (!details.failed) return
  const { errorInstance: cause, numRuns, seed, numShrinks } = details
  const origin = `Found in sample ${numRuns} of seed ${seed}, and shrunk ${numShrinks} times.`
  if (cause instanceof Counterexample) {
    throw new Error(`It is not so that ${name}:\n${cause.message}\n${origin}`)
  }
  const sample = fc.stringify(details.counterexample?.[0]).slice(0, 1000)
  throw new Error(`Checking that ${name} threw ${cause}\n  among ${sample}\n${origin}`, { cause })
}

class Counterexample extends Error {
  constructor({ reason, points }: Breach) {
    const lines = Object.entries(points).map(([name, point]) => `${name} = ${fc.stringify(point)}`)
    super([reason, ...lines].map((line) => `  ${line}`).join('\n'))
  }
}
