// Each sample is a pool of points, in which every pair or triple is tried. That finds a rare
// counterexample far sooner than drawing three points at a time, and shrinks to the same.
import type { Distance } from '@nigh/metric-space'
import * as fc from 'fast-check'
import { haveSameContents } from './contents.js'
import { type Breach, type Law, type LawOptions, law, TOLERANCE } from './law.js'

/** Makes a law for a distance and a source of its points. */
export type LawMaker = <T>(
  distance: Distance<NoInfer<T>>,
  points: fc.Arbitrary<T>,
  options?: LawOptions<NoInfer<T>>,
) => Law

const POOL_SIZE = 14

export const nonNegativity: LawMaker = (distance, points, options = {}) =>
  pairLaw(distance, 'is never negative', points, options, (a, b) => {
    const value: unknown = distance(a, b)
    if (typeof value !== 'number' || !(value >= 0)) return `d(a, b) = ${fc.stringify(value)}`
  })

export const identity: LawMaker = (distance, points, options = {}) =>
  pairLaw(distance, 'is zero exactly for equal points', points, options, (a, b) => {
    const { eq, tolerance = TOLERANCE } = options
    const value = distance(a, b)
    const areEqual = eq ? eq.equals(a, b) : haveSameContents(a, b)
    if (!areEqual && value === 0) {
      return `d(a, b) = 0, but a and b differ${eq ? '' : ' (a pseudometric needs the option eq)'}`
    }
    // Two spellings of one point, such as a vector and its triple, may round differently.
    const most = haveSameContents(a, b) ? 0 : tolerance
    if (areEqual && !(value <= most)) return `d(a, b) = ${value}, but a and b are equal`
  })

export const symmetry: LawMaker = (distance, points, options = {}) =>
  pairLaw(distance, 'is symmetric', points, options, (a, b) => {
    const [there, back] = [distance(a, b), distance(b, a)]
    if (exceeds(there, back, options)) return `d(a, b) = ${there}, but d(b, a) = ${back}`
  })

export const triangleInequality: LawMaker = (distance, points, options = {}) => {
  function findBreach(pool: Parameters<typeof distance>[0][]): Breach | undefined {
    const d = pool.map((a) => pool.map((b) => distance(a, b)))
    for (let a = 0; a < pool.length; a++) {
      for (let b = 0; b < pool.length; b++) {
        const c = d[a].findIndex((direct, c) => exceeds(direct, d[a][b] + d[b][c], options))
        if (c < 0) continue
        const detour = `${d[a][b]} + ${d[b][c]} = ${d[a][b] + d[b][c]}`
        const reason = `d(a, c) = ${d[a][c]}, but d(a, b) + d(b, c) = ${detour}`
        return { reason, points: { a: pool[a], b: pool[b], c: pool[c] } }
      }
    }
  }
  return law(distance, 'obeys the triangle inequality', poolsOf(points), findBreach, options)
}

export const wholeNumbers: LawMaker = (distance, points, options = {}) =>
  pairLaw(distance, 'is always a whole number', points, options, (a, b) => {
    if (!Number.isInteger(distance(a, b))) return `d(a, b) = ${distance(a, b)}`
  })

export const lowerBound: LawMaker = (distance, points, options = {}) =>
  pairLaw(distance, 'is never below its lower bound', points, options, (a, b) => {
    const [bound, value] = [distance.lowerBound?.(a, b) ?? 0, distance(a, b)]
    if (exceeds(bound, value, options)) return `d(a, b) = ${value}, but the bound is ${bound}`
  })

/** Limits are taken around the distance itself, where an early stop goes wrong. */
export const cutOff: LawMaker = (distance, points, options = {}) =>
  pairLaw(distance, 'stops early only past the limit', points, options, (a, b) => {
    const value = distance(a, b)
    for (const limit of [
      0,
      value / 2,
      Math.floor(value / 2),
      value * (1 - 1e-12),
      value,
      value * 2,
    ]) {
      const cut = distance(a, b, limit)
      if (value <= limit ? cut === value : cut > limit) continue
      return `d(a, b) = ${value}, but with a limit of ${limit} it is ${cut}`
    }
  })

function pairLaw<T>(
  distance: Distance<T>,
  claim: string,
  points: fc.Arbitrary<T>,
  options: LawOptions<T>,
  findFault: (a: T, b: T) => string | undefined,
): Law {
  function findBreach(pool: T[]): Breach | undefined {
    for (const a of pool) {
      for (const b of pool) {
        const reason = findFault(a, b)
        if (reason) return { reason, points: { a, b } }
      }
    }
  }
  return law(distance, claim, poolsOf(points), findBreach, options)
}

function poolsOf<T>(points: fc.Arbitrary<T>): fc.Arbitrary<T[]> {
  return fc.array(points, { minLength: 1, maxLength: POOL_SIZE, size: 'max' })
}

function exceeds(
  value: number,
  most: number,
  { tolerance = TOLERANCE }: Pick<LawOptions<unknown>, 'tolerance'>,
): boolean {
  return !(value <= most + Math.abs(most) * tolerance + SMALLEST_NORMAL)
}

/** Below this a double has too few digits for a relative error to mean anything. */
const SMALLEST_NORMAL = 2 ** -1022
