import {
  type BatchOptions,
  checkCount,
  checkDistance,
  checkOptions,
  type SearchOptions,
  show,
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

const OPTIONS = [
  'filter',
  'maxDistance',
  'sorted',
  'signal',
  'onProgress',
  'threads',
  'search',
  'leaves',
  'ef',
  'candidates',
]

export function nearestRequest(k: number, options: SearchOptions, budget: Budget): Request {
  checkCount(k, 'k')
  return request(k, Infinity, options, budget)
}

export function withinRequest(radius: number, options: SearchOptions, budget: Budget): Request {
  checkDistance(radius, 'radius')
  return request(Infinity, radius, options, budget)
}

export function checkBatchOptions({ threads, signal, onProgress }: BatchOptions): void {
  if (threads !== undefined) checkCount(threads, 'threads')
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw new TypeError("signal must be an AbortSignal, such as an AbortController's signal")
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new TypeError(`onProgress must be a function, not ${show(onProgress)}`)
  }
  signal?.throwIfAborted()
}

function request(k: number, radius: number, options: SearchOptions, budget: Budget): Request {
  if (typeof options !== 'object' || options === null || isIterable(options)) {
    throw new TypeError(`options must be an object such as { filter }, not ${show(options)}`)
  }
  checkOptions(options, OPTIONS, 'search')
  const { filter, maxDistance = Infinity, sorted = true } = options
  checkDistance(maxDistance, 'maxDistance')
  if (filter !== undefined && typeof filter !== 'function' && !isIterable(filter)) {
    throw new TypeError('filter must be a function of an id, or a list of ids')
  }
  if (typeof sorted !== 'boolean')
    throw new TypeError(`sorted must be true or false, not ${show(sorted)}`)
  return {
    k,
    radius: Math.min(radius, maxDistance),
    // It may be an iterator, and be read twice.
    filter: isIterable(filter) && !Array.isArray(filter) ? [...filter] : filter,
    sorted: sorted || k < Infinity,
    leaves: budget.leaves,
    effort: budget.effort,
  }
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && Symbol.iterator in Object(value)
}
