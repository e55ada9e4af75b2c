// A file's bytes and text, a part at a time, plain or gzipped.
import { open } from 'node:fs/promises'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { InputError, reading } from '../input-error.js'
import { gzipFault, isGzip } from './binary.js'

const CHUNK_SIZE = 1 << 18

/** The most characters in a line or in a quoted cell. */
export const LONGEST_LINE = 1 << 24

const MOST_BYTES = 2 ** 33

export type OnProgress = (done: number, total: number) => void

export async function* bytesOf(path: string, onProgress?: OnProgress): AsyncGenerator<Buffer> {
  const file = await reading(path, open(path))
  try {
    const status = await file.stat()
    if (!status.isFile())
      throw new InputError(
        `${path}: ${status.isDirectory() ? 'a folder, not a file' : 'not a plain file'}`,
      )
    const { buffer: magic } = await reading(path, file.read(Buffer.alloc(2), 0, 2, 0))
    const raw = file.createReadStream({ start: 0, highWaterMark: CHUNK_SIZE, autoClose: false })
    const chunks = isGzip(magic)
      ? pipeline(raw, createGunzip({ chunkSize: CHUNK_SIZE }), () => {})
      : raw
    let size = 0
    for await (const chunk of chunks) {
      size += chunk.length
      if (Math.max(size, status.size) > MOST_BYTES)
        throw new InputError(`${path}: larger than the limit of 8 GiB`)
      yield chunk
      onProgress?.(raw.bytesRead, status.size)
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? gzipFault(path, error) : error
  } finally {
    await file.close()
  }
}

/** In UTF-8, less any byte-order mark, and with every line ending in "\n". */
export async function* textOf(path: string, onProgress?: OnProgress): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let line = 1
  let endedInReturn = false
  function decode(bytes?: Buffer): string {
    try {
      if (!bytes?.includes(0)) return decoder.decode(bytes, { stream: bytes !== undefined })
    } catch {}
    const rough = bytes?.toString() ?? ''
    const before = rough.slice(0, rough.slice(1).search(/[\0\ufffd]/) + 1)
    throw new InputError(
      `${path}, line ${line + countLines(before)}: is not text in UTF-8. Save it in that encoding, which a spreadsheet calls "CSV UTF-8".`,
    )
  }
  for await (const bytes of bytesOf(path, onProgress)) {
    const raw = decode(bytes)
    const text = raw.slice(Number(endedInReturn && raw.startsWith('\n'))).replace(/\r\n?/g, '\n')
    endedInReturn = raw.endsWith('\r')
    line += countLines(text)
    yield text
  }
  decode()
}

/** The same in runs of whole lines, each without its last "\n". */
export async function* linesOf(path: string, onProgress?: OnProgress): AsyncGenerator<string> {
  let rest = ''
  for await (const text of textOf(path, onProgress)) {
    const end = text.lastIndexOf('\n')
    if (end >= 0) yield rest + text.slice(0, end)
    rest = end >= 0 ? text.slice(end + 1) : rest + text
    if (rest.length > LONGEST_LINE)
      throw new InputError(`${path}: has a line that is longer than the limit of 16 MiB`)
  }
  if (rest !== '') yield rest
}

/** Passes on each line that is not blank, with its number. */
export async function eachLine(
  path: string,
  onProgress: OnProgress | undefined,
  use: (text: string, line: number) => void,
): Promise<void> {
  let line = 0
  for await (const run of linesOf(path, onProgress)) {
    for (const text of run.split('\n')) {
      line++
      if (text.trim() !== '') use(text, line)
    }
  }
}

export function countLines(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}
