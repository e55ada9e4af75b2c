import type { NumberArray } from './vector.js'

/** Vectors of one length, held one after another in a typed array. */
export class Matrix<Data extends NumberArray = NumberArray> implements Iterable<Data> {
  /** The number of rows. */
  readonly length: number

  constructor(
    readonly data: Data,
    readonly dimensions: number,
  ) {
    this.length = data.length / dimensions
  }

  /** A view of a row. As with arrays, a negative position counts from the end. */
  at(position: number): Data | undefined {
    const row = Math.trunc(position < 0 ? position + this.length : position)
    if (!(row >= 0 && row < this.length)) return undefined
    return this.data.subarray(row * this.dimensions, (row + 1) * this.dimensions) as Data
  }

  /** A view of the rows from `from` up to, but not including, `to`. */
  slice(from = 0, to = this.length): Matrix<Data> {
    const { data, dimensions } = this
    const [start, end] = [from, to].map((row) => Math.trunc(row) * dimensions)
    return new Matrix(data.subarray(start, end) as Data, dimensions)
  }

  *[Symbol.iterator](): Iterator<Data> {
    for (let row = 0; row < this.length; row++) yield this.at(row) as Data
  }
}

/** Reads a typed array as rows of `dimensions` numbers, without copying it. */
export function matrix<Data extends NumberArray>(data: Data, dimensions: number): Matrix<Data> {
  if (!ArrayBuffer.isView(data) || data.length === undefined || typeof data[0] === 'bigint') {
    throw new TypeError('matrix() takes a typed array of numbers, such as a Float32Array')
  }
  if (!Number.isInteger(dimensions) || dimensions < 1) {
    throw new RangeError(`dimensions must be a positive whole number, not ${dimensions}`)
  }
  if (data.length % dimensions !== 0) {
    throw new RangeError(`${data.length} numbers do not make whole rows of ${dimensions}`)
  }
  return new Matrix(data, dimensions)
}
