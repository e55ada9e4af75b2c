// Reads options from text, and gathers every fault instead of stopping at the first.
import { sequenceS } from 'fp-ts/lib/Apply.js'
import * as Either from 'fp-ts/lib/Either.js'
import { getSemigroup } from 'fp-ts/lib/ReadonlyArray.js'

export type Checked<Value> = Either.Either<readonly string[], Value>

/** What a flag takes. `read` gives undefined for anything else. */
export interface Format<Value> {
  readonly expected: string
  read(text: string): Value | undefined
}

export const all = /* @__PURE__ */ sequenceS(
  Either.getApplicativeValidation(getSemigroup<string>()),
)

export function parse<Value>(flag: string, format: Format<Value>, text: string): Checked<Value>
export function parse<Value>(
  flag: string,
  format: Format<Value>,
  text?: string,
): Checked<Value | undefined>
export function parse<Value>(
  flag: string,
  format: Format<Value>,
  text?: string,
): Checked<Value | undefined> {
  if (text === undefined) return Either.right(undefined)
  const value = format.read(text.trim())
  return value === undefined
    ? Either.left([`${flag} takes ${format.expected}, not ${JSON.stringify(text)}`])
    : Either.right(value)
}

/** A rule that ties flags together. */
export function demand(holds: boolean, fault: string): Checked<true> {
  return holds ? Either.right(true) : Either.left([fault])
}

export function wholeNumber(least: number, most = Infinity): Format<number> {
  const limits = most < Infinity ? `from ${least} to ${most}` : `of at least ${least}`
  return {
    expected: `a whole number ${limits}`,
    read: (text) =>
      /^\d{1,15}$/.test(text) && +text >= least && +text <= most ? +text : undefined,
  }
}

export const seed: Format<number> = /* @__PURE__ */ wholeNumber(0, 2 ** 32 - 1)

export function decimal(least: number, most: number): Format<number> {
  return {
    expected: `a number from ${least} to ${most}`,
    read: (text) => (text !== '' && +text >= least && +text <= most ? +text : undefined),
  }
}

/** Any letter case will do. */
export function oneOf<const Name extends string>(names: readonly Name[]): Format<Name> {
  return {
    expected: `one of ${names.join(', ')}`,
    read: (text) => names.find((name) => name === text.toLowerCase()),
  }
}

/** Drops repeats. */
export function listOf<Value>(item: Format<Value>): Format<Value[]> {
  return {
    expected: `${item.expected}, or several with commas between`,
    read(text) {
      const values = text.split(',').map((part) => item.read(part.trim()))
      return values.includes(undefined) ? undefined : [...new Set(values as Value[])]
    },
  }
}

/** Insisting on the extension keeps a slip from overwriting a file of another kind. */
export function fileEndingIn(...extensions: string[]): Format<string> {
  return {
    expected: `a file name that ends in ${extensions[0]}`,
    read: (text) => (extensions.some((end) => text.toLowerCase().endsWith(end)) ? text : undefined),
  }
}
