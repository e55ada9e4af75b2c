// The outside of a saved index: a header in JSON and some blocks of bytes, under one checksum.
// docs/saved-format.md describes it.
import crc32 from 'crc/calculators/crc32'

const MAGIC = 0x4847494e // "NIGH"
const VERSION = 1

/** The magic, the version, the checksum of all that follows it, and the header's length. */
const PREFIX_SIZE = 16
const CHECKED_FROM = 12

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
    prefix.setInt32(8, crc32(out.subarray(CHECKED_FROM)), true)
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
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new TypeError('load() takes the bytes that save() gave, and then the distance')
  }
  const prefix = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (bytes.length < 4 || prefix.getUint32(0, true) !== MAGIC)
    throw new Error('These bytes are not a saved index')
  const version = bytes.length < PREFIX_SIZE ? VERSION : prefix.getUint32(4, true)
  if (version !== VERSION) {
    throw new Error(
      `This index is in format ${version}, but this release reads format ${VERSION}. It is newer, or damaged.`,
    )
  }
  if (
    bytes.length < PREFIX_SIZE ||
    prefix.getInt32(8, true) !== crc32(bytes.subarray(CHECKED_FROM))
  ) {
    throw new Error(
      'The saved index is damaged: it was cut short or altered, so its checksum is wrong',
    )
  }
  const end = PREFIX_SIZE + prefix.getUint32(12, true)
  const blocks = bytes.subarray(aligned(end))
  return {
    get header() {
      return JSON.parse(new TextDecoder().decode(bytes.subarray(PREFIX_SIZE, end)))
    },
    read([offset, length]) {
      const block = blocks.subarray(offset, offset + length)
      if (!(offset >= 0) || block.length !== length) throw new RangeError('A block is out of range')
      return block.byteOffset % 8 === 0 ? block : new Uint8Array(block)
    },
  }
}

function aligned(size: number): number {
  return Math.ceil(size / 8) * 8
}
