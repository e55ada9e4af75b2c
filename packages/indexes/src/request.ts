import {
  type BatchOptions,
  checkOptions,
  type Points,
  type SearchOptions,
  show,
} from '@nigh/metric-space'

/** Every search asks for the `k` nearest points within `radius`, among those that a filter allows. */
export interface Request {
  /** Infinity for all. */
  readonly k: number
  readonly radius: number
  readonly filter?: SearchOptions['filter']
  /** The most leaves of a k-d tree to scan. */
  readonly leaves: number
}

const OPTIONS = ['filter', 'maxDistance', 'signal', 'onProgress', 'threads', 'search', 'leaves']

export function nearestRequest(k: number, options: SearchOptions, leaves: number): Request {
  checkCount(k, 'k')
  return request(k, Infinity, options, leaves)
}

export function withinRequest(radius: number, options: SearchOptions, leaves: number): Request {
  checkDistance(radius, 'radius')
  return request(Infinity, radius, options, leaves)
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

export function checkPoints(points: Points<unknown>, name: string): void {
  if (typeof points === 'object' && typeof points?.at === 'function' && points.length >= 0) return
  throw new TypeError(`${name} must be an array or a matrix`)
}

function request(k: number, radius: number, options: SearchOptions, leaves: number): Request {
  if (typeof options !== 'object' || options === null || isIterable(options)) {
    throw new TypeError(`options must be an object such as { filter }, not ${show(options)}`)
  }
  checkOptions(options, OPTIONS, 'search')
  const { filter, maxDistance = Infinity } = options
  checkDistance(maxDistance, 'maxDistance')
  if (filter !== undefined && typeof filter !== 'function' && !isIterable(filter)) {
    throw new TypeError('filter must be a function of an id, or a list of ids')
  }
  return { k, radius: Math.min(radius, maxDistance), filter, leaves }
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && Symbol.iterator in Object(value)
}

export function checkCount(value: number, name: string): void {
  if (Number.isInteger(value) && value >= 1) return
  throw new RangeError(`${name} must be a whole number of at least 1, not ${show(value)}`)
}

function checkDistance(value: number, name: string): void {
  if (typeof value === 'number' && value >= 0) return
  throw new RangeError(`${name} must be a number of at least 0, not ${show(value)}`)
}
