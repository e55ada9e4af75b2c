import { InputError } from '@nigh/datasets'
import type { Ties } from '@nigh/estimators'
import { sequenceS } from 'fp-ts/lib/Apply.js'
import * as Either from 'fp-ts/lib/Either.js'
import { getSemigroup } from 'fp-ts/lib/ReadonlyArray.js'
import { type Choice, DISTANCE_NAMES, DISTANCES } from './distances.js'

/** The options as typed on the command line. */
export interface Flags {
  readonly k: string
  readonly distance: string
  readonly ties: string
  readonly threads?: string
  readonly data?: string
  readonly json?: boolean
}

export interface Settings {
  readonly ks: readonly number[]
  readonly choice: Choice
  readonly ties: Ties
  readonly threads: number | undefined
}

type Checked<Value> = Either.Either<readonly string[], Value>

/** Every neighbour of every test image is held at once: 160 MB for MNIST at this k. */
const MOST_K = 1000

const all = sequenceS(Either.getApplicativeValidation(getSemigroup<string>()))

/** Throws an `InputError` with a line for each bad flag. */
export function parseSettings({ k, distance, ties, threads }: Flags): Settings {
  const checked = all({
    ks: parseKs(k),
    choice: parseDistance(distance),
    ties: parseTies(ties),
    threads: parseThreads(threads),
  })
  if (Either.isLeft(checked)) throw new InputError(checked.left.join('\n'))
  return checked.right
}

function parseKs(text: string): Checked<readonly number[]> {
  const ks = text.split(',').map(countIn)
  return ks.every((k) => k <= MOST_K)
    ? Either.right([...new Set(ks)])
    : refuse('--k', `whole numbers from 1 to ${MOST_K}, such as 1,3,5`, text)
}

function parseDistance(text: string): Checked<Choice> {
  const choice = DISTANCES.find(({ name }) => name === text.toLowerCase())
  return choice ? Either.right(choice) : refuse('--distance', `one of ${DISTANCE_NAMES}`, text)
}

function parseTies(text: string): Checked<Ties> {
  const rule = text.toLowerCase()
  return rule === 'nearest' || rule === 'lowest'
    ? Either.right(rule)
    : refuse('--ties', 'nearest or lowest', text)
}

function parseThreads(text: string | undefined): Checked<number | undefined> {
  if (text === undefined) return Either.right(undefined)
  const threads = countIn(text)
  return Number.isInteger(threads)
    ? Either.right(threads)
    : refuse('--threads', 'a whole number of at least 1', text)
}

/** NaN unless the text is a whole number of at least 1. */
function countIn(text: string): number {
  return /^\s*0*[1-9]\d*\s*$/.test(text) ? Number(text) : Number.NaN
}

function refuse(flag: string, expected: string, text: string): Checked<never> {
  return Either.left([`${flag} takes ${expected}, not ${JSON.stringify(text)}`])
}
