// Distances that see only directions. A zero vector is at right angles to all but itself.
import type { Reduction } from '../reduction.js'
import { checkPair, checkValues, type Vector } from '../vector.js'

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
  const cosine = cosineOf(a, b)
  if (Math.abs(cosine) < 1) return 1 - cosine
  return Number.isNaN(cosine) ? rescued(a, b, defineCosine, 1) : 1 - Math.sign(cosine)
}

function defineAngle(a: Vector, b: Vector): number {
  const cosine = cosineOf(a, b)
  if (Math.abs(cosine) < 0.999) return Math.acos(cosine)
  if (Number.isNaN(cosine)) return rescued(a, b, defineAngle, Math.PI / 2)
  // Near 0 and π an arc cosine loses half its digits. The two chords lose none.
  const scaleA = 1 / lengthOf(a)
  const scaleB = 1 / lengthOf(b)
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

/** NaN if the squared lengths, or their product, would lose digits. */
function cosineOf(a: Vector, b: Vector): number {
  checkPair(a, b)
  let product = 0
  let ofA = 0
  let ofB = 0
  for (let i = 0; i < a.length; i++) {
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    const x = a[i]
    const y = b[i]
    product += x * y
    ofA += x * x
    ofB += y * y
  }
  const both = ofA * ofB
  return ofA > 1e-145 && ofB > 1e-145 && both < Infinity ? product / Math.sqrt(both) : Number.NaN
}

function lengthOf(vector: Vector): number {
  let sum = 0
  for (let i = 0; i < vector.length; i++) sum += vector[i] * vector[i]
  return Math.sqrt(sum)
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
