// Levenshtein distance between one pair.
import fastLevenshtein from 'fast-levenshtein'
import { commonPrefix, commonSuffix } from './affixes.js'
import { checkPair, MOST_LENGTH, type Sequence, STRINGS } from './sequence.js'
import { left, numberPair, readPair, right, type Symbols } from './symbols.js'
import { FixedTable, leastCost, UNIT_COSTS } from './table.js'

/** In a string that has one of these, the library would count a code point twice. */
const HIGH_SURROGATE = /[\ud800-\udbff]/

/** A regular expression is quicker over more units than this, and slower to start. */
const MOST_TO_LOOP_OVER = 32

/** The library has no cut-off, so a table does better if the limit is under this share of a length. */
const NARROW = 1 / 48

const UTF16_UNITS = 0x10000

export function betweenStrings(a: string, b: string, limit = Infinity): number {
  if (typeof a !== 'string' || typeof b !== 'string' || a.length + b.length > MOST_LENGTH) {
    checkPair(STRINGS, a, b)
  }
  const prefix = commonPrefix(a, b)
  const suffix = commonSuffix(a, b, prefix)
  // For short strings with little in common, cutting them would cost more than it saves.
  if (prefix + suffix < 3 && a.length + b.length <= MOST_TO_LOOP_OVER) {
    if ((bitsOfEveryOtherUnit(a, 0, a.length) | bitsOfEveryOtherUnit(b, 0, b.length)) < 0xd800)
      return fastLevenshtein.get(a, b)
  }
  const endOfA = a.length - suffix
  const endOfB = b.length - suffix
  const shorter = Math.min(endOfA, endOfB) - prefix
  const longer = Math.max(endOfA, endOfB) - prefix
  // Trimming stops at a lone surrogate even where both strings have it.
  if (longer <= 1) return Number(a !== b)
  if (mayBeAstral(a, prefix, endOfA) || mayBeAstral(b, prefix, endOfB)) {
    return betweenSequences(a.slice(prefix, endOfA), b.slice(prefix, endOfB), limit)
  }
  if (shorter === 0 || longer - shorter > limit) return longer - shorter
  if (shorter === 1) {
    const isKept =
      endOfA < endOfB
        ? has(b, prefix, endOfB, a.charCodeAt(prefix))
        : has(a, prefix, endOfA, b.charCodeAt(prefix))
    return longer - Number(isKept)
  }
  if (limit + 1 >= NARROW * longer) {
    return fastLevenshtein.get(a.slice(prefix, endOfA), b.slice(prefix, endOfB))
  }
  readPair(a, b, true)
  return byTable(limit)
}

function has(text: string, start: number, end: number, unit: number): boolean {
  for (let i = start; i < end; i++) if (text.charCodeAt(i) === unit) return true
  return false
}

function mayBeAstral(text: string, start: number, end: number): boolean {
  const isWorthALook =
    end - start > MOST_TO_LOOP_OVER || bitsOfEveryOtherUnit(text, start, end) >= 0xd800
  return isWorthALook && HIGH_SURROGATE.test(text)
}

/** At least 0xd800 if the range has a surrogate pair, since one of the two is looked at. */
function bitsOfEveryOtherUnit(text: string, start: number, end: number): number {
  let bits = 0
  for (let i = start + 1; i < end; i += 2) bits |= text.charCodeAt(i)
  return bits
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
