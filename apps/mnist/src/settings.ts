import type { Ties } from '@nigh/estimators'
import { settle } from '@nigh/kit'
import { all, fileEndingIn, listOf, oneOf, parse, seed, wholeNumber } from '@nigh/kit/flags'
import { DISTANCE_NAMES, type DistanceName } from './distances.js'
import { METHOD_NAMES, type MethodName } from './methods.js'

/** The options as typed on the command line. */
export interface Flags {
  readonly k: string
  readonly distance: string
  readonly ties: string
  readonly validate?: string
  readonly seed?: string
  readonly report?: string
  readonly threads?: string
  readonly data?: string
  readonly json?: boolean
}

export interface Settings {
  readonly ks: readonly number[]
  readonly distance: DistanceName
  readonly ties: Ties
  readonly validate: MethodName | undefined
  readonly seed: number | undefined
  readonly report: string | undefined
  readonly threads: number | undefined
}

const MOST_K = 1000

export function parseSettings(flags: Flags): Settings {
  return settle(
    all({
      ks: parse('--k', listOf(wholeNumber(1, MOST_K)), flags.k),
      distance: parse('--distance', oneOf(DISTANCE_NAMES), flags.distance),
      ties: parse('--ties', oneOf(['nearest', 'lowest']), flags.ties),
      validate: parse('--validate', oneOf(METHOD_NAMES), flags.validate),
      seed: parse('--seed', seed, flags.seed),
      report: parse('--report', fileEndingIn('.html', '.htm'), flags.report),
      threads: parse('--threads', wholeNumber(1), flags.threads),
    }),
  )
}
