import { crc32 as native } from 'node:zlib'
import { expect, it } from 'vitest'
import { crc32, FileWriter } from '../src/container.js'

it('sums every byte of more than 4 GiB, as a stream of it does', () => {
  // Pages that are never written take no memory.
  const bytes = new Uint8Array(2 ** 32 + 16)
  for (const at of [3, 2 ** 31, 2 ** 32 + 9]) bytes[at] = 7
  let inPieces = 0
  for (let at = 0; at < bytes.length; at += 1e9)
    inPieces = native(bytes.subarray(at, at + 1e9), inPieces)
  expect(crc32(bytes)).toBe(inPieces)
})

it('says when a file is too large for memory', () => {
  const [writer, block] = [new FileWriter(), new Uint8Array(2 ** 32)]
  for (let i = 0; i < 2 ** 17; i++) writer.add(block)
  expect(() => writer.finish({ magic: 'TEST', version: 1, noun: 'index' }, {})).toThrow(
    'This index is too large to save',
  )
})
