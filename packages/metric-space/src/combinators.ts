// Distances made of other distances. Each keeps the laws that survive, and its parts' kernels.
import { blendedKernel } from './blended-kernel.js'
import { join, type Rule } from './blended-scanner.js'
import { isDistance } from './checks.js'
import {
  type Codec,
  type Distance,
  distance,
  kernelOf,
  METRIC,
  type Measure,
  type Parameters,
} from './distance.js'
import type { Kernel } from './kernel.js'
import { plainKernel } from './plain-kernel.js'
import { flipPlain, ROUNDING_ROOM } from './plain-scanner.js'
import { unscaled } from './relay.js'
import { show } from './show.js'
import { keyedKernel, scaledKernel } from './wrapped-kernels.js'

type PointOf<Part> = [Part] extends [Measure<infer T>] ? T : never

/** A distance on points that suit every one of `Part`, with the laws that they all have. */
export type Joined<Part extends Distance<never>> = Distance<
  PointOf<Part>,
  Part['symmetric'],
  Part['triangle'],
  Part['integer']
>

type Weighted<Part extends Distance<never>> = Distance<
  PointOf<Part>,
  Part['symmetric'],
  Part['triangle']
>

/** The distance between a field of two records, or between keys that a function derives. */
export function on<
  Field extends string | number,
  Key,
  S extends boolean,
  Tr extends boolean,
  I extends boolean,
>(
  field: Field,
  inner: Distance<Key, S, Tr, I>,
): Distance<{ readonly [Name in Field]: Key }, S, Tr, I>
export function on<T, Key, S extends boolean, Tr extends boolean, I extends boolean>(
  keyOf: (point: T) => NoInfer<Key>,
  inner: Distance<Key, S, Tr, I>,
): Distance<T, S, Tr, I>
export function on<T, Key>(
  key: string | number | ((point: T) => Key),
  inner: Distance<Key>,
): Distance<T> {
  if (!['string', 'number', 'function'].includes(typeof key) || isDistance(key)) {
    throw new TypeError("on() takes a field or a function first, as in on('name', levenshtein)")
  }
  checkParts('on', [inner])
  const field = typeof key === 'function' ? undefined : String(key)
  const keyOf = typeof key === 'function' ? key : (point: T) => (point as Record<string, Key>)[key]
  const { lowerBound } = inner
  return distance(
    `on(${field ?? 'key'}, ${inner.name})`,
    (a, b, limit) => inner(keyOf(a), keyOf(b), limit),
    {
      ...inherit([inner], ([kernel]) => keyedKernel(kernel, keyOf, field)),
      lp: inner.lp,
      hashing: inner.hashing,
      codec: undefined,
      lowerBound: lowerBound && ((a, b) => lowerBound(keyOf(a), keyOf(b))),
    },
  )
}

/** `factor` times a distance. */
export function scale<T, S extends boolean, Tr extends boolean>(
  inner: Distance<T, S, Tr>,
  factor: number,
): Distance<T, S, Tr> {
  checkParts('scale', [inner])
  if (!(Number.isFinite(factor) && factor > 0)) {
    throw new RangeError(`A factor must be a finite number above 0, not ${show(factor)}`)
  }
  const { lowerBound } = inner
  return distance(
    `scale(${inner.name}, ${factor})`,
    (a, b, limit) => factor * inner(a, b, unscaled(limit, factor)),
    {
      ...inherit([inner], ([kernel]) => scaledKernel(kernel, factor)),
      integer: inner.integer && Number.isInteger(factor),
      hashing: inner.hashing,
      lowerBound: lowerBound && ((a, b) => factor * lowerBound(a, b)),
    },
  ) as Distance<T, S, Tr>
}

export function sum<Parts extends Distance<never>[]>(...parts: Parts): Joined<Parts[number]> {
  return blend('sum', parts) as Joined<Parts[number]>
}

export function max<Parts extends Distance<never>[]>(...parts: Parts): Joined<Parts[number]> {
  return blend('max', parts) as Joined<Parts[number]>
}

