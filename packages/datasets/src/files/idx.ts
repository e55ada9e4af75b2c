// IDX is two zero bytes, a type code, the number of dimensions, each dimension as 32 bits, and then
// the values, all big-endian.
import { InputError } from '../input-error.js'
import { type Header, type NumberFile, readBinary, type ValueType } from './binary.js'

const TYPES: Readonly<Record<number, ValueType>> = {
  8: Uint8Array,
  9: Int8Array,
  11: Int16Array,
  12: Int32Array,
  13: Float32Array,
  14: Float64Array,
}

export function isIdx(start: Uint8Array): boolean {
  return start[0] === 0 && start[1] === 0 && start[2] in TYPES && start[3] > 0
}

/** Reads an IDX file, plain or gzipped, of up to 2 GiB once unpacked. */
export async function readIdx(path: string): Promise<NumberFile> {
  const { header, values } = await readBinary(path, (start) => parseHeader(path, start))
  return { shape: header.shape, values }
}

function parseHeader(path: string, bytes: Buffer): Header {
  if (bytes.length < 4) throw new InputError(`${path}: cut short in its header`)
  if (!isIdx(bytes))
    throw new InputError(
      `${path}: not an IDX file: it starts with 0x${bytes.toString('hex', 0, 4)}`,
    )
  const size = 4 + 4 * bytes[3]
  if (bytes.length < size) throw new InputError(`${path}: cut short in its header`)
  const shape = Array.from({ length: bytes[3] }, (_, i) => bytes.readUInt32BE(4 + 4 * i))
  return { type: TYPES[bytes[2]], isBigEndian: true, shape, size }
}
