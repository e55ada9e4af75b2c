import type { HashFamily } from './approximation.js'
import { checkOptions } from './checks.js'
import type { Kernel } from './kernel.js'
import { moduleRecipe } from './module.js'
import { plainKernel } from './plain-kernel.js'

/**
 * Measures from a query to a point. Once the distance is known to exceed `limit`, any value above
 * `limit` will do, so a costly measure may stop early.
 */
export type Measure<T> = (query: T, point: T, limit?: number) => number

/** A measure that carries its name, the laws it obeys and its ways of going faster. */
export interface Distance<
  T,
  Symmetric extends boolean = boolean,
  Triangle extends boolean = boolean,
  Integer extends boolean = boolean,
> extends Measure<T> {
  readonly name: string
  /** Whether d(a, b) = d(b, a). */
  readonly symmetric: Symmetric
  /** Whether d(a, c) ≤ d(a, b) + d(b, c). */
  readonly triangle: Triangle
  /** Whether every value is a whole number. */
  readonly integer: Integer
  /** With the name, these tell one distance from another. */
  readonly parameters: Parameters
  /** A cheaper measure that never exceeds the distance. */
  readonly lowerBound?: (query: T, point: T) => number
  /**
   * A faster way to compare queries with many points. Its types are erased, so that a distance on
   * some type is also one on that type's subtypes.
   */
  readonly kernel?: Kernel<unknown>
  /** Makes the kernel of this distance with its arguments swapped. */
  readonly flippedKernel?: () => Kernel<unknown>
  /** Set if it is an lp distance between the coordinates that its kernel's sets show. */
  readonly lp?: Lp
  readonly withFactors?: (factors?: ArrayLike<number>) => Distance<never>
  /** What `lsh` needs. */
  readonly hashing?: HashFamily<unknown>
  readonly codec?: Codec<unknown>
}

/** A distance that is symmetric and obeys the triangle inequality. */
export type Metric<T, Integer extends boolean = boolean> = Distance<T, true, true, Integer>

/** A metric that a k-d tree can search. */
export type LpMetric<T> = Metric<T> & { readonly lp: Lp }

/** An lp metric on vectors, whose features can be scaled. */
export interface ScalableMetric<T> extends LpMetric<T> {
  /** The metric of the same p with these factors in place of its own, or with none. */
  readonly withFactors: (factors?: ArrayLike<number>) => ScalableMetric<T>
}

/** (Σ |factorᵢ × (aᵢ − bᵢ)|ᵖ)^(1/p), where each factor is 1 by default. */
export interface Lp {
  readonly p: number
  readonly factors?: readonly number[]
}

/** How a saved index holds points that are not plain data. */
export interface Codec<T> {
  /** Returns plain data: numbers, strings, booleans, null, arrays, typed arrays and plain objects. */
  encode(point: T): unknown
  decode(data: unknown): T
}

export type Parameters = Readonly<Record<string, string | number | boolean | readonly number[]>>

export interface DistanceOptions<T>
  extends Partial<Pick<Distance<T>, 'parameters' | 'lowerBound' | 'lp' | 'withFactors'>> {
  readonly codec?: Codec<T>
  /** Without a kernel, it hashes the points themselves. */
  readonly hashing?: HashFamily<T> | HashFamily<unknown>
  readonly kernel?: Kernel<T, unknown>
  readonly flippedKernel?: () => Kernel<T, unknown>
  /**
   * Lets batches use every core: the URL of a module that exports this distance, or a function of
   * the same name that makes it from its `parameters`. Usually `import.meta.url`.
   */
  readonly module?: string | URL
}

export interface Laws<
  Symmetric extends boolean = boolean,
  Triangle extends boolean = boolean,
  Integer extends boolean = boolean,
> {
  readonly symmetric?: Symmetric
  readonly triangle?: Triangle
  readonly integer?: Integer
}

/** The laws of a metric, for `distance` and its kin. */
export const METRIC = { symmetric: true, triangle: true } as const

/** The same in whole numbers. Spreading `METRIC` at a module's top level would defeat tree shaking. */
export const WHOLE_METRIC = { symmetric: true, triangle: true, integer: true } as const

const OPTIONS = [
  'integer',
  'parameters',
  'lowerBound',
  'module',
  'codec',
  'kernel',
  'flippedKernel',
  'lp',
  'withFactors',
  'hashing',
]

type Definition<T> = (query: T, point: T, limit: number) => number

/** Declares a metric. The laws are the author's promise; `@nigh/laws` checks them. */
export function metric<T, Integer extends boolean = boolean>(
  name: string,
  definition: Definition<T>,
  options: DistanceOptions<T> & { readonly integer?: Integer } = {},
): Metric<T, NoInfer<Integer>> {
  checkOptions(options, OPTIONS, 'metric')
  return distance(name, definition, { ...options, ...METRIC })
}

/** Declares a distance that promises only the laws that it names. */
export function distance<
  T,
  Symmetric extends boolean = boolean,
  Triangle extends boolean = boolean,
  Integer extends boolean = boolean,
>(
  name: string,
  definition: Definition<T>,
  options: DistanceOptions<T> & Laws<Symmetric, Triangle, Integer> = {},
): Distance<T, NoInfer<Symmetric>, NoInfer<Triangle>, NoInfer<Integer>> {
  if (typeof name !== 'string' || name === '' || typeof definition !== 'function') {
    throw new TypeError("A distance needs a name and a function, as in metric('gap', (a, b) => …)")
  }
  checkOptions(options, ['symmetric', 'triangle', ...OPTIONS], 'distance')
  const { parameters = {}, lowerBound, lp, withFactors, codec, module: url } = options
  let { kernel, flippedKernel } = options
  // A new function, so that the author's is not changed and can serve two distances. Binding costs
  // less a call, and will do where there is no limit to fill in.
  const measure: Measure<T> =
    definition.length === 2
      ? (definition.bind(undefined) as Measure<T>)
      : (query, point, limit = Infinity) => definition(query, point, limit)
  Object.defineProperty(measure, 'name', { value: name })
  const plain = Object.assign(measure, { parameters, lowerBound })
  if (url !== undefined) {
    const recipe = moduleRecipe(url, name, parameters)
    kernel ??= plainKernel(plain, { recipe })
    flippedKernel ??= () => plainKernel(plain, { recipe, flipped: true })
  }
  const symmetric = (options.symmetric ?? false) as Symmetric
  const triangle = (options.triangle ?? false) as Triangle
  const integer = (options.integer ?? false) as Integer
  const hashing = options.hashing as HashFamily<unknown> | undefined
  const abilities = { kernel, flippedKernel, lp, withFactors, codec, hashing }
  return Object.freeze(Object.assign(plain, { symmetric, triangle, integer }, abilities))
}

/** The distance's own kernel, or else the one that calls its definition. */
export function kernelOf<T>(distance: Distance<T>): Kernel<T, unknown> {
  return (distance.kernel as Kernel<T, unknown> | undefined) ?? plainKernel(distance)
}
