import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { createIndex, hnsw, keyed, load, loadKeyed, save } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  byRank,
  classifier,
  gaussian,
  inverseDistance,
  loadModel,
  regressor,
  saveModel,
  softened,
} from '../src/index.js'

const points = Array.from({ length: 30 }, (_, i) => [(i * 37) % 29, i % 7])
const labels = points.map((_, i) => [1, '1', '__proto__', null][i % 4])
const queries = points.map(([x, y]) => [x + 0.3, y - 1.1])
const loadIndex = (saved) => load(saved, euclidean)
const indexOf = () => createIndex(euclidean, points)

const MODELS = {
  classifier: () =>
    classifier(indexOf(), labels, {
      k: 4,
      ties: 'lowest',
      weights: softened(0.5, 2),
      classWeights: new Map([['1', 3]]),
    }),
  regressor: () =>
    regressor(indexOf(), points, { k: 'all', radius: 4, weights: inverseDistance(Infinity) }),
  balanced: () =>
    classifier(indexOf(), (id) => labels[id % 7], { classWeights: 'balanced', weights: byRank() }),
  weighed: () =>
    classifier(indexOf(), labels, { classWeights: (label) => (label === 1 ? 0.1 : 1) }),
  graph: async () =>
    regressor(
      await hnsw(euclidean, points),
      points.map(([x]) => x / 3),
      { weights: gaussian(1e-7) },
    ),
}

describe.each(Object.keys(MODELS))('a saved %s', (name) => {
  it('predicts and explains as it did, and goes on learning', async () => {
    const model = await MODELS[name]()
    const { target } = model.explain(points[5]).neighbors[0]
    model.remove(3)
    const loaded = loadModel(saveModel(model, save, { note: new Date(0) }), loadIndex)
    expect(loaded.about).toEqual({ note: new Date(0) })
    for (const each of [model, loaded.model]) expect(each.add([9, 9], target)).toBe(30)
    expect(await loaded.model.explainAll(queries)).toStrictEqual(await model.explainAll(queries))
  })
})

describe.each(['classifier', 'regressor'])('the file of a %s', (name) => {
  const sound = readFileSync(new URL(`fixtures/1/${name}.nigh`, import.meta.url))

  it('from format 1 still opens, whole', async () => {
    const { kind, model } = loadModel(sound, loadIndex)
    expect([kind, await model.explainAll(queries)]).toStrictEqual([
      name,
      await MODELS[name]().explainAll(queries),
    ])
  })

  it('is refused if it is cut or altered', () => {
    for (let i = 0; i < sound.length; i += 7)
      for (const bad of [sound.subarray(0, i), sound.with(i, sound[i] ^ 1)])
        expect(() => loadModel(bad, loadIndex)).toThrow(/damaged|not a saved model/)
  })

  it('with a forged checksum is refused, or answers', async () => {
    const change = fc.tuple(
      fc.integer({ min: 12, max: sound.length - 1 }),
      fc.constantFrom(0, 1, 45, 48, 57, 255),
    )
    const property = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
      const bytes = Buffer.from(sound)
      for (const [at, value] of changes) bytes[at] = value
      bytes.writeUInt32LE(crc32(bytes.subarray(12)), 8)
      try {
        return Array.isArray(loadModel(bytes, loadIndex).model.explain([1, 1]).neighbors)
      } catch (error) {
        return /saved (model|index)|in format/.test(error.message)
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 2000, plugins: [fc.unbiased()] })
  })
})

it('keeps the keys of a keyed index', () => {
  const model = classifier(
    keyed(createIndex(euclidean, [[0], [9]]), ['a', 'b']),
    new Map([
      ['b', 'high'],
      ['a', 'low'],
    ]),
    { k: 1 },
  )
  const loaded = loadModel(saveModel(model, save), (saved) => loadKeyed(saved, euclidean))
  expect(loaded.model.explain([8])).toEqual(model.explain([8]))
})

it('needs weights of your own to be given again, whatever they are called', () => {
  const weights = { name: 'uniform', weigh: (distance) => 1 + distance }
  const model = regressor(indexOf(), points, { weights })
  const bytes = saveModel(model, save)
  expect(() => loadModel(bytes, loadIndex)).toThrow('needs the option weights')
  expect(loadModel(bytes, loadIndex, { weights }).model.predict([1, 1])).toEqual(
    model.predict([1, 1]),
  )
})

it('refuses what is no model, and a label that would not come back the same', () => {
  expect(() => saveModel(indexOf(), save)).toThrow('takes a classifier or a regressor')
  expect(() => loadModel(save(indexOf()), loadIndex)).toThrow('not a saved model')
  expect(() =>
    saveModel(
      classifier(indexOf(), () => Symbol.iterator),
      save,
    ),
  ).toThrow('A label cannot be saved')
})
