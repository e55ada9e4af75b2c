import { show } from '@nigh/metric-space'

/** Tokens of any type, told apart as a `Map`'s keys are. */
export type Tokens<Token = unknown> = ArrayLike<Token> & object

/** A string is a sequence of code points. */
export type Sequence = string | Tokens

/** Two sequences this long take minutes to compare. */
export const MOST_LENGTH = 1_000_000

/** What a distance takes as its points. */
export interface Kind<T extends Sequence> {
  /** Throws unless the value is such a point, and calls it by `name`. */
  check(value: T, name: () => string): void
  /** A point that the caller can no longer change. */
  keep(point: T): T
}

export const STRINGS: Kind<string> = {
  check(value, name) {
    if (typeof value !== 'string') {
      const hint = Array.isArray(value) ? ' (onTokens() compares arrays)' : ''
      throw new TypeError(`${name()} is ${show(value)}, not a string${hint}`)
    }
    checkLength(value, name)
  },
  keep: (point) => point,
}

export const TOKENS: Kind<Tokens> = {
  check(value, name) {
    if (typeof value !== 'object' || !Number.isInteger(value?.length)) {
      throw new TypeError(`${name()} is ${show(value)}, not an array of tokens`)
    }
    checkLength(value, name)
  },
  keep: (point) => Object.freeze(Array.from(point)),
}

/** Whether a worker, or a saved index, would get the same tokens. */
export function isCopyable(tokens: readonly unknown[]): boolean {
  return tokens.every((token) => Object(token) !== token && typeof token !== 'symbol')
}

export function checkPair<T extends Sequence>(kind: Kind<T>, a: T, b: T): void {
  kind.check(a, first)
  kind.check(b, second)
}

const first = (): string => 'The first sequence'
const second = (): string => 'The second sequence'

function checkLength({ length }: Sequence, name: () => string): void {
  if (length <= MOST_LENGTH) return
  throw new RangeError(`${name()} has length ${length}, over the limit of ${MOST_LENGTH}`)
}
