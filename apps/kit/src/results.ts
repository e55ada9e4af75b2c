// How each k did, for both evaluators.
import type { Ties } from '@nigh/estimators'
import { formatNumber, formatShare } from './numbers.js'
import { formatTable } from './terminal.js'

/** A classifier's has `errors`, and a regressor's `rmse`. */
export interface Score {
  readonly errors?: number
  readonly rmse?: number
  readonly total: number
}

export interface Result extends Score {
  readonly k: number
}

export const TIE_RULES: Readonly<Record<Ties, string>> = {
  nearest: 'the class with the nearest member',
  lowest: 'the lowest label',
}

export function formatScore({ errors, rmse, total }: Score): string {
  return errors === undefined ? formatNumber(rmse as number) : formatShare(errors, total)
}

/** `more` is a last column: its heading, and what each result has in it. */
export function formatResults<Own extends Result>(
  results: readonly Own[],
  more?: readonly [string, (result: Own) => string | number | undefined],
): string {
  const head = results[0].errors === undefined ? ['k', 'RMSE'] : ['k', 'Errors', 'Error rate']
  const rows = results.map((result) => [
    result.k,
    ...(result.errors === undefined ? [] : [result.errors]),
    formatScore(result),
    ...(more ? [more[1](result) ?? ''] : []),
  ])
  return formatTable(more ? [...head, more[0]] : head, rows)
}
