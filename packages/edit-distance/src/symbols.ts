// Sequences as numbers, which is how every definition reads them.
import { commonPrefix, commonSuffix } from './affixes.js'
import type { Sequence } from './sequence.js'

/** A buffer that is used again and again. Only the first `length` of its values count. */
export class Symbols {
  values = new Int32Array(64)
  length = 0

  /** Forgets the values, and makes room for this many. */
  reset(length: number): Int32Array {
    if (this.values.length < length) this.values = new Int32Array(2 * length)
    this.length = length
    return this.values
  }

  /** Leaves out `start` units at the start, and `rest` at the end. */
  readCodePoints(text: string, start = 0, rest = 0): this {
    const end = text.length - rest
    const values = this.reset(end - start)
    let length = 0
    for (let i = start; i < end; i++) {
      let code = text.charCodeAt(i)
      if (code >= 0xd800) {
        code = text.codePointAt(i) as number
        if (code > 0xffff) i++
      }
      values[length++] = code
    }
    this.length = length
    return this
  }

  /** Numbers a string's code points, or any other tokens, as `numberOf` says. */
  read(sequence: Sequence, numberOf: (token: unknown) => number): this {
    const isText = typeof sequence === 'string'
    const values = isText ? this.readCodePoints(sequence).values : this.reset(sequence.length)
    for (let i = 0; i < this.length; i++) values[i] = numberOf(isText ? values[i] : sequence[i])
    return this
  }
}

/** Numbers tokens from 0, in the order in which it meets them. */
export function numbering(alphabet: Map<unknown, number>): (token: unknown) => number {
  return (token) => {
    const known = alphabet.get(token)
    if (known !== undefined) return known
    alphabet.set(token, alphabet.size)
    return alphabet.size - 1
  }
}

/** The pair that was read last. No definition calls a user's code, so one pair serves them all. */
export const left: Symbols = /* @__PURE__ */ new Symbols()
export const right: Symbols = /* @__PURE__ */ new Symbols()

/** If it `trims`, it may leave out what the two share at their start and end. */
export function readPair(a: Sequence, b: Sequence, trims = false): void {
  if (typeof a === 'string' && typeof b === 'string') {
    const prefix = trims ? commonPrefix(a, b) : 0
    const suffix = trims ? commonSuffix(a, b, prefix) : 0
    left.readCodePoints(a, prefix, suffix)
    right.readCodePoints(b, prefix, suffix)
  } else numberPair(a, b)
}

/** Reads a pair as the lowest numbers that will do, and returns how many those are. */
export function numberPair(a: Sequence, b: Sequence): number {
  const alphabet = new Map<unknown, number>()
  const numberOf = numbering(alphabet)
  left.read(a, numberOf)
  right.read(b, numberOf)
  return alphabet.size
}
