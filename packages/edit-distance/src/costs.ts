// The costs of edits, as users give them.
import { checkOptions, show } from '@nigh/metric-space'
import type { Tokens } from './sequence.js'
import type { Table } from './table.js'

/** Each is 1 by default. A function is given single code points, or tokens. */
export interface Costs<Token = string> {
  /** For insertion and deletion alike. */
  readonly indel?: number | ((token: Token) => number)
  readonly insertion?: number | ((token: Token) => number)
  readonly deletion?: number | ((token: Token) => number)
  /** A function is asked only about tokens that differ. */
  readonly substitution?: number | ((from: Token, to: Token) => number)
}

export type SettledCosts<Token> = Required<Omit<Costs<Token>, 'indel'>>

const NAMES = ['indel', 'insertion', 'deletion', 'substitution']

export function settle<Token>(costs: Costs<Token>, caller: string): SettledCosts<Token> {
  checkOptions(costs, NAMES, caller)
  for (const [name, cost] of Object.entries(costs)) {
    if (cost === undefined || typeof cost === 'function' || (Number.isFinite(cost) && cost > 0))
      continue
    throw new RangeError(`${name} must be a finite number above 0 or a function, not ${show(cost)}`)
  }
  const { indel = 1, insertion = indel, deletion = indel, substitution = 1 } = costs
  return { insertion, deletion, substitution }
}

export function tableOf<Token>(
  from: Tokens<Token>,
  to: Tokens<Token>,
  costs: SettledCosts<Token>,
): Table {
  const { insertion, deletion, substitution } = costs
  const costsOf = (tokens: Tokens<Token>, cost: typeof insertion, name: string): number[] =>
    Array.from(tokens, (token) =>
      typeof cost === 'number' ? cost : checked(cost(token), name, token),
    )
  const deletions = costsOf(from, deletion, 'deletion')
  const insertions = costsOf(to, insertion, 'insertion')
  return {
    rows: from.length,
    columns: to.length,
    deletion: (row) => deletions[row],
    insertion: (column) => insertions[column],
    substitution(row, column) {
      if (areSame(from[row], to[column])) return 0
      if (typeof substitution === 'number') return substitution
      return checked(substitution(from[row], to[column]), 'substitution', from[row])
    },
  }
}

/** As a `Map` compares its keys. */
export function areSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'number' && Object.is(a, b))
}

function checked(cost: number, name: string, token: unknown): number {
  if (typeof cost === 'number' && cost >= 0) return cost
  throw new RangeError(
    `The ${name} of ${show(token)} costs ${show(cost)}, not a number of at least 0`,
  )
}
