// Only the ratios of weights matter. So each here is divided by that of the nearest neighbour, which
// keeps it between 0 and 1 where the formula itself would overflow or underflow.
import { checkDistance, show } from '@nigh/metric-space'

/**
 * A neighbour's weight: a number of at least 0. The nearest has rank 1. If any neighbours get
 * Infinity, they alone count.
 */
export type Weigh = (distance: number, rank: number, nearest: number) => number

export interface Weights {
  /** For tables and messages. */
  readonly name: string
  readonly weigh: Weigh
  /** False if `weigh` ignores the rank, so that the neighbours need no sorting. */
  readonly ranked?: boolean
}

const builtIn = /* @__PURE__ */ new WeakSet<Weigh>()

/** Each of these gives the nearest neighbour a weight, however far away it is. */
export function isBuiltIn({ weigh }: Weights): boolean {
  return builtIn.has(weigh)
}

export const uniform: Weights = /* @__PURE__ */ declare('uniform', () => 1)

/** 1 / rankᵖ. */
export function byRank(p = 1): Weights {
  checkDistance(p, 'p')
  const raise = power(p)
  return declare(`byRank(${p})`, (_, rank) => raise(1 / rank), true)
}

/** 1 / dᵅ. Neighbours at distance 0 share all the weight. */
export function inverseDistance(alpha = 1): Weights {
  return { ...softened(0, alpha), name: `inverseDistance(${alpha})` }
}

/** 1 / (offset + d)ᵅ. */
export function softened(offset: number, alpha = 1): Weights {
  checkLength(offset, 'offset')
  checkDistance(alpha, 'alpha')
  const raise = power(alpha)
  return declare(`softened(${offset}, ${alpha})`, (distance, _, nearest) =>
    distance === nearest ? 1 : raise((offset + nearest) / (offset + distance)),
  )
}

/** exp(−d² / (2 × width²)). */
export function gaussian(width: number): Weights {
  checkLength(width, 'width')
  return declare(`gaussian(${width})`, (distance, _, nearest) =>
    distance === nearest
      ? 1
      : Math.exp((((nearest - distance) / width) * ((distance + nearest) / width)) / 2),
  )
}

/** A bare function may read the rank, so its neighbours are sorted. */
export function readWeights(given: Weights | Weigh = uniform): Weights {
  if (([byRank, inverseDistance, softened, gaussian] as unknown[]).includes(given))
    throw new TypeError(`${given.name} makes weights when it is called, as in ${given.name}(2)`)
  if (typeof given === 'function') return { name: given.name || 'weights', weigh: given }
  if (typeof given?.weigh === 'function') return given
  throw new TypeError(
    `weights must be a value such as inverseDistance(), or a function of the distance; not ${show(given)}`,
  )
}

/** The built-in weights that have this name. */
export function weightsNamed(name: string): Weights {
  if (name === uniform.name) return uniform
  const [, own, listed] = /^(\w+)\(([^()]*)\)$/.exec(name) ?? []
  const make = new Map(Object.entries({ byRank, inverseDistance, softened, gaussian })).get(own)
  if (make) return make(...(listed.split(',').map(Number) as [number]))
  throw new RangeError(`No weights are called ${show(name)}`)
}

function declare(name: string, weigh: Weigh, ranked = false): Weights {
  builtIn.add(weigh)
  return { name, weigh, ranked }
}

function checkLength(value: number, name: string): void {
  checkDistance(value, name)
  if (value === Infinity) throw new RangeError(`${name} must be finite`)
}

const MOST_TO_MULTIPLY_OUT = 1024

/** Repeated squaring is several times faster than `**`. */
function power(exponent: number): (base: number) => number {
  if (exponent === 0.5) return Math.sqrt
  if (!Number.isInteger(exponent) || exponent > MOST_TO_MULTIPLY_OUT)
    return (base) => (base === 1 ? 1 : base ** exponent)
  return (base) => {
    let result = 1
    for (let bits = exponent, square = base; bits > 0; bits >>= 1, square *= square)
      if (bits & 1) result *= square
    return result
  }
}
