// Reads a saved file as it arrives, and puts its large blocks where they will stay.
import {
  blockOf,
  CHECKED_FROM,
  crc32,
  damaged,
  type FileKind,
  isBytes,
  type Opened,
  PREFIX_SIZE,
  padded,
  parseHeader,
  readPrefix,
} from './container.js'

/** Such as a file's read stream in Node, or a response's body. */
export type Chunks = AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>

/** Memory for the bytes from an offset on, which is counted from the first block. */
export interface Room {
  readonly offset: number
  readonly bytes: Uint8Array
}

export function isChunks(source: unknown): source is Chunks {
  return typeof source === 'object' && Symbol.asyncIterator in Object(source)
}

/**
 * `reserve` gives rooms in order. It sees the header before the checksum can be known, so it is asked
 * for a room only once the last is full.
 */
export async function openStream(
  kind: FileKind,
  chunks: Chunks,
  reserve: (header: unknown) => Iterable<Room>,
): Promise<Opened> {
  const reader = new Reader(chunks)
  try {
    const prefix = await reader.take(PREFIX_SIZE)
    const { checksum, headerEnd } = readPrefix(kind, prefix)
    reader.checksum = crc32(prefix.subarray(CHECKED_FROM))
    const whole = await reader.take(padded(headerEnd) - PREFIX_SIZE)
    const text = whole.subarray(0, headerEnd - PREFIX_SIZE)
    const rooms: Room[] = []
    let offset = 0
    for (const room of untilFailure(() => reserve(parseHeader(text)))) {
      if (!(room.offset >= offset)) throw damaged(kind)
      rooms.push({ offset, bytes: await reader.take(room.offset - offset) }, room)
      if (!(await reader.fill(room.bytes))) throw damaged(kind)
      offset = room.offset + room.bytes.length
    }
    rooms.push({ offset, bytes: await reader.take(Infinity) })
    if (reader.checksum !== checksum) throw damaged(kind)
    return {
      get header() {
        return parseHeader(text)
      },
      read([from, length]) {
        const { offset, bytes } = rooms.findLast((room) => room.offset <= from) ?? rooms[0]
        // A kernel knows the room that it reserved by its identity.
        const isWhole = from === offset && length === bytes.length
        return isWhole ? bytes : blockOf(bytes, [from - offset, length])
      },
    }
  } finally {
    await reader.close()
  }
}

/** What is wrong with a header comes out later, once damage has been ruled out. */
function* untilFailure(reserve: () => Iterable<Room>): Generator<Room> {
  try {
    yield* reserve()
  } catch {}
}

class Reader {
  /** Of the bytes that have been handed on. */
  checksum = 0
  private readonly chunks: AsyncIterator<Uint8Array>
  private rest: Uint8Array = new Uint8Array(0)

  constructor(chunks: Chunks) {
    this.chunks = (chunks as AsyncIterable<Uint8Array>)[Symbol.asyncIterator]()
  }

  /** Returns whether there were enough bytes. */
  async fill(room: Uint8Array): Promise<boolean> {
    return (await this.pass(room.length, (piece, at) => room.set(piece, at))) === room.length
  }

  /** Up to this many bytes. It sets no memory aside for any that may never come. */
  async take(most: number): Promise<Uint8Array> {
    const pieces: [Uint8Array, number][] = []
    const bytes = new Uint8Array(
      await this.pass(most, (piece, at) => pieces.push([new Uint8Array(piece), at])),
    )
    for (const [piece, at] of pieces) bytes.set(piece, at)
    return bytes
  }

  async close(): Promise<void> {
    await this.chunks.return?.()
  }

  private async pass(most: number, use: (piece: Uint8Array, at: number) => void): Promise<number> {
    let at = 0
    while (at < most) {
      if (this.rest.length === 0) {
        const { done, value } = await this.chunks.next()
        if (done) break
        if (!isBytes(value)) throw new TypeError('load() takes a stream of bytes, and not of text')
        this.rest = value
      }
      const piece = this.rest.subarray(0, most - at)
      this.rest = this.rest.subarray(piece.length)
      this.checksum = crc32(piece, this.checksum)
      use(piece, at)
      at += piece.length
    }
    return at
  }
}
