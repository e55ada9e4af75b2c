// Values cross as text, so that they mean the same under any driver and any of its settings.
import { show } from '@nigh/metric-space'
import type { Column } from './schema.js'

export type Vector = ArrayLike<number> & Iterable<number>

const MOST_DIMENSIONS = 16_000

/** pgvector sums squares in float32. Outside of this range, they overflow or vanish. */
const [LEAST_LENGTH, MOST_LENGTH] = [1e-18, 1e18]

export function isZero(vector: Vector): boolean {
  return Array.prototype.every.call(vector, (value) => value === 0)
}

export function checkVector(vector: Vector, { modifier }: Column, name: string): void {
  if (typeof vector !== 'object' || !(vector?.length > 0))
    throw new TypeError(`${name} is ${show(vector)}, not a vector with some numbers`)
  if (modifier > 0 ? vector.length !== modifier : vector.length > MOST_DIMENSIONS) {
    const expected =
      modifier > 0 ? `the column has ${modifier}` : `pgvector takes ${MOST_DIMENSIONS} at most`
    throw new RangeError(`${name} has ${vector.length} dimensions, but ${expected}`)
  }
  let squares = 0
  for (let i = 0; i < vector.length; i++) {
    if (!Number.isFinite(vector[i]))
      throw new RangeError(`${name}, column ${i} is ${show(vector[i])}, not a finite number`)
    squares += vector[i] ** 2
  }
  const length = Math.sqrt(squares)
  if (length > MOST_LENGTH || (length < LEAST_LENGTH && !isZero(vector)))
    throw new RangeError(`${name} has the length ${length}, which pgvector's float32 cannot square`)
}

/** Nine digits tell any float32 from the next, and are quicker to send and to parse than all. */
export function writeVector(vector: Vector): string {
  let text = ''
  for (let i = 0; i < vector.length; i++) {
    const value = Math.fround(vector[i])
    text += `${i === 0 ? '[' : ','}${Number.isInteger(value) ? value : value.toPrecision(9)}`
  }
  return `${text}]`
}

export function readVector(text: string): Float32Array {
  return Float32Array.from(JSON.parse(text))
}

export function readId({ kind }: Column, text: string): unknown {
  return kind === 'int8' ? BigInt(text) : kind === 'int2' || kind === 'int4' ? Number(text) : text
}

const NUMBERS = /^(int[248]|float[48]|numeric)$/

export function isNumeric({ kind }: Column): boolean {
  return NUMBERS.test(kind)
}

/** Numbers, booleans and lists of numbers are themselves. Anything else is its text. */
export function readTarget(column: Column, text: string): unknown {
  const { kind } = column
  if (
    isNumeric(column) &&
    /^-?\d+$/.test(text) &&
    !kind.startsWith('float') &&
    !Number.isSafeInteger(Number(text))
  )
    return BigInt(text)
  if (isNumeric(column)) return Number(text)
  if (kind === 'bool') return text === 'true'
  const isList =
    kind === 'vector' || kind === 'halfvec' || (kind[0] === '_' && NUMBERS.test(kind.slice(1)))
  if (!isList) return text
  const list = text.slice(1, -1).split(',').map(Number.parseFloat)
  if (!list.some(Number.isNaN)) return list
  throw new RangeError(`${column.name} holds ${show(text)}, which is not a plain list of numbers`)
}

export function writeValue({ kind }: Column, value: unknown, name: string): string {
  if (['string', 'number', 'bigint', 'boolean'].includes(typeof value)) return String(value)
  const list =
    Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value as Vector) : undefined
  if (list?.every((each) => typeof each === 'number'))
    return kind[0] === '_' ? `{${list}}` : `[${list}]`
  throw new TypeError(
    `${name} is ${show(value)}, not a string, a number, a boolean or a list of numbers`,
  )
}
