// Each distance's reduction to the vector kernel. Workers import these, and the build inlines the
// file for them as `generated/thread.ts`.
import { checkVector, type Embedding, type Reduction, type Vector } from '@nigh/vector'
import * as define from './definitions.js'
import { checkDistribution as check } from './distribution.js'
import { LOG_ERROR, writeLogarithms } from './logarithms.js'

/** Covers the rounding of a sum of shares, or of their roots, for each share in it. */
const ROUNDING = 1e-14

const roots: Embedding = {
  point(shares, out) {
    for (let i = 0; i < out.length; i++) out[i] = Math.sqrt(shares[i])
  },
}

/** KL from a query is a constant of the query, less its product with the point's logarithms. */
export function kl(): Reduction {
  return {
    definition: define.kl,
    bound: 'product',
    embedding: { point: writeLogarithms, query: (shares, out) => out.set(shares) },
    reach(query) {
      const constant = selfProduct(query)
      return (limit) => limit - constant + LOG_ERROR
    },
    check,
  }
}

/** The other way round, the constant is the point's, and rides along as one more coordinate. */
export function flippedKl(): Reduction {
  return {
    definition: (query, point) => define.kl(point, query),
    bound: 'product',
    embedding: {
      extra: 1,
      point(shares, out) {
        out.set(shares)
        out[shares.length] = -selfProduct(shares)
      },
      query(shares, out) {
        writeLogarithms(shares, out)
        out[shares.length] = 1
      },
    },
    reach: () => (limit) => limit + LOG_ERROR,
    check,
  }
}

export function hellinger(): Reduction {
  const reach = scaledReach(Math.SQRT2)
  return { definition: define.hellinger, bound: 2, embedding: roots, reach, check }
}

/** Term by term, its square is at least ln 2 times Hellinger's. */
export function jensenShannon(): Reduction {
  const reach = scaledReach(Math.sqrt(2 / Math.LN2))
  return { definition: define.jensenShannon, bound: 2, embedding: roots, reach, check }
}

export function totalVariation(): Reduction {
  return { definition: define.totalVariation, bound: 1, reach: scaledReach(2), check }
}

/** It is the Manhattan distance between running totals. */
export function wasserstein(widths: Float64Array | undefined): Reduction {
  const span = widths?.reduce((sum, width) => sum + width, 0)

  function checkBins(shares: Vector, name: () => string): void {
    if (widths && shares?.length !== widths.length + 1)
      checkVector(shares, name(), widths.length + 1)
  }

  return {
    definition(p, q) {
      checkBins(p, () => 'The first distribution')
      return define.wasserstein(p, q, widths)
    },
    bound: 1,
    embedding: {
      point(shares, out) {
        out[0] = 0
        for (let i = 1, total = 0; i < out.length; i++) {
          total += shares[i - 1]
          out[i] = total * (widths ? widths[i - 1] : 1)
        }
      },
    },
    reach: (query) => (limit) => limit + (span ?? query.length) * ROUNDING,
    check(shares, name) {
      checkBins(shares, name)
      check(shares, name)
    },
  }
}

function scaledReach(factor: number): Reduction['reach'] {
  return (query) => (limit) => limit * factor + query.length * ROUNDING
}

/** Σ p ln p, which is minus the entropy. */
function selfProduct(shares: Vector): number {
  let sum = 0
  for (let i = 0; i < shares.length; i++) if (shares[i] > 0) sum += shares[i] * Math.log(shares[i])
  return sum
}
