import {
  byRank,
  gaussian,
  inverseDistance,
  softened,
  uniform,
  type Weights,
} from '@nigh/estimators'
import {
  all,
  type Checked,
  decimal,
  type Format,
  oneOf,
  parse,
  seed,
  wholeNumber,
} from '@nigh/kit/flags'
import type { Distance } from '@nigh/metric-space'
import {
  angular,
  chebyshev,
  cosine,
  euclidean,
  hamming,
  jaccard,
  manhattan,
  minkowski,
  squaredEuclidean,
  type Vector,
} from '@nigh/vector'
import { map } from 'fp-ts/lib/Either.js'
import { type Color, parseColor } from './color.js'
import { type Flags, METRIC_NAMES, WEIGHT_NAMES } from './flags.js'
import { type Size, USUAL_SIDE } from './scene.js'

export interface Settings extends Size {
  readonly k: number | 'all'
  readonly weights: Weights
  readonly metric: Distance<Vector>
  /** `end` coerces the pixels, and `running` each added example too. */
  readonly coerce?: 'end' | 'running'
  /** By default, the examples' colours. */
  readonly palette?: readonly Color[]
  readonly iterate: number
  readonly seed: number
  readonly markers: boolean
}

interface Weighting {
  /** The defaults of the options that it takes. */
  readonly alpha?: number
  readonly offset?: number
  make(alpha: number, offset: number): Weights
}

const WEIGHTINGS: Readonly<Record<(typeof WEIGHT_NAMES)[number], Weighting>> = {
  uniform: { make: () => uniform },
  rank: { alpha: 2, make: (alpha) => byRank(alpha) },
  inverse: { alpha: 8, make: (alpha) => inverseDistance(alpha) },
  softened: { alpha: 32, offset: 100, make: (alpha, offset) => softened(offset, alpha) },
  gaussian: { offset: 50, make: (_, width) => gaussian(width) },
}

const METRICS = {
  euclidean,
  manhattan,
  chebyshev,
  cosine,
  angular,
  hamming,
  jaccard,
  'squared-euclidean': squaredEuclidean,
}

const MOST_SIDE = 8192
const MOST_STEPS = 1_000_000

const size: Format<Size> = {
  expected: `a width and a height from 1 to ${MOST_SIDE}, such as 500x500`,
  read(text) {
    const sides = text.split(/\s*[x×]\s*/i).map(wholeNumber(1, MOST_SIDE).read)
    const [width, height] = sides
    return width && height && sides.length === 2 ? { width, height } : undefined
  },
}

const count: Format<number | 'all'> = {
  expected: 'a whole number of at least 1, or all',
  read: (text) => wholeNumber(1).read(text) ?? oneOf(['all']).read(text),
}

const metric: Format<Distance<Vector>> = {
  expected: `${oneOf(METRIC_NAMES).expected}, or l and a power of at least 1, as in l3`,
  read(text) {
    const name = oneOf(METRIC_NAMES).read(text)
    const p = /^l/i.test(text) ? decimal(1, Infinity).read(text.slice(1)) : undefined
    return name ? METRICS[name] : p ? minkowski(p) : undefined
  },
}

const palette: Format<Color[]> = {
  expected: 'opaque CSS colours with commas between',
  read(text) {
    const colors = (text.match(/[^\s,;(]+(\([^)]*\))?|\(/g) ?? ['']).map(parseColor)
    return colors.includes(undefined) ? undefined : (colors as Color[])
  },
}

export function parseSettings(flags: Flags): Checked<Settings> {
  const checked = all({
    size: parse('--size', size, flags.size ?? `${USUAL_SIDE}x${USUAL_SIDE}`),
    k: parse('--k', count, flags.k),
    weights: parse('--weights', oneOf(WEIGHT_NAMES), flags.weights ?? 'uniform'),
    alpha: parse('--alpha', decimal(0, 1e9), flags.alpha),
    offset: parse('--offset', decimal(0, 1e9), flags.offset),
    metric: parse('--metric', metric, flags.metric ?? 'euclidean'),
    coerce: parse('--coerce', oneOf(['end', 'running']), flags.coerce),
    palette: parse('--palette', palette, flags.palette),
    iterate: parse('--iterate', wholeNumber(0, MOST_STEPS), flags.iterate ?? '0'),
    seed: parse('--seed', seed, flags.seed ?? '1'),
  })
  return map(
    ({ size, k, weights, alpha, offset, coerce, ...rest }: Parsed<typeof checked>): Settings => {
      const usual = WEIGHTINGS[weights]
      return {
        ...size,
        ...rest,
        k: k ?? (weights === 'uniform' ? 2 : 'all'),
        weights: usual.make(alpha ?? usual.alpha ?? 0, offset ?? usual.offset ?? 0),
        coerce: coerce ?? (rest.palette && 'end'),
        markers: flags.markers ?? true,
      }
    },
  )(checked)
}

/** Those that are given, but that the others leave nothing to do. */
export function unusedFlags(flags: Flags): ('alpha' | 'offset' | 'seed')[] {
  const { alpha, offset } = weightingOf(flags)
  const uses = { alpha, offset, seed: Number(flags.iterate) }
  return (['alpha', 'offset', 'seed'] as const).filter(
    (name) => flags[name] !== undefined && !uses[name],
  )
}

/** With no steps to coerce, it is the same as `end`. */
export function isRunningInVain({ coerce, iterate }: Flags): boolean {
  return coerce?.toLowerCase() === 'running' && !Number(iterate)
}

export function weightingOf({ weights = '' }: Flags): Weighting {
  return WEIGHTINGS[oneOf(WEIGHT_NAMES).read(weights.trim()) ?? 'uniform']
}

type Parsed<Result> = Result extends { readonly right: infer Value } ? Value : never
