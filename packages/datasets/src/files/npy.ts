// NumPy's format is a magic string, a version, the header's length, a Python dict, and the values.
import { InputError } from '../input-error.js'
import { type Header, type NumberFile, readBinary, type Values, type ValueType } from './binary.js'

type Raw = Values | Float16Array | BigInt64Array | BigUint64Array

interface NpyHeader extends Header<Raw> {
  readonly code: string
  readonly isByColumn: boolean
}

const MAGIC = '\x93NUMPY'

/** NumPy's own limit. */
const LONGEST_HEADER = 10_000

const TYPES = new Map<string, ValueType<Raw>>(
  Object.entries({
    ...{ b1: Uint8Array, u1: Uint8Array, u2: Uint16Array, u4: Uint32Array, u8: BigUint64Array },
    ...{ i1: Int8Array, i2: Int16Array, i4: Int32Array, i8: BigInt64Array },
    ...{ f2: Float16Array, f4: Float32Array, f8: Float64Array },
  }),
)

export function isNpy(start: Buffer): boolean {
  return start.toString('latin1', 0, MAGIC.length) === MAGIC
}

/** Reads an array of numbers or booleans, plain or gzipped, of up to 2 GiB once unpacked. */
export async function readNpy(path: string): Promise<NumberFile> {
  const { header, values: raw } = await readBinary(path, (start) => parseHeader(path, start))
  const { shape, code, isByColumn } = header
  const values =
    code === 'f2'
      ? new Float32Array(raw as Float16Array)
      : code === 'i8' || code === 'u8'
        ? narrow(path, raw as BigInt64Array)
        : (raw as Values)
  return { shape, values: isByColumn ? byRow(values, shape) : values }
}

function parseHeader(path: string, bytes: Buffer): NpyHeader {
  function refuse(cause: string): never {
    throw new InputError(`${path}: ${cause}`)
  }
  if (!isNpy(bytes)) refuse(`not a NumPy file: it starts with 0x${bytes.toString('hex', 0, 6)}`)
  if (bytes.length < 12) refuse('cut short in its header')
  if (bytes[6] < 1 || bytes[6] > 3)
    refuse(`in version ${bytes[6]} of NumPy's format, which is not known`)
  const start = bytes[6] === 1 ? 10 : 12
  const size = start + bytes.readUIntLE(8, start - 8)
  if (size > start + LONGEST_HEADER) refuse('damaged: its header is too long')
  if (bytes.length < size) refuse('cut short in its header')
  const text = bytes.toString('latin1', start, size).replace(/\s/g, '').replaceAll('"', "'")
  const [, order, code] = /'descr':'([<>|=])(\w+)'/.exec(text) ?? []
  const [, isByColumn] = /'fortran_order':(True|False)/.exec(text) ?? []
  const [, lengths] = /'shape':\(((?:\d+L?,)*(?:\d+L?)?)\)/.exec(text) ?? []
  if (!isByColumn || lengths === undefined) refuse('damaged: its header cannot be read')
  const type =
    TYPES.get(code) ??
    refuse('holds something other than plain numbers, such as objects, text or records')
  const shape = lengths.match(/\d+/g)?.map(Number) ?? []
  return { type, code, shape, size, isBigEndian: order === '>', isByColumn: isByColumn === 'True' }
}

function narrow(path: string, integers: BigInt64Array): Float64Array {
  return new Float64Array(integers.length).map((_, i) => {
    if (Number.isSafeInteger(Number(integers[i]))) return Number(integers[i])
    throw new InputError(`${path}: holds ${integers[i]}, which is too large to be kept exactly`)
  })
}

/** Fortran's order has the first dimension vary fastest. */
function byRow(values: Values, shape: readonly number[]): Values {
  const lengths = shape.filter((length) => length !== 1)
  return values.map((_, position) => {
    let from = 0
    for (let axis = lengths.length - 1, rest = position; axis >= 0; axis--) {
      from = from * lengths[axis] + (rest % lengths[axis])
      rest = Math.floor(rest / lengths[axis])
    }
    return values[from]
  })
}
