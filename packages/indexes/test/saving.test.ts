import { createReadStream, readdirSync, readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { crc32 } from 'node:zlib'
import { levenshtein, onTokens } from '@nigh/edit-distance'
import { metric, on, sum } from '@nigh/metric-space'
import { euclidean, manhattan, minkowski, weighted } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { bruteForce, hnsw, kdTree, load, loadKeyed, save, vpTree } from '../src/index.js'
import { build, Hour, SAVED } from './saved.js'

const fixtures = new URL('fixtures/', import.meta.url)
const open = (name, bytes) => (name === 'keyed' ? loadKeyed : load)(bytes, SAVED[name][0])

/** Uses one buffer for every chunk, as some sources do. */
async function* chunksOf(bytes, size) {
  const buffer = new Uint8Array(size)
  for (let from = 0; from < bytes.length; from += size) {
    const chunk = bytes.subarray(from, from + size)
    buffer.set(chunk)
    yield buffer.subarray(0, chunk.length)
  }
}

function contentsOf(index, query) {
  const found = index.nearest(query, 99)
  const points = found.map(({ id }) => (index.get ? index.get(id) : index.point(id)))
  const { structure, nextId } = index.index ?? index
  return { found, points, structure, nextId, near: index.nearest(query, 4) }
}

describe.each(Object.keys(SAVED))('a saved %s', (name) => {
  const query = SAVED[name][2].at(9)

  it.each(readdirSync(fixtures))('from %s still opens, whole', async (folder) => {
    const loaded = open(name, readFileSync(new URL(`${folder}/${name}.nigh`, fixtures)))
    expect(contentsOf(loaded, query)).toStrictEqual(contentsOf(await build(name), query))
  })

  it('saves to the same bytes once loaded, from any offset, and keeps none of them', async () => {
    const bytes = save(await build(name))
    const shifted = new Uint8Array([0, ...bytes]).subarray(1)
    const loaded = [open(name, shifted), open(name, bytes.slice().buffer)]
    shifted.fill(0)
    for (const each of loaded) expect(save(each)).toEqual(bytes)
  })

  it.each([1, 7, 4096])('loads from a stream of %i bytes at a time', async (size) => {
    const bytes = save(await build(name))
    expect(save(await open(name, chunksOf(bytes, size)))).toEqual(bytes)
  })

  it('is refused if cut anywhere, or if any byte is altered', async () => {
    const bytes = save(await build(name))
    for (let i = 0; i < bytes.length; i += i < 32 ? 1 : 13) {
      expect(() => open(name, bytes.subarray(0, i))).toThrow(/damaged|not a saved index/)
      expect(() => open(name, bytes.with(i, bytes[i] ^ 1))).toThrow(/damaged|not a saved index/)
      if (i > 32 && i % 5 > 0) continue
      for (const bad of [bytes.subarray(0, i), bytes.with(i, bytes[i] ^ 1)])
        await expect(open(name, chunksOf(bad, 999))).rejects.toThrow(/damaged|not a saved index/)
    }
  })

  it('with a forged checksum is refused, or at least finishes a search', async () => {
    const sound = save(await build(name))
    const change = fc.tuple(
      fc.integer({ min: 12, max: sound.length - 1 }),
      fc.constantFrom(0, 1, 48, 57, 255),
    )
    const property = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
      const bytes = Buffer.from(sound)
      for (const [at, value] of changes) bytes[at] = value
      bytes.writeUInt32LE(crc32(bytes.subarray(12)), 8)
      try {
        open(name, bytes)
      } catch (error) {
        return /cannot be read|was saved/.test(error.message)
      }
      const index = open(name, bytes)
      return [4, 99].every((k) => {
        const found = index.nearest(query, k)
        return (
          found.length <= index.size && new Set(found.map(({ id }) => id)).size === found.length
        )
      })
    })
    await fc.assert(property, { seed: 1, numRuns: 1000, plugins: [fc.unbiased()] })
  })
})

it('loads a tree without measuring anything, and keeps its settings', () => {
  let calls = 0
  const gap = metric('gap', (a, b) => ++calls && Math.abs(a - b))
  const index = vpTree(gap, [...Array(500).keys()])
  const bytes = save(index)
  calls = 0
  expect([load(bytes, gap).cells(), calls]).toEqual([index.cells(), 0])
  const defeatist = kdTree(euclidean, [[0], [1], [2], [3]], { search: 'defeatist', leafSize: 2 })
  expect(load(save(defeatist), euclidean).nearest([0], 4)).toHaveLength(2)
})

