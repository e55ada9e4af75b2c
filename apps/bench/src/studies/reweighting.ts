// What learning feature weights costs as the points grow, and what it gains.
import { ask, besideThis } from '../processes.js'
import { table } from '../tables.js'
import type { Study } from './study.js'

interface Fit {
  readonly milliseconds: number
  readonly megabytes: number
  readonly errors: readonly number[]
}

export const reweighting: Study = async () => {
  const results = table(['Points', 'ms', 'MB', 'Error before', 'Error after'], 0)
  for (const count of [10_000, 100_000, 1_000_000]) {
    const fit = ask<Fit>(process.execPath, [besideThis('one-fit.js'), 'weights', String(count)])
    const costs = [fit.milliseconds, fit.megabytes].map((cost) => cost.toFixed(0))
    const errors = fit.errors.map((error) => `${(100 * error).toFixed(1)}%`)
    results.push([count.toLocaleString('en'), ...costs, ...errors])
  }
  return results.toString()
}
