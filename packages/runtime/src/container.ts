// The outside of a saved file: a header in JSON and some blocks of bytes, under one checksum.
// docs/saved-format.md describes it.
import portableCrc32 from 'crc/calculators/crc32'

export interface FileKind {
  /** Four letters. */
  readonly magic: string
  readonly version: number
  /** What errors call it. */
  readonly noun: string
  /** The error for something that is not bytes. */
  readonly usage: string
}

/** The magic, the version, the checksum of all that follows it, and the header's length. */
export const PREFIX_SIZE = 16
export const CHECKED_FROM = 12

/** Where a block is, counted from the first. */
export type Place = readonly [offset: number, length: number]

export class FileWriter {
  private readonly blocks: { offset: number; bytes: Uint8Array }[] = []
  private size = 0

  add({ buffer, byteOffset, byteLength }: ArrayBufferView): Place {
    const offset = this.size
    this.blocks.push({ offset, bytes: new Uint8Array(buffer, byteOffset, byteLength) })
    this.size = padded(offset + byteLength)
    return [offset, byteLength]
  }

  finish({ magic, version, noun }: FileKind, header: unknown): Uint8Array {
    const text = new TextEncoder().encode(JSON.stringify(header))
    const start = padded(PREFIX_SIZE + text.length)
    const out = bytesFor(start + this.size, noun)
    out.set(text, PREFIX_SIZE)
    for (const { offset, bytes } of this.blocks) out.set(bytes, start + offset)
    const prefix = new DataView(out.buffer)
    out.set(new TextEncoder().encode(magic))
    prefix.setUint32(4, version, true)
    prefix.setUint32(12, text.length, true)
    prefix.setUint32(8, crc32(out.subarray(CHECKED_FROM)), true)
    return out
  }
}

function bytesFor(size: number, noun: string): Uint8Array {
  try {
    return new Uint8Array(size)
  } catch (cause) {
    throw new RangeError(
      `This ${noun} is too large to save: there is no room for ${Math.ceil(size / 1e6)} MB in one Uint8Array`,
      { cause },
    )
  }
}

export interface Opened {
  readonly header: unknown
  /** A view that starts at a multiple of 8, and may be of the caller's own bytes. */
  read(place: Place): Uint8Array
}

export interface ArrayType<Values> {
  new (buffer: ArrayBuffer, offset?: number, length?: number): Values
  readonly BYTES_PER_ELEMENT: number
}

/** A block as a typed array. It may be a view of the caller's bytes, so keep only a copy. */
export function viewAt<Values>(file: Opened, place: Place, Type: ArrayType<Values>): Values {
  const { buffer, byteOffset, length } = file.read(place)
  if (length % Type.BYTES_PER_ELEMENT !== 0) throw new RangeError('A block ends within a number')
  return new Type(buffer as ArrayBuffer, byteOffset, length / Type.BYTES_PER_ELEMENT)
}

export function openFile(kind: FileKind, given: Uint8Array | ArrayBuffer): Opened {
  const bytes = given instanceof ArrayBuffer ? new Uint8Array(given) : given
  if (!isBytes(bytes)) throw new TypeError(kind.usage)
  const { checksum, headerEnd } = readPrefix(kind, bytes)
  if (checksum !== crc32(bytes.subarray(CHECKED_FROM))) throw damaged(kind)
  const blocks = bytes.subarray(padded(headerEnd))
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

export function readPrefix(
  kind: FileKind,
  bytes: Uint8Array,
): { checksum: number; headerEnd: number } {
  const prefix = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== kind.magic)
    throw new Error(`These bytes are not a saved ${kind.noun}`)
  if (bytes.length < PREFIX_SIZE) throw damaged(kind)
  const version = prefix.getUint32(4, true)
  if (version !== kind.version) {
    throw new Error(
      `This ${kind.noun} is in format ${version}, but this release reads format ${kind.version}. It is newer, or damaged.`,
    )
  }
  return {
    checksum: prefix.getUint32(8, true),
    headerEnd: PREFIX_SIZE + prefix.getUint32(12, true),
  }
}

/** With a right checksum, what goes wrong here is a file that we did not write, or a user's function. */
export function orDamaged<Result>({ noun }: FileKind, action: () => Result): Result {
  try {
    return action()
  } catch (cause) {
    throw new Error(`The saved ${noun} cannot be read: ${(cause as Error)?.message ?? cause}`, {
      cause,
    })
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

export function damaged({ noun }: FileKind): Error {
  return new Error(
    `The saved ${noun} is damaged: it was cut short or altered, so its checksum is wrong`,
  )
}

const MOST_TO_SUM = 2 ** 31

/** Node's is over ten times as fast. `before` is the checksum of the bytes that came before. */
export function crc32(bytes: Uint8Array, before = 0): number {
  if (bytes.length === 0) return before
  // Node's silently takes the length modulo 4 GiB.
  if (bytes.length > MOST_TO_SUM)
    return crc32(bytes.subarray(MOST_TO_SUM), crc32(bytes.subarray(0, MOST_TO_SUM), before))
  const native = globalThis.process?.getBuiltinModule?.('node:zlib').crc32
  // The portable one takes a 0 for some other start than the usual.
  return native ? native(bytes, before) : portableCrc32(bytes, before || undefined) >>> 0
}

export function padded(size: number): number {
  return Math.ceil(size / 8) * 8
}
