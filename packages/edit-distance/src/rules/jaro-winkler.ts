import type { Rule } from '../rule.js'
import { Symbols } from '../symbols.js'

/** Each of the first four symbols in common closes a tenth of the gap, if the rest is alike enough. */
const MOST_PREFIX = 4
const PREFIX_WEIGHT = 0.1
const LEAST_TO_BOOST = 0.7

/** What is left of a distance after the longest prefix. */
const MOST_BOOST = 1 - MOST_PREFIX * PREFIX_WEIGHT
const ROUNDING = 1e-12

export function jaroWinkler(): Rule {
  return {
    measure,
    // With u unmatched, Jaro's distance is at least u / 3(u + the query's length).
    reach(limit, length) {
      const share = (3 * limit) / MOST_BOOST + ROUNDING
      return share < 1 ? (share * length) / (1 - share) : Infinity
    },
    sieve: 'jaro',
  }
}

const taken = /* @__PURE__ */ new Symbols()
const matched = /* @__PURE__ */ new Symbols()

function measure({ values: a, length: ofA }: Symbols, { values: b, length: ofB }: Symbols): number {
  const window = Math.max((Math.max(ofA, ofB) >> 1) - 1, 0)
  const isTaken = taken.reset(ofB)
  const matches = matched.reset(ofA)
  for (let j = 0; j < ofB; j++) isTaken[j] = 0
  let count = 0
  for (let i = 0; i < ofA; i++) {
    const symbol = a[i]
    const end = Math.min(i + window + 1, ofB)
    let j = Math.max(i - window, 0)
    while (j < end && (b[j] !== symbol || isTaken[j] === 1)) j++
    if (j >= end) continue
    isTaken[j] = 1
    matches[count++] = symbol
  }
  if (count === 0) return ofA + ofB === 0 ? 0 : 1

  let misplaced = 0
  for (let j = 0, i = 0; i < count; j++) {
    misplaced += isTaken[j] & Number(b[j] !== matches[i])
    i += isTaken[j]
  }
  const jaro = similarity(count, misplaced >> 1, ofA, ofB)
  if (jaro <= LEAST_TO_BOOST) return 1 - jaro
  let prefix = 0
  while (prefix < Math.min(MOST_PREFIX, ofA, ofB) && a[prefix] === b[prefix]) prefix++
  return (1 - jaro) * (1 - prefix * PREFIX_WEIGHT)
}

function similarity(matches: number, swaps: number, ofA: number, ofB: number): number {
  return (matches / ofA + matches / ofB + (matches - swaps) / matches) / 3
}
