import type { Distance } from './distance.js'
import type { Points } from './search.js'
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
