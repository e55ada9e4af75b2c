import type { Sequence } from './sequence.js'
import type { Symbols } from './symbols.js'

/**
 * A distance between sequences, as the kernel needs it. Signatures bound how many symbols of the
 * longer of two sequences are unmatched: left over once equal symbols are paired off.
 */
export interface Rule {
  /** Left out for Levenshtein distance, which the program measures itself. */
  readonly measure?: (query: Symbols, point: Symbols, limit: number) => number
  /** The most that can be unmatched at a point within the limit. */
  readonly reach: (limit: number, queryLength: number) => number
  /** The least that the distance can be, if at most `common` symbols pair off. */
  readonly least?: (common: number, queryLength: number, pointLength: number) => number
  /** What the program sifts by: Jaro-Winkler distance, or what is unmatched when pairs must keep their order. */
  readonly sieve?: 'jaro' | 'order'
  /** Whether what two sequences share at their start and end makes no difference. */
  readonly trims?: boolean
  /** What is compared in a sequence's place. */
  readonly spell?: (sequence: Sequence) => Sequence
}
