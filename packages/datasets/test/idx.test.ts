import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError, loadMnist, readIdx } from '../src/index.js'
import { folderWith, idx, SMALL_SET } from './idx-files.js'

const read = (bytes) => readIdx(join(folderWith({ 'some.idx': bytes }), 'some.idx'))
const good = idx([2, 3], [1, 2, 3, 4, 5, 6])

describe('readIdx', () => {
  it.each([
    [8, '01ff', Uint8Array.of(1, 255)],
    [9, '01ff', Int8Array.of(1, -1)],
    [11, '0102fffe', Int16Array.of(258, -2)],
    [12, '00010000fffffffe', Int32Array.of(65536, -2)],
    [13, '3fc00000c0000000', Float32Array.of(1.5, -2)],
    [14, '3ff8000000000000c000000000000000', Float64Array.of(1.5, -2)],
  ])('reads values of type %i, plain or gzipped', async (type, hex, values) => {
    const bytes = idx([1, 2], Buffer.from(hex, 'hex'), type)
    for (const file of [bytes, gzipSync(bytes)])
      expect(await read(file)).toEqual({ shape: [1, 2], values })
  })

  it.each([
    ['no such file', undefined],
    ['empty', Buffer.alloc(0)],
    ['cut short in its header', good.subarray(0, 9)],
    ['cut short: its header (2 × 3) calls for 18 bytes, but it has 17', good.subarray(0, 17)],
    ['too long: its header', Buffer.concat([good, good])],
    ['not an IDX file', Buffer.from('<!doctype html>')],
    ['cut short: gzip', gzipSync(good).subarray(0, -4)],
    ['damaged: gzip', Buffer.concat([gzipSync(good).subarray(0, -8), Buffer.alloc(8, 1)])],
    ['too long: it unpacks', gzipSync(Buffer.concat([good, Buffer.alloc(5e7)]))],
    ['its header (4000000000 × 9) calls for more than the limit', gzipSync(idx([4e9, 9], []))],
  ])('names the file and says: %s', async (cause, bytes) => {
    await expect(read(bytes)).rejects.toThrow(`some.idx: ${cause}`)
  })

  it('reads any altered file whole, or refuses it as bad input', () => {
    const edits = fc.array(fc.tuple(fc.nat(17), fc.nat(255)), { maxLength: 3 })
    const property = fc.property(
      fc.constantFrom(good, gzipSync(good)),
      edits,
      async (file, changes) => {
        const bytes = Buffer.from(file)
        for (const [place, value] of changes) bytes[place] = value
        const result = await read(bytes).catch((error) => error)
        if (result instanceof Error) expect(result).toBeInstanceOf(InputError)
        else expect(result.values.length).toBe(result.shape.reduce((a, b) => a * b))
      },
    )
    return fc.assert(property, { seed: 1, numRuns: 200 })
  })
})

describe('loadMnist', () => {
  it('loads the packaged digits', async () => {
    const { train, test } = await loadMnist()
    expect([train.count, test.count, train.height, train.width]).toEqual([60_000, 10_000, 28, 28])
    expect([...train.labels.subarray(0, 5)]).toEqual([5, 0, 4, 1, 9])
  })

  it('finds files that are gzipped, in capitals, or have a dot before "idx"', async () => {
    const renamed = Object.entries(SMALL_SET).map(([name, bytes]) => [
      `${name.replace('-idx', '.idx').toUpperCase()}.gz`,
      gzipSync(bytes),
    ])
    expect(await loadMnist(folderWith(Object.fromEntries(renamed)))).toEqual(
      await loadMnist(folderWith(SMALL_SET)),
    )
  })

  it.each([
    ['train-labels-idx1-ubyte', 'no such file', undefined],
    ['train-labels-idx1-ubyte', '2 labels, but', idx([2], [1, 2])],
    ['train-labels-idx1-ubyte', 'expected a list of labels', SMALL_SET['train-images-idx3-ubyte']],
    ['train-images-idx3-ubyte', 'expected images', SMALL_SET['train-labels-idx1-ubyte']],
    ['train-images-idx3-ubyte', 'holds nothing', idx([3, 0, 2], [])],
    ['t10k-images-idx3-ubyte', 'images of 2 × 1, but', idx([2, 2, 1], [1, 1, 2, 2])],
    [
      't10k-images-idx3-ubyte',
      'item 1 holds NaN',
      idx([2, 1, 2], Buffer.alloc(16).fill(255, 12), 13),
    ],
  ])('says of %s: %s', async (name, cause, bytes) => {
    await expect(loadMnist(folderWith({ ...SMALL_SET, [name]: bytes }))).rejects.toThrow(
      `${name}: ${cause}`,
    )
  })
})