it('refuses a distance of another name or with other parameters', () => {
  const saved = (distance) => save(bruteForce(distance, [[1, 2]]))
  expect(() => load(saved(euclidean), manhattan)).toThrow(
    'saved with the distance euclidean, not manhattan',
  )
  expect(() => load(saved(minkowski(3)), minkowski(4))).toThrow(
    'minkowski {"p":3}, not minkowski {"p":4}',
  )
  expect(() => load(saved(weighted(euclidean, [1, 2])), weighted(euclidean, [2, 1]))).toThrow(
    'saved with the distance',
  )
  expect(load(saved(minkowski(3)), minkowski(3)).size).toBe(1)
})

it('needs a codec for a class, and takes one in the call too', () => {
  const hours = metric('hours', (a, b) => Math.abs(a.value - b.value))
  const index = bruteForce(hours, [{ value: 1 }, new Hour(2)])
  const { codec } = SAVED.vpTree[0]
  expect(() => save(index)).toThrow(
    'Point 1 cannot be saved: it holds an instance of Hour. Give save() and load() a codec.',
  )
  expect(() => load(save(index, codec), hours)).toThrow('loading it needs one')
  expect(load(save(index, codec), hours, codec).point(1)).toStrictEqual(new Hour(2))
})

it('leaves no removed point in the bytes', () => {
  const index = vpTree(levenshtein, ['one', 'two', 'secret', 'four', 'five'])
  index.remove(2)
  expect(Buffer.from(save(index)).includes('secret')).toBe(false)
})

it('leaves no code of a removed point in them either', async () => {
  const points = Array.from({ length: 300 }, (_, i) => [Math.sin(i), Math.cos(7 * i)])
  const index = await hnsw(euclidean, points)
  const before = save(index).length
  index.remove(index.add([9, 9]))
  expect(save(index).length).toBe(before)
})

it('takes a stream of bytes of either kind, and passes on its failure', async () => {
  const bytes = save(bruteForce(euclidean, [[1, 2]]))
  expect((await load(new Blob([bytes]).stream(), euclidean)).size).toBe(1)
  await expect(load(createReadStream('no such file'), euclidean)).rejects.toThrow('ENOENT')
  await expect(load(Readable.from(['NIGH']), euclidean)).rejects.toThrow('not of text')
  await expect(load(Readable.from([bytes]), manhattan)).rejects.toThrow('not manhattan')
})

it('names a newer format', () => {
  expect(() => load(save(bruteForce(euclidean)).with(4, 2), euclidean)).toThrow(
    'in format 2, but this release reads format 1',
  )
})

it('refuses another function in on(), which has no name to go by', () => {
  const points = [...Array(40).keys()].map((i) => ({ a: String(i * 7919), b: String(i) }))
  const [byA, byB] = ['a', 'b'].map((field) => on((point) => point[field], levenshtein))
  const bytes = save(vpTree(byA, points))
  expect(load(bytes, byA).size).toBe(40)
  expect(() => load(bytes, byB)).toThrow('another function in on()')
})

it('refuses to save what would not come back the same', () => {
  const hidden = [Object.defineProperty({}, 'x', { value: 3 }), Object.assign([1], { x: 3 })]
  for (const point of hidden)
    expect(() =>
      save(
        bruteForce(
          metric('any', () => 0),
          [point],
        ),
      ),
    ).toThrow('JSON would drop')
  expect(() => save(bruteForce(onTokens(levenshtein), [[{}]]))).toThrow('a token is an object')
  expect(
    load(save(bruteForce(onTokens(levenshtein), [[1, 'a']])), onTokens(levenshtein)).point(0),
  ).toEqual([1, 'a'])
})

it('refuses object tokens in any field of a record, unless a codec keeps them apart', () => {
  const records = sum(on('name', levenshtein), on('tags', onTokens(levenshtein)))
  const tag = {}
  const index = vpTree(records, [
    { name: 'a', tags: [tag] },
    { name: 'a', tags: [tag] },
  ])
  expect(() => save(index)).toThrow('a token is an object')
  const codec = { encode: ({ name }) => name, decode: (name) => ({ name, tags: [tag] }) }
  expect(load(save(index, codec), records, codec).within(index.point(0), 0)).toHaveLength(2)
})

it('keeps points of 16-bit floats under a metric with no kernel', () => {
  const gap = metric('gap', (a, b) => Math.abs(a[0] - b[0]))
  const index = load(save(bruteForce(gap, [Float16Array.of(0.1)])), gap)
  expect(index.point(0)).toStrictEqual(Float16Array.of(0.1))
})
