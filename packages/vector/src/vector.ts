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
    const hint = typeof value === 'number' ? ' (matrix() makes rows of a flat typed array)' : ''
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

function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${JSON.stringify(value.slice(0, 40))}`
  if (typeof value === 'bigint') return 'a bigint'
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)
  return isList(value) ? 'an array' : 'an object'
}
