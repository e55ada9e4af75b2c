import type { Kernel } from './kernel.js'

/**
 * Measures from a query to a point. Once the distance is known to exceed `limit`, any value above
 * `limit` will do, so a costly measure may stop early.
 */
export type Measure<T> = (query: T, point: T, limit?: number) => number

/** A measure that carries its name, the laws it obeys and its ways of going faster. */
export interface Distance<T> extends Measure<T> {
  readonly name: string
  /** Whether d(a, b) = d(b, a). */
  readonly symmetric: boolean
  /** Whether d(a, c) ≤ d(a, b) + d(b, c). */
  readonly triangle: boolean
  /** With the name, these tell one distance from another. */
  readonly parameters: Parameters
  /** A cheaper measure that never exceeds the distance. */
  readonly lowerBound?: (query: T, point: T) => number
  /**
   * A faster way to compare queries with many points. Its type is erased, so that a distance on some
   * type is also one on that type's subtypes.
   */
  readonly kernel?: Kernel<unknown>
}

/** A distance that is symmetric and obeys the triangle inequality. */
export interface Metric<T> extends Distance<T> {
  readonly symmetric: true
  readonly triangle: true
}

type Parameters = Readonly<Record<string, string | number | boolean | readonly number[]>>

export interface DistanceOptions<T>
  extends Partial<Pick<Distance<T>, 'parameters' | 'lowerBound'>> {
  readonly kernel?: Kernel<T>
}

type Definition<T> = (query: T, point: T, limit: number) => number

/** Declares a metric. The laws are the author's promise; they are not checked here. */
export function metric<T>(
  name: string,
  definition: Definition<T>,
  options: DistanceOptions<T> = {},
): Metric<T> {
  return declare(name, definition, options, { symmetric: true, triangle: true } as const)
}

/** Declares a distance that promises no law, or only symmetry. */
export function distance<T>(
  name: string,
  definition: Definition<T>,
  options: DistanceOptions<T> & { readonly symmetric?: boolean } = {},
): Distance<T> {
  const laws = { symmetric: options.symmetric ?? false, triangle: false }
  return declare(name, definition, options, laws)
}

function declare<T, Laws extends Pick<Distance<T>, 'symmetric' | 'triangle'>>(
  name: string,
  definition: Definition<T>,
  { parameters = {}, lowerBound, kernel }: DistanceOptions<T>,
  laws: Laws,
): Distance<T> & Laws {
  if (typeof name !== 'string' || name === '' || typeof definition !== 'function') {
    throw new TypeError("A distance needs a name and a function, as in metric('gap', (a, b) => …)")
  }
  // A wrapper, so that the author's function is not changed and can serve two distances.
  const measure: Measure<T> = (query, point, limit = Infinity) => definition(query, point, limit)
  Object.defineProperty(measure, 'name', { value: name })
  return Object.freeze(Object.assign(measure, laws, { parameters, lowerBound, kernel }))
}
