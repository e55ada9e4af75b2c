// IDX is two zero bytes, a type code, the number of dimensions, each dimension as 32 bits, and then
// the values, all big-endian.
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { constants, gunzip, type ZlibOptions } from 'node:zlib'
import { InputError, reading } from './input-error.js'

export type IdxValues =
  Uint8Array | Int8Array | Int16Array | Int32Array | Float32Array | Float64Array

export interface Idx {
  readonly shape: readonly number[]
  /** The last dimension varies fastest. */
  readonly values: IdxValues
}

interface ValueType {
  new (buffer: ArrayBuffer, offset: number, length: number): IdxValues
  readonly BYTES_PER_ELEMENT: number
}

interface Header {
  readonly type: ValueType
  readonly shape: number[]
  readonly size: number
  readonly fileSize: number
}

const TYPES: Readonly<Record<number, ValueType>> = {
  8: Uint8Array,
  9: Int8Array,
  11: Int16Array,
  12: Int32Array,
  13: Float32Array,
  14: Float64Array,
}

const MOST_BYTES = 2 ** 31 - 1

/** Holds any gzip header and then any IDX header, and inflates to at most about 16 MB. */
const GZIP_PREFIX = 1 << 14

/** Reads an IDX file, plain or gzipped, of up to 2 GiB once unpacked. */
export async function readIdx(path: string): Promise<Idx> {
  const file = await reading(path, readFile(path))
  const gzipped = file[0] === 0x1f && file[1] === 0x8b
  const start = gzipped
    ? await inflate(path, file.subarray(0, GZIP_PREFIX), { finishFlush: constants.Z_SYNC_FLUSH })
    : file
  if (file.length === 0) throw new InputError(`${path}: empty`)
  const header = parseHeader(path, start)
  // The header bounds what is unpacked, so a small file cannot fill memory unannounced.
  const room = header.fileSize + constants.Z_MIN_CHUNK
  const bytes = gzipped
    ? await inflate(path, file, { maxOutputLength: room, chunkSize: room })
    : file
  if (bytes.length !== header.fileSize) {
    const fault = bytes.length < header.fileSize ? 'cut short' : 'too long'
    const promise = `its header (${header.shape.join(' × ')}) calls for ${header.fileSize} bytes`
    throw new InputError(`${path}: ${fault}: ${promise}, but it has ${bytes.length}`)
  }
  return { shape: header.shape, values: decode(bytes.subarray(header.size), header.type) }
}

function parseHeader(path: string, bytes: Buffer): Header {
  if (bytes.length < 4) throw new InputError(`${path}: cut short in its header`)
  const type = TYPES[bytes[2]]
  if (bytes.readUInt16BE(0) !== 0 || !type || bytes[3] === 0) {
    throw new InputError(
      `${path}: not an IDX file: it starts with 0x${bytes.toString('hex', 0, 4)}`,
    )
  }
  const size = 4 + 4 * bytes[3]
  if (bytes.length < size) throw new InputError(`${path}: cut short in its header`)
  const shape = Array.from({ length: bytes[3] }, (_, i) => bytes.readUInt32BE(4 + 4 * i))
  const fileSize =
    size + shape.reduce((product, length) => product * length, type.BYTES_PER_ELEMENT)
  if (!(fileSize <= MOST_BYTES)) {
    throw new InputError(
      `${path}: its header (${shape.join(' × ')}) calls for more than the limit of 2 GiB`,
    )
  }
  return { type, shape, size, fileSize }
}

async function inflate(path: string, bytes: Buffer, options: ZlibOptions): Promise<Buffer> {
  try {
    return await promisify(gunzip)(bytes, options)
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    const fault =
      code === 'ERR_BUFFER_TOO_LARGE'
        ? 'too long: it unpacks to more than its header calls for'
        : `${code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged'}: gzip reports "${message}"`
    throw new InputError(`${path}: ${fault}`, { cause })
  }
}

function decode(bytes: Buffer, type: ValueType): IdxValues {
  const size = type.BYTES_PER_ELEMENT
  // Wider values must be aligned, which only a copy can ensure.
  const own = size === 1 ? bytes : Buffer.from(new Uint8Array(bytes).buffer)
  if (size === 2) own.swap16()
  if (size === 4) own.swap32()
  if (size === 8) own.swap64()
  return new type(own.buffer as ArrayBuffer, own.byteOffset, own.length / size)
}
