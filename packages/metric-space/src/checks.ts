import type { Distance } from './distance.js'
import type { BatchOptions, Points } from './search.js'
import { show } from './show.js'

/** Whether `metric` or `distance` made this. */
export function isDistance(value: unknown): value is Distance<never> {
  return typeof value === 'function' && 'triangle' in value
}

/** Throws unless `options` is an object with none but these keys, so that none is ignored. */
export function checkOptions(options: unknown, keys: readonly string[], caller: string): void {
  const expected = `${caller}() takes the options { ${keys.join(', ')} }`
  if (typeof options !== 'object' || options === null || Symbol.iterator in options) {
    throw new TypeError(`${expected}, not ${show(options)}`)
  }
  const stray = Object.keys(options).find((key) => !keys.includes(key))
  if (stray !== undefined) throw new TypeError(`${expected}, and no ${show(stray)}`)
}

export function isPoints<T>(value: unknown): value is Points<T> {
  const points = value as Points<T> | undefined
  return typeof points === 'object' && typeof points?.at === 'function' && points.length >= 0
}

export function checkPoints(points: Points<unknown>, name: string): void {
  if (!isPoints(points)) throw new TypeError(`${name} must be an array or a matrix`)
}

export function checkCount(value: number, name: string): void {
  if (Number.isInteger(value) && value >= 1) return
  throw new RangeError(`${name} must be a whole number of at least 1, not ${show(value)}`)
}

export function checkDistance(value: number, name: string): void {
  if (typeof value === 'number' && value >= 0) return
  throw new RangeError(`${name} must be a number of at least 0, not ${show(value)}`)
}

export function checkSeed(seed: number): void {
  if (Number.isInteger(seed) && seed >= 0 && seed < 2 ** 32) return
  throw new RangeError(`seed must be a whole number from 0 to 2³² − 1, not ${show(seed)}`)
}

export const SEARCH_OPTIONS = ['filter', 'maxDistance', 'sorted', 'signal', 'onProgress', 'threads']

/** `keys` are for a searcher that has options of its own too. */
export function checkSearchOptions<Id>(options: BatchOptions<Id>, keys = SEARCH_OPTIONS): void {
  if (typeof options !== 'object' || options === null || isIterable(options)) {
    throw new TypeError(`options must be an object such as { filter }, not ${show(options)}`)
  }
  checkOptions(options, keys, 'search')
  const { filter, maxDistance = Infinity, sorted = true } = options
  checkDistance(maxDistance, 'maxDistance')
  if (filter !== undefined && typeof filter !== 'function' && !isIterable(filter)) {
    throw new TypeError('filter must be a function of an id, or a list of ids')
  }
  if (typeof sorted !== 'boolean')
    throw new TypeError(`sorted must be true or false, not ${show(sorted)}`)
}

/** Also throws if the signal is already aborted. */
export function checkBatchOptions<Id>({ threads, signal, onProgress }: BatchOptions<Id>): void {
  if (threads !== undefined) checkCount(threads, 'threads')
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw new TypeError("signal must be an AbortSignal, such as an AbortController's signal")
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new TypeError(`onProgress must be a function, not ${show(onProgress)}`)
  }
  signal?.throwIfAborted()
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && Symbol.iterator in Object(value)
}
