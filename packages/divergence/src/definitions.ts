// Each takes its arguments' sums in the same loop, since a second pass would cost as much again.
import { checkPair, type Vector } from '@nigh/vector'
import { checkBoth } from './distribution.js'

export function kl(p: Vector, q: Vector): number {
  checkPair(p, q)
  let [sum, ofP, ofQ, isSigned] = [0, 0, 0, false]
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    if (x > 0) sum += x * logOfRatio(x, y)
    ofP += x
    ofQ += y
    if (x < 0 || y < 0) isSigned = true
  }
  checkBoth(p, q, ofP, ofQ, isSigned)
  // Rounding, or sums a little off 1, can leave it just below 0.
  return Math.max(sum, 0)
}

function logOfRatio(x: number, y: number): number {
  const ratio = x / y
  return Number.isFinite(ratio) ? Math.log(ratio) : Math.log(x) - Math.log(y)
}

export function jensenShannon(p: Vector, q: Vector): number {
  checkPair(p, q)
  let [sum, ofP, ofQ, isSigned] = [0, 0, 0, false]
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    if (x !== y) sum += mixingTerm(x, y)
    ofP += x
    ofQ += y
    if (x < 0 || y < 0) isSigned = true
  }
  checkBoth(p, q, ofP, ofQ, isSigned)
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
  let [sum, ofP, ofQ] = [0, 0, 0]
  for (let i = 0; i < p.length; i++) {
    const gap = Math.sqrt(p[i]) - Math.sqrt(q[i])
    sum += gap * gap
    ofP += p[i]
    ofQ += q[i]
  }
  checkBoth(p, q, ofP, ofQ, Number.isNaN(sum))
  return Math.sqrt(sum / 2)
}

export function totalVariation(p: Vector, q: Vector): number {
  checkPair(p, q)
  let [sum, ofP, ofQ, isSigned] = [0, 0, 0, false]
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    sum += Math.abs(x - y)
    ofP += x
    ofQ += y
    if (x < 0 || y < 0) isSigned = true
  }
  checkBoth(p, q, ofP, ofQ, isSigned)
  return sum / 2
}

/** `widths` are the gaps from each bin to the next, or else 1. */
export function wasserstein(p: Vector, q: Vector, widths?: Float64Array): number {
  checkPair(p, q)
  let [sum, ofP, ofQ, isSigned] = [0, 0, 0, false]
  for (let i = 0; i < p.length; i++) {
    const x = p[i]
    const y = q[i]
    // What one has more of than the other before this bin must be carried here.
    if (i > 0) sum += Math.abs(ofP - ofQ) * (widths ? widths[i - 1] : 1)
    ofP += x
    ofQ += y
    if (x < 0 || y < 0) isSigned = true
  }
  checkBoth(p, q, ofP, ofQ, isSigned)
  return sum
}
