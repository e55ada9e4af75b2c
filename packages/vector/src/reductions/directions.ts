// Distances that see only directions. A zero vector is at right angles to all but itself.
import type { Reduction } from '../reduction.js'
import { checkPair, checkValues, type Vector } from '../vector.js'

/** Between these, two squared lengths and their product keep every digit. */
const [LEAST_SQUARE, MOST_SQUARE] = [1e-145, 1e145]

/** The most that rounding in one coordinate adds to a cosine. */
const ROUNDING = 1e-15

/** Cosine distance is half the squared chord between two directions. */
export function cosine(): Reduction {
  return {
    definition: defineCosine,
    bound: 2,
    embedding: 'direction',
    reach: (query) => (limit) => Math.sqrt(2 * (limit + query.length * ROUNDING)),
  }
}

export function angular(): Reduction {
  return {
    definition: defineAngle,
    bound: 2,
    embedding: 'direction',
    reach: (query) => (limit) =>
      2 * Math.sin(Math.min(limit, Math.PI) / 2) + query.length * ROUNDING,
  }
}

function defineCosine(a: Vector, b: Vector): number {
  checkPair(a, b)
  let product = 0
  let ofA = 0
  let ofB = 0
  for (let i = 0; i < a.length; i++) {
    const x = a[i]
    const y = b[i]
    product += x * y
    ofA += x * x
    ofB += y * y
  }
  if (!isSafe(ofA) || !isSafe(ofB)) return rescued(a, b, defineCosine, 1)
  return Math.min(Math.max(1 - product / Math.sqrt(ofA * ofB), 0), 2)
}

/** An arc cosine would lose half the digits of a small angle. This loses none. */
function defineAngle(a: Vector, b: Vector): number {
  checkPair(a, b)
  let ofA = 0
  let ofB = 0
  for (let i = 0; i < a.length; i++) {
    ofA += a[i] * a[i]
    ofB += b[i] * b[i]
  }
  if (!isSafe(ofA) || !isSafe(ofB)) return rescued(a, b, defineAngle, Math.PI / 2)
  const scaleA = 1 / Math.sqrt(ofA)
  const scaleB = 1 / Math.sqrt(ofB)
  let apart = 0
  let together = 0
  for (let i = 0; i < a.length; i++) {
    const x = a[i] * scaleA
    const y = b[i] * scaleB
    apart += (x - y) * (x - y)
    together += (x + y) * (x + y)
  }
  return 2 * Math.atan2(Math.sqrt(apart), Math.sqrt(together))
}

function isSafe(square: number): boolean {
  return square > LEAST_SQUARE && square < MOST_SQUARE
}

/** Measures vectors that are zero, very short, very long or not numbers at all. */
function rescued(a: Vector, b: Vector, define: typeof defineAngle, rightAngle: number): number {
  checkValues(a, b)
  const [first, second] = [a, b].map(shrunk)
  if (first && second) return define(first, second)
  return first || second ? rightAngle : 0
}

/** The same direction with a largest coordinate of 1, if it has a direction. */
function shrunk(vector: Vector): Vector | undefined {
  let most = 0
  for (let i = 0; i < vector.length; i++) most = Math.max(most, Math.abs(vector[i]))
  return most > 0 ? Float64Array.from(vector, (value) => value / most) : undefined
}
