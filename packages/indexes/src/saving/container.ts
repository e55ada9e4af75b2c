// The outside of a saved index: a header in JSON and some blocks of bytes, under one checksum.
// docs/saved-format.md describes it.
import portableCrc32 from 'crc/calculators/crc32'

const MAGIC = 0x4847494e // "NIGH"
const VERSION = 1

/** The magic, the version, the checksum of all that follows it, and the header's length. */
export const PREFIX_SIZE = 16
export const CHECKED_FROM = 12

/** Where a block is, counted from the first. */
export type Place = readonly [offset: number, length: number]

export class Writer {
  private readonly blocks: { offset: number; bytes: Uint8Array }[] = []
  private size = 0

  add({ buffer, byteOffset, byteLength }: ArrayBufferView): Place {
    const offset = this.size
    this.blocks.push({ offset, bytes: new Uint8Array(buffer, byteOffset, byteLength) })
    this.size = aligned(offset + byteLength)
    return [offset, byteLength]
  }

  finish(header: unknown): Uint8Array {
    const text = new TextEncoder().encode(JSON.stringify(header))
    const start = aligned(PREFIX_SIZE + text.length)
    const out = new Uint8Array(start + this.size)
    out.set(text, PREFIX_SIZE)
    for (const { offset, bytes } of this.blocks) out.set(bytes, start + offset)
    const prefix = new DataView(out.buffer)
    prefix.setUint32(0, MAGIC, true)
    prefix.setUint32(4, VERSION, true)
    prefix.setUint32(12, text.length, true)
    prefix.setUint32(8, crc32(out.subarray(CHECKED_FROM)), true)
    return out
  }
}

export interface Opened {
  readonly header: unknown
  /** A view that starts at a multiple of 8, and may be of the caller's own bytes. */
  read(place: Place): Uint8Array
}

export function open(given: Uint8Array | ArrayBuffer): Opened {
  const bytes = given instanceof ArrayBuffer ? new Uint8Array(given) : given
  if (!isBytes(bytes)) {
    throw new TypeError(
      'load() takes the bytes that save() gave, or a stream of them, and then the distance',
    )
  }
  const { checksum, headerEnd } = readPrefix(bytes)
  if (checksum !== crc32(bytes.subarray(CHECKED_FROM))) throw damaged()
  const blocks = bytes.subarray(aligned(headerEnd))
  return {
    get header() {
      return parseHeader(bytes.subarray(PREFIX_SIZE, headerEnd))
    },
    read: (place) => blockOf(blocks, place),
  }
}

export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1
}

export function readPrefix(bytes: Uint8Array): { checksum: number; headerEnd: number } {
  const prefix = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (bytes.length < 4 || prefix.getUint32(0, true) !== MAGIC)
    throw new Error('These bytes are not a saved index')
  if (bytes.length < PREFIX_SIZE) throw damaged()
  const version = prefix.getUint32(4, true)
  if (version !== VERSION) {
    throw new Error(
      `This index is in format ${version}, but this release reads format ${VERSION}. It is newer, or damaged.`,
    )
  }
  return {
    checksum: prefix.getUint32(8, true),
    headerEnd: PREFIX_SIZE + prefix.getUint32(12, true),
  }
}

export function parseHeader(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes))
}

export function blockOf(blocks: Uint8Array, [offset, length]: Place): Uint8Array {
  const block = blocks.subarray(offset, offset + length)
  if (!(offset >= 0) || block.length !== length) throw new RangeError('A block is out of range')
  return block.byteOffset % 8 === 0 ? block : new Uint8Array(block)
}

export function damaged(): Error {
  return new Error(
    'The saved index is damaged: it was cut short or altered, so its checksum is wrong',
  )
}

/** Node's is over ten times as fast. `before` is the checksum of the bytes that came before. */
export function crc32(bytes: Uint8Array, before = 0): number {
  if (bytes.length === 0) return before
  const native = globalThis.process?.getBuiltinModule?.('node:zlib').crc32
  return native ? native(bytes, before) : portableCrc32(bytes, before) >>> 0
}

export function aligned(size: number): number {
  return Math.ceil(size / 8) * 8
}
