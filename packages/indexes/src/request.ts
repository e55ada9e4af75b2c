import {
  checkCount,
  checkDistance,
  checkSearchOptions,
  repeatable,
  SEARCH_OPTIONS,
  type SearchOptions,
} from '@nigh/metric-space'
import type { Budget } from './settings.js'

/** Every search asks for the `k` nearest points within `radius`, among those that a filter allows. */
export interface Request extends Budget {
  /** Infinity for all. */
  readonly k: number
  readonly radius: number
  readonly filter?: SearchOptions['filter']
  /** If false, neighbours come in the order of their ids. */
  readonly sorted: boolean
}

const OPTIONS = /* @__PURE__ */ SEARCH_OPTIONS.concat('search', 'leaves', 'ef', 'candidates')

export function nearestRequest(k: number, options: SearchOptions, budget: Budget): Request {
  checkCount(k, 'k')
  return request(k, Infinity, options, budget)
}

export function withinRequest(radius: number, options: SearchOptions, budget: Budget): Request {
  checkDistance(radius, 'radius')
  return request(Infinity, radius, options, budget)
}

function request(k: number, radius: number, options: SearchOptions, budget: Budget): Request {
  checkSearchOptions(options, OPTIONS)
  const { filter, maxDistance = Infinity, sorted = true } = repeatable(options)
  return {
    k,
    radius: Math.min(radius, maxDistance),
    filter,
    sorted: sorted || k < Infinity,
    leaves: budget.leaves,
    effort: budget.effort,
  }
}