/** The sum of each weight times its distance. A term of weight 0 is left out. */
export function weightedSum<Terms extends (readonly [weight: number, Distance<never>])[]>(
  ...terms: Terms
): Weighted<Terms[number][1]> {
  if (!terms.every((term) => Array.isArray(term) && typeof term[0] === 'number')) {
    throw new TypeError('weightedSum() takes pairs, as in weightedSum([2, one], [0.5, other])')
  }
  const bad = terms.find(([weight]) => !(Number.isFinite(weight) && weight >= 0))
  if (bad) throw new RangeError(`A weight must be a finite number of at least 0, not ${bad[0]}`)
  const kept = terms.filter(([weight]) => weight !== 0)
  const parts = kept.map(([weight, part]) => (weight === 1 ? part : scale(part, weight)))
  return blend('sum', parts) as Weighted<Terms[number][1]>
}

/** The distance from the point to the query. */
export function flip<T, S extends boolean, Tr extends boolean, I extends boolean>(
  inner: Distance<T, S, Tr, I>,
): Distance<T, S, Tr, I> {
  checkParts('flip', [inner])
  if (inner.symmetric) return inner
  const flipped = flipPlain(inner)
  return distance(`flip(${inner.name})`, flipped, {
    symmetric: inner.symmetric,
    triangle: inner.triangle,
    integer: inner.integer,
    codec: inner.codec as Codec<T>,
    parameters: inner.parameters,
    lowerBound: flipped.lowerBound,
    kernel: flippedKernelOf(inner),
    flippedKernel: () => kernelOf(inner),
  })
}

/** The mean of a distance's two directions. */
export function symmetrise<T, Tr extends boolean>(
  inner: Distance<T, boolean, Tr>,
): Distance<T, true, Tr> {
  checkParts('symmetrise', [inner])
  if (inner.symmetric) return inner as Distance<T, true, Tr>
  const mean = scale(blend('sum', [inner, flip(inner)]), 0.5)
  return distance(`symmetrise(${inner.name})`, mean, {
    symmetric: true,
    triangle: inner.triangle,
    parameters: inner.parameters,
    lowerBound: mean.lowerBound,
    codec: inner.codec as Codec<T>,
    kernel: kernelOf(mean),
  })
}

function blend<T>(rule: Rule, parts: readonly Distance<T>[]): Distance<T> {
  checkParts(rule, parts)
  if (parts.length === 1) return parts[0]
  const name = `${rule}(${parts.map((part) => part.name).join(', ')})`
  if (parts.length === 0) return distance(name, () => 0, METRIC)

  function define(a: T, b: T, limit: number): number {
    let total = 0
    for (let i = 0; i < parts.length && total <= limit; i++) {
      // A part may stop early only where the total is then sure to round to more than the limit.
      const left = rule === 'sum' && limit < Infinity ? limit * ROUNDING_ROOM - total : limit
      total = join(rule, total, parts[i](a, b, left))
    }
    return total
  }

  const bounds = parts.flatMap(({ lowerBound }) => lowerBound ?? [])
  const lowerBound = (a: T, b: T): number =>
    bounds.reduce((total, bound) => join(rule, total, bound(a, b)), 0)
  return distance(name, define, {
    ...inherit(parts, (kernels) => blendedKernel(rule, kernels)),
    lowerBound: bounds.length > 0 ? lowerBound : undefined,
  })
}

/** What a whole takes over from its parts, given the way to make its kernel from theirs. */
function inherit<T, Part>(
  parts: readonly Distance<Part>[],
  kernelFrom: (kernels: Kernel<Part, unknown>[]) => Kernel<T, unknown>,
) {
  const entries = parts.flatMap(({ parameters }, i) =>
    Object.entries(parameters).map(([key, value]) => [parts[1] ? `${i}.${key}` : key, value]),
  )
  return {
    symmetric: parts.every(({ symmetric }) => symmetric),
    triangle: parts.every(({ triangle }) => triangle),
    integer: parts.every(({ integer }) => integer),
    codec: parts.find(({ codec }) => codec)?.codec as Codec<T> | undefined,
    parameters: Object.fromEntries(entries) as Parameters,
    kernel: kernelFrom(parts.map(kernelOf)),
    flippedKernel: () => kernelFrom(parts.map(flippedKernelOf)),
  }
}

function flippedKernelOf<T>(inner: Distance<T>): Kernel<T, unknown> {
  if (inner.symmetric) return kernelOf(inner)
  const own = inner.flippedKernel?.() as Kernel<T, unknown> | undefined
  return own ?? plainKernel(inner, { flipped: true })
}

function checkParts(caller: string, parts: readonly unknown[]): void {
  for (const part of parts) {
    if (isDistance(part)) continue
    throw new TypeError(`${caller}() takes what metric() or distance() made, not ${show(part)}`)
  }
}
