import type { Ties } from '@nigh/estimators'
import { settle } from '@nigh/kit'
import { all, demand, fileEndingIn, listOf, oneOf, parse, seed, wholeNumber } from '@nigh/kit/flags'
import { DISTANCE_NAMES, DISTANCES, type DistanceName } from './distances.js'
import { METHOD_NAMES, type MethodName } from './methods.js'
import { STRUCTURE_NAMES, STRUCTURES, type StructureName } from './structures.js'

/** The options as typed on the command line. */
export interface Flags {
  readonly k?: string
  readonly distance?: string
  readonly shortlist?: string
  readonly index?: string
  readonly limit?: string
  readonly compare?: boolean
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
  readonly shortlist: number | undefined
  readonly index: StructureName | undefined
  readonly limit: number | undefined
  readonly ties: Ties
  readonly validate: MethodName | undefined
  readonly seed: number | undefined
  readonly report: string | undefined
  readonly threads: number | undefined
}

const [MOST_K, LONGEST_SHORTLIST] = [1000, 10_000]
const USUAL_KS = [1, 3, 5, 7, 9, 11]

export function parseSettings(flags: Flags): Settings {
  const { ks, shortlist, ...rest } = settle(
    all({
      ks: parse('--k', listOf(wholeNumber(1, MOST_K)), flags.k),
      distance: parse('--distance', oneOf(DISTANCE_NAMES), flags.distance ?? 'euclidean'),
      shortlist: parse('--shortlist', wholeNumber(1, LONGEST_SHORTLIST), flags.shortlist),
      index: parse('--index', oneOf(STRUCTURE_NAMES), flags.index),
      limit: parse('--limit', wholeNumber(1), flags.limit),
      ties: parse('--ties', oneOf(['nearest', 'lowest']), flags.ties),
      validate: parse('--validate', oneOf(METHOD_NAMES), flags.validate),
      seed: parse('--seed', seed, flags.seed),
      report: parse('--report', fileEndingIn('.html', '.htm'), flags.report),
      threads: parse('--threads', wholeNumber(1), flags.threads),
    }),
  )
  const choice = DISTANCES[rest.distance]
  const length = shortlist ?? choice.shortlist?.length ?? Infinity
  const usual =
    choice.shortlist && !rest.validate
      ? [Math.min(choice.k, length)]
      : USUAL_KS.filter((k) => k <= length)
  const settings = { ...rest, ks: ks ?? usual, shortlist: choice.shortlist && length }
  settle(
    demand(
      !shortlist || !!choice.shortlist,
      `--shortlist has no use with ${choice.title}, which sees every image`,
    ),
  )
  settle(
    demand(
      Math.max(...settings.ks) <= length,
      `--k must be at most the shortlist's length, ${length}. --shortlist changes that.`,
    ),
  )
  const suits =
    !rest.index ||
    (!choice.shortlist && STRUCTURES[rest.index].suits(choice.distance({ width: 1, height: 1 })))
  settle(demand(suits, `--index ${rest.index} cannot search by ${choice.title}`))
  return settings
}
