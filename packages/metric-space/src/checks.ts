import type { Distance } from './distance.js'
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
