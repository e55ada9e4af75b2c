// Fetches what `scripts/data.js` wrote.
import { type Matrix, matrix } from '@nigh/vector'
import digitsUrl from '../generated/digits.bin?url'
import wordsUrl from '../generated/words.bin?url'
import { PIXELS, TEST_DIGITS, TRAINING_DIGITS } from '../subset.js'

export interface Digits {
  readonly images: Matrix
  readonly labels: Uint8Array
}

async function unpack(url: string): Promise<Response> {
  const { ok, status, body } = await fetch(url)
  if (!ok || !body) throw new Error(`${url} could not be fetched (status ${status})`)
  return new Response(body.pipeThrough(new DecompressionStream('gzip')))
}

export async function fetchDigits(): Promise<{ train: Digits; test: Digits }> {
  const bytes = new Uint8Array(await (await unpack(digitsUrl)).arrayBuffer())
  const count = TRAINING_DIGITS + TEST_DIGITS
  const [images, labels] = [
    matrix(bytes.subarray(0, count * PIXELS), PIXELS),
    bytes.subarray(-count),
  ]
  const part = (from: number, to: number): Digits => ({
    images: images.slice(from, to),
    labels: labels.subarray(from, to),
  })
  return { train: part(0, TRAINING_DIGITS), test: part(TRAINING_DIGITS, count) }
}

export async function fetchWords(): Promise<string[]> {
  return (await (await unpack(wordsUrl)).text()).split('\n')
}
