// Copies users' vectors, in any form, into one flat array of bytes, float32 or float64.
import type { Points } from '@nigh/metric-space'
import { Matrix } from './matrix.js'
import type { Reduction } from './reduction.js'
import { checkShape, checkVector, type Vector } from './vector.js'

export type ElementSize = 1 | 4 | 8
export type Elements = Uint8Array | Float32Array | Float64Array

/** How some rows are stored. */
export interface Form {
  readonly count: number
  readonly dimensions: number
  readonly elementSize: ElementSize
  /** The typed array that they all came in, if there is one. */
  readonly kind: Kind
}

/** A run of a user's points, and how to store it without loss. */
export interface Rows extends Form {
  readonly points: Points<Vector>
  readonly from: number
  /** What an error calls the row at a position. */
  readonly nameOf: (position: number) => string
}

interface Survey extends Pick<Rows, 'points' | 'from' | 'nameOf'> {
  readonly dimensions?: number
  /** The most rows to take, given the bytes in one. */
  readonly capacity: (rowSize: number) => number
}

export const TYPED = [
  Uint8Array,
  Float32Array,
  Float64Array,
  Uint8ClampedArray,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
] as const

type Kind = (typeof TYPED)[number] | undefined

/** Checks the rows' shapes, and all values but those in float arrays: see `checkFinite`. */
export function surveyRows(survey: Survey): Rows {
  const { points, from, nameOf, capacity } = survey
  const first = points.at(from) as Vector
  checkShape(first, nameOf(from), survey.dimensions)
  const dimensions = first.length
  let kind = kindOf(first)
  let elementSize: ElementSize = sizeOf(kind) ?? 1
  let end = Math.min(points.length, from + capacity(dimensions * elementSize))
  const uniform = points instanceof Matrix && kind !== undefined
  for (let i = from; i < end && !uniform; i++) {
    const row = points.at(i) as Vector
    if (!isShaped(row, dimensions)) checkShape(row, nameOf(i), dimensions)
    const ownKind = kindOf(row)
    if (ownKind !== kind) kind = undefined
    const size = sizeOf(ownKind) ?? narrowestFor(row)
    if (size === undefined) checkVector(row, nameOf(i))
    else if (size > elementSize) {
      elementSize = size
      end = Math.min(end, from + capacity(dimensions * size))
    }
  }
  return { points, from, count: end - from, dimensions, elementSize, kind, nameOf }
}

export function viewOf(
  buffer: ArrayBufferLike,
  elementSize: ElementSize,
  length: number,
  offset = 0,
): Elements {
  const Type = elementSize === 1 ? Uint8Array : elementSize === 4 ? Float32Array : Float64Array
  return new Type(buffer as ArrayBuffer, offset, length)
}

/** Copies the rows from `first` up to `end`, counted from the start of the run. */
export function copyRows(rows: Rows, target: Elements, first = 0, end = rows.count): void {
  const { points, from, dimensions } = rows
  if (points instanceof Matrix) {
    const source = points.data.subarray((from + first) * dimensions, (from + end) * dimensions)
    target.set(source, first * dimensions)
    return
  }
  for (let i = first; i < end; i++) target.set(points.at(from + i) as Vector, i * dimensions)
}

/** A stored row as the kind of array that it came in. */
export function restoreRow(row: Vector, kind: Kind): Vector {
  return kind ? new kind(row) : toArray(row)
}

/** Several times faster than `Array.from`. */
function toArray(row: Vector): number[] {
  const array = new Array<number>(row.length)
  for (let i = 0; i < row.length; i++) array[i] = row[i]
  return array
}

export function checkFinite(rows: Rows, copy: Elements, first = 0, end = rows.count): void {
  if (rows.elementSize === 1) return
  for (let row = first; row < end; row++) {
    if (residue(copy, row * rows.dimensions, rows.dimensions) === 0) continue
    checkVector(rows.points.at(rows.from + row) as Vector, rows.nameOf(rows.from + row))
  }
}

/** Applies a distance's own check, if it has one. */
export function checkEach(
  { from, dimensions, nameOf, count }: Rows,
  copy: Elements,
  check: Reduction['check'],
  first = 0,
  end = count,
): void {
  let row = first
  const name = (): string => nameOf(from + row)
  for (; check && row < end; row++)
    check(copy.subarray(row * dimensions, (row + 1) * dimensions), name)
}

/** Zero unless one of the values is NaN or infinite. */
function residue(values: Elements, start: number, length: number): number {
  const end = start + length - 1
  let sum = values[end] * 0
  for (let i = start; i < end; i += 2) sum += values[i] * 0 + values[i + 1] * 0
  return sum
}

function isShaped(row: Vector, dimensions: number): boolean {
  return typeof row === 'object' && row?.length === dimensions
}

export function kindOf(row: Vector): Kind {
  return Array.isArray(row) ? undefined : TYPED.find((kind) => row instanceof kind)
}

function sizeOf(kind: Kind): ElementSize | undefined {
  if (kind === undefined) return undefined
  if (kind === Uint8Array || kind === Uint8ClampedArray) return 1
  return kind === Float32Array || kind.BYTES_PER_ELEMENT < 4 ? 4 : 8
}

/** Undefined if the row holds anything but finite numbers. */
function narrowestFor(row: Vector): ElementSize | undefined {
  let size: ElementSize = 1
  for (let i = 0; i < row.length; i++) {
    const value = row[i]
    if (!Number.isFinite(value)) return undefined
    if (size === 1 && (value & 255) !== value) size = 4
    if (size === 4 && Math.fround(value) !== value) size = 8
  }
  return size
}
