import { show } from '@nigh/metric-space'

/** An array or typed array of finite numbers. */
export type Vector = ArrayLike<number> & Iterable<number>

export type NumberArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | Float64Array

/** Throws unless `value` is a list of `dimensions` items, or of any positive number if not given. */
export function checkShape(value: unknown, name: string, dimensions?: number): void {
  if (!isList(value)) {
    const hint =
      typeof value === 'number' ? ' (wrap one number in [], or a flat typed array in matrix())' : ''
    throw new TypeError(`${name} is ${describe(value)}, not an array of numbers${hint}`)
  }
  if (isList(value[0])) throw new TypeError(`${name} is a list of vectors, not one vector`)
  if (dimensions !== undefined && value.length !== dimensions) {
    throw new RangeError(`${name} has length ${value.length}, but ${dimensions} was expected`)
  }
  if (value.length === 0) throw new RangeError(`${name} is empty`)
}

export function checkVector(value: Vector, name: string, dimensions?: number): void {
  checkShape(value, name, dimensions)
  for (let column = 0; column < value.length; column++) {
    const item = value[column]
    if (Number.isFinite(item)) continue
    const Failure = typeof item === 'number' ? RangeError : TypeError
    throw new Failure(`${name}, column ${column} is ${describe(item)}, not a finite number`)
  }
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && Number.isInteger((value as Vector | null)?.length)
}

/**
 * What a distance calls before it reads a pair. It leaves the values to the distance's own loop,
 * where a test of their type costs nothing and a call would cost a third of the time.
 */
export function checkPair(a: Vector, b: Vector): void {
  try {
    if (a.length === b.length && typeof a[0] === 'number' && typeof b[0] === 'number') return
  } catch {
    // One is null or undefined. Asking first would cost a short vector a third of its time.
  }
  checkValues(a, b)
}

/** What a distance calls once its arithmetic has met something that is not finite. */
export function checkValues(a: Vector, b: Vector): void {
  checkVector(a, 'The first vector')
  checkVector(b, 'The second vector', a.length)
}

function describe(value: unknown): string {
  return typeof value === 'string' ? `the string ${show(value)}` : show(value)
}
