// Each takes its arguments' sums in the same loop, since a second pass would cost as much again.
import { checkPair, type Vector } from '@nigh/vector'
import { isWhole, refuse } from './distribution.js'

export function kl(p: Vector, q: Vector): number {
  checkPair(p, q)
  let sum = 0
  let ofP = 0
  let ofQ = 0
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    if (typeof x !== 'number' || typeof y !== 'number' || x < 0 || y < 0) return refuse(p, q)
    if (x > 0) sum += x * logOfRatio(x, y)
    ofP += x
    ofQ += y
  }
  if (!isWhole(ofP) || !isWhole(ofQ)) return refuse(p, q)
  // Rounding, or sums a little off 1, can leave it just below 0.
  return Math.max(sum, 0)
}

function logOfRatio(x: number, y: number): number {
  const ratio = x / y
  return Number.isFinite(ratio) ? Math.log(ratio) : Math.log(x) - Math.log(y)
}

export function jensenShannon(p: Vector, q: Vector): number {
  checkPair(p, q)
  let sum = 0
  let ofP = 0
  let ofQ = 0
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    if (typeof x !== 'number' || typeof y !== 'number' || x < 0 || y < 0) return refuse(p, q)
    if (x !== y) sum += mixingTerm(x, y)
    ofP += x
    ofQ += y
  }
  if (!isWhole(ofP) || !isWhole(ofQ)) return refuse(p, q)
  return Math.sqrt(sum / 2)
}

/** x ln(x / m) + y ln(y / m), where m is their mean. */
function mixingTerm(x: number, y: number): number {
  const both = x + y
  const skew = (x - y) / both
  const square = skew * skew
  // Where the two logarithms would cancel, their series is exact to the last digit.
  if (square < 1e-3) {
    const series = 1 + square * (1 / 6 + square * (1 / 15 + square * (1 / 28 + square / 45)))
    return (both * square * series) / 2
  }
  return (x > 0 ? x * Math.log((2 * x) / both) : 0) + (y > 0 ? y * Math.log((2 * y) / both) : 0)
}

export function hellinger(p: Vector, q: Vector): number {
  checkPair(p, q)
  let overlap = 0
  let ofP = 0
  let ofQ = 0
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    if (typeof x !== 'number' || typeof y !== 'number' || x < 0 || y < 0) return refuse(p, q)
    overlap += Math.sqrt(x * y)
    ofP += x
    ofQ += y
  }
  if (!isWhole(ofP) || !isWhole(ofQ)) return refuse(p, q)
  // This form takes half the roots, but for a close pair it would cancel to noise.
  const square = (ofP + ofQ) / 2 - overlap
  if (square > 1e-3) return Math.sqrt(square)
  let sum = 0
  for (let i = 0; i < p.length; i++) sum += (Math.sqrt(p[i]) - Math.sqrt(q[i])) ** 2
  return Math.sqrt(sum / 2)
}

export function totalVariation(p: Vector, q: Vector): number {
  checkPair(p, q)
  let sum = 0
  let ofP = 0
  let ofQ = 0
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    if (typeof x !== 'number' || typeof y !== 'number' || x < 0 || y < 0) return refuse(p, q)
    sum += Math.abs(x - y)
    ofP += x
    ofQ += y
  }
  if (!isWhole(ofP) || !isWhole(ofQ)) return refuse(p, q)
  return sum / 2
}

/** `widths` are the gaps from each bin to the next, or else 1. */
export function wasserstein(p: Vector, q: Vector, widths?: Float64Array): number {
  checkPair(p, q)
  let sum = 0
  let ofP = 0
  let ofQ = 0
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    if (typeof x !== 'number' || typeof y !== 'number' || x < 0 || y < 0) return refuse(p, q)
    // What one has more of than the other before this bin must be carried here.
    if (i > 0) sum += Math.abs(ofP - ofQ) * (widths ? widths[i - 1] : 1)
    ofP += x
    ofQ += y
  }
  if (!isWhole(ofP) || !isWhole(ofQ)) return refuse(p, q)
  return sum
}
