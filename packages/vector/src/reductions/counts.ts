// Distances that count coordinates.
import { ROUNDING_ROOM } from '@nigh/metric-space'
import type { Reduction } from '../reduction.js'
import { checkPair, checkValues, type Vector } from '../vector.js'

export function hamming(): Reduction {
  return { definition: defineHamming, bound: 0 }
}

/** With h coordinates in just one of the two sets, the union has at most h more than the query. */
export function jaccard(): Reduction {
  return {
    definition: defineJaccard,
    bound: 0,
    embedding: {
      point(vector, out) {
        for (let i = 0; i < out.length; i++) out[i] = Number(vector[i] !== 0)
      },
    },
    reach(query) {
      let size = 0
      for (let i = 0; i < query.length; i++) size += Number(query[i] !== 0)
      return (limit) => (limit < 1 ? ((limit * size) / (1 - limit)) * ROUNDING_ROOM : Infinity)
    },
  }
}

function defineHamming(a: Vector, b: Vector): number {
  checkPair(a, b)
  let count = 0
  let gaps = 0
  for (let i = 0; i < a.length; i++) {
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    const gap = a[i] - b[i]
    count += Number(gap !== 0)
    gaps += gap
  }
  if (!Number.isFinite(gaps)) checkValues(a, b)
  return count
}

function defineJaccard(a: Vector, b: Vector): number {
  checkPair(a, b)
  let either = 0
  let one = 0
  let gaps = 0
  for (let i = 0; i < a.length; i++) {
    const inA = Number(a[i] !== 0)
    const inB = Number(b[i] !== 0)
    either += inA | inB
    one += inA ^ inB
    if (typeof a[i] !== 'number' || typeof b[i] !== 'number') checkValues(a, b)
    gaps += a[i] - b[i]
  }
  if (!Number.isFinite(gaps)) checkValues(a, b)
  return either > 0 ? one / either : 0
}
