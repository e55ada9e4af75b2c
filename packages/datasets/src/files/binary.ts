// Files that are a header and then an array of numbers, plain or gzipped.
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { constants, gunzip, type ZlibOptions } from 'node:zlib'
import { InputError, reading } from '../input-error.js'

export type Values =
  | Uint8Array
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | Float64Array

export interface NumberFile {
  readonly shape: readonly number[]
  /** The last dimension varies fastest. */
  readonly values: Values
}

export interface ValueType<Made = Values> {
  new (buffer: ArrayBuffer, offset: number, length: number): Made
  readonly BYTES_PER_ELEMENT: number
}

export interface Header<Made = Values> {
  readonly type: ValueType<Made>
  readonly isBigEndian: boolean
  readonly shape: number[]
  /** Its own length in bytes. */
  readonly size: number
}

const MOST_BYTES = 2 ** 31 - 1

/** Holds any gzip header and then any of ours, and inflates to at most about 16 MB. */
const GZIP_PREFIX = 1 << 14

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b
}

/** Reads up to 2 GiB, once unpacked. */
export async function readBinary<Made, Own extends Header<Made>>(
  path: string,
  parseHeader: (start: Buffer) => Own & Header<Made>,
): Promise<{ header: Own; values: Made }> {
  const file = await reading(path, readFile(path))
  if (file.length === 0) throw new InputError(`${path}: empty`)
  const header = parseHeader(
    isGzip(file)
      ? await inflate(path, file.subarray(0, GZIP_PREFIX), { finishFlush: constants.Z_SYNC_FLUSH })
      : file,
  )
  const { shape, size, type } = header
  const fileSize =
    size + shape.reduce((product, length) => product * length, type.BYTES_PER_ELEMENT)
  const promise = `its header (${shape.join(' × ')}) calls for`
  if (!(fileSize <= MOST_BYTES))
    throw new InputError(`${path}: ${promise} more than the limit of 2 GiB`)
  // The header bounds what is unpacked, so a small file cannot fill memory unannounced.
  const room = fileSize + constants.Z_MIN_CHUNK
  const bytes = isGzip(file)
    ? await inflate(path, file, { maxOutputLength: room, chunkSize: room })
    : file
  if (bytes.length !== fileSize) {
    const fault = bytes.length < fileSize ? 'cut short' : 'too long'
    throw new InputError(
      `${path}: ${fault}: ${promise} ${fileSize} bytes, but it has ${bytes.length}`,
    )
  }
  return { header, values: decode(bytes.subarray(size), header) }
}

export function gzipFault(path: string, cause: unknown): InputError {
  const { code, message } = cause as NodeJS.ErrnoException
  const fault =
    code === 'ERR_BUFFER_TOO_LARGE'
      ? 'too long: it unpacks to more than its header calls for'
      : `${code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged'}: gzip reports "${message}"`
  return new InputError(`${path}: ${fault}`, { cause })
}

function inflate(path: string, bytes: Buffer, options: ZlibOptions): Promise<Buffer> {
  return promisify(gunzip)(bytes, options).catch((cause) => {
    throw gzipFault(path, cause)
  })
}

function decode<Made>(bytes: Buffer, { type, isBigEndian }: Header<Made>): Made {
  const size = type.BYTES_PER_ELEMENT
  const own = bytes.byteOffset % size === 0 ? bytes : Buffer.from(new Uint8Array(bytes).buffer)
  if (isBigEndian && size === 2) own.swap16()
  if (isBigEndian && size === 4) own.swap32()
  if (isBigEndian && size === 8) own.swap64()
  return new type(own.buffer as ArrayBuffer, own.byteOffset, own.length / size)
}
