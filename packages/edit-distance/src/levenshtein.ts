// Levenshtein distance between one pair.
import fastLevenshtein from 'fast-levenshtein'
import { checkPair, MOST_LENGTH, type Sequence, STRINGS } from './sequence.js'
import { left, numberPair, readPair, right, type Symbols } from './symbols.js'
import { FixedTable, leastCost, UNIT_COSTS } from './table.js'

/** Where either string has one of these, the library would count a code point twice. */
const SURROGATE = /[\ud800-\udbff]/

/** The library has no cut-off, so a table does better if the limit is under this share of a length. */
const NARROW = 1 / 48

const UTF16_UNITS = 0x10000

export function betweenStrings(a: string, b: string, limit = Infinity): number {
  if (typeof a !== 'string' || typeof b !== 'string' || a.length + b.length > MOST_LENGTH) {
    checkPair(STRINGS, a, b)
  }
  if (SURROGATE.test(a) || SURROGATE.test(b)) return betweenSequences(a, b, limit)
  const gap = Math.abs(a.length - b.length)
  if (gap > limit) return gap
  if (limit + 1 >= NARROW * a.length) return fastLevenshtein.get(a, b)
  readPair(a, b)
  return byTable(limit)
}

/** Spells each token as one UTF-16 unit, where there are enough of those. */
export function betweenSequences(a: Sequence, b: Sequence, limit: number): number {
  const tokens = numberPair(a, b)
  if (tokens > UTF16_UNITS || limit + 1 < NARROW * left.length) return byTable(limit)
  return fastLevenshtein.get(spell(left), spell(right))
}

function byTable(limit: number): number {
  return leastCost(new FixedTable(left, right, UNIT_COSTS), limit)
}

function spell({ values, length }: Symbols): string {
  let text = ''
  for (let i = 0; i < length; i++) text += String.fromCharCode(values[i])
  return text
}
