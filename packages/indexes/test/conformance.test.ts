import { damerauLevenshtein, levenshtein } from '@nigh/edit-distance'
import { conformance } from '@nigh/laws'
import { distance, metric, on, scale, sum } from '@nigh/metric-space'
import {
  angular,
  chebyshev,
  euclidean,
  hamming,
  manhattan,
  minkowski,
  weighted,
} from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  ballTree,
  bkTree,
  bruteForce,
  createIndex,
  hnsw,
  kdTree,
  load,
  lsh,
  save,
  vpTree,
} from '../src/index.js'

const sampling = {
  runs: 10 * (process.env.NIGH_RUNS ?? 2),
  seed: Number(process.env.NIGH_SEED ?? 1),
}

// Tenths on a line are where rounding breaks the triangle inequality, and few values make ties.
const tenth = fc.integer({ min: -12, max: 12 }).map((n) => n / 10)
const vectorsOf = (value, length) => fc.array(value, { minLength: length, maxLength: length })
const extreme = fc
  .tuple(tenth, fc.constantFrom(1, 1, 1e-320, 1e-170, 1e170, 1.4e308))
  .map(([x, scale]) => x * scale)
const words = fc.string({ unit: fc.constantFrom(...'abc😀'), maxLength: 7 })
const clock = metric('clock', (a, b) => Math.min(Math.abs(a - b), 24 - Math.abs(a - b)), {
  integer: true,
})
const cutShort = metric('cutShort', (a, b, limit) =>
  Math.abs(a - b) > limit ? Infinity : Math.abs(a - b),
)
const islands = metric('islands', (a, b) => (a < 0 === b < 0 ? Math.abs(a - b) : Infinity))

const ANY = [bruteForce, createIndex]
const METRIC = [...ANY, ballTree, vpTree]
const SPACES = [
  ['a line', euclidean, vectorsOf(tenth, 1), [...METRIC, kdTree]],
  ['a plane', euclidean, vectorsOf(tenth, 2), [...METRIC, kdTree]],
  ['extreme values', euclidean, vectorsOf(extreme, 2), [ballTree, vpTree, kdTree]],
  ['extreme values', weighted(minkowski(3), [1e-9, 5]), vectorsOf(extreme, 2), [kdTree]],
  ['bytes', manhattan, fc.uint8Array({ minLength: 17, maxLength: 17, max: 3 }), [vpTree, kdTree]],
  ['a cube', chebyshev, vectorsOf(tenth, 3), [ballTree, kdTree]],
  ['a cube', weighted(euclidean, [9, 0, 0.1]), vectorsOf(tenth, 3), [kdTree]],
  ['a cube', angular, vectorsOf(tenth, 3), [ballTree, vpTree]],
  ['bits', hamming, vectorsOf(fc.nat(1), 9), [bkTree]],
  ['words', levenshtein, words, [...METRIC, bkTree]],
  ['words', damerauLevenshtein, words, [bkTree]],
  ['hours', clock, fc.nat(23), [...METRIC, bkTree]],
  ['tenths', cutShort, tenth, [ballTree, vpTree]],
  ['tenths', islands, tenth, [ballTree, vpTree]],
  ['tenths', distance('climb', (a, b) => Math.max(b - a, (a - b) / 3)), tenth, ANY],
  ['records', on('at', euclidean), fc.record({ at: vectorsOf(tenth, 2) }), [createIndex, kdTree]],
  [
    'records',
    sum(on('name', levenshtein), scale(on('at', euclidean), 3)),
    fc.record({ name: words, at: vectorsOf(tenth, 2) }),
    [vpTree],
  ],
]

for (const [title, each, points, makers] of SPACES) {
  describe(`on ${title} by ${each.name},`, () => {
    for (const make of makers) {
      for (const options of ANY.includes(make) ? [{}] : [{}, { leafSize: 1 }, { leafSize: 5 }]) {
        const subject = {
          name: `${make.name} ${JSON.stringify(options)}`,
          distance: each,
          create: (start) => make(each, start, options),
          reload: (index) => load(save(index), each),
        }
        for (const law of conformance(subject, points, sampling)) it(law.name, law.check)
      }
    }
  })
}

const APPROXIMATE = {
  hnsw: (each, start) => hnsw(each, start, { m: 5, efConstruction: 30, ef: 12 }),
  lsh: (each, start) => lsh(each, start, { candidates: 170, tables: 4 }),
}
const fine = fc.noBias(fc.integer({ min: -999, max: 999 })).map((n) => n / 10)

describe.each([
  ['hnsw', 'a cube', euclidean, vectorsOf(fine, 3)],
  ['hnsw', 'a grid', euclidean, vectorsOf(tenth, 2)],
  // From a huge point all small ones are equally far, which leaves a walk nothing to go by.
  ['hnsw', 'extreme values', euclidean, vectorsOf(extreme, 2), 0.7],
  ['hnsw', 'a cube', manhattan, vectorsOf(fine, 3)],
  ['hnsw', 'records', on('at', angular), fc.record({ at: vectorsOf(fine, 4) })],
  ['hnsw', 'words', levenshtein, words],
  ['hnsw', 'hours', clock, fc.nat(23)],
  ['hnsw', 'a line', cutShort, fine],
  ['hnsw', 'a line', islands, fine],
  ['hnsw', 'a line', distance('climb', (a, b) => Math.max(b - a, (a - b) / 3)), fine],
  ['lsh', 'a cube', euclidean, vectorsOf(fine, 3)],
  ['lsh', 'extreme values', euclidean, vectorsOf(extreme, 2), 0.8],
  ['lsh', 'a cube', scale(manhattan, 2), vectorsOf(fine, 3)],
  ['lsh', 'a cube', angular, vectorsOf(fine, 4)],
  ['lsh', 'bits', hamming, vectorsOf(fc.nat(1), 12)],
])('%s on %s,', (name, _, each, points, recall = 0.95) => {
  const subject = {
    name: `by ${each.name},`,
    distance: each,
    recall,
    create: (start) => APPROXIMATE[name](each, start),
    reload: (index) => load(save(index), each),
  }
  const size = name === 'lsh' ? 600 : 400
  for (const law of conformance(subject, points, { ...sampling, runs: sampling.runs / 2, size }))
    it(law.name, law.check)
})

describe('the conformance suite', () => {
  /** A sound index with one method replaced. */
  const spoilt = (name, replace) => (start) => {
    const index = bruteForce(clock, start)
    return Object.assign(index, { [name]: replace(index[name].bind(index), index) })
  }

  it.each([
    [
      'ties in the wrong order',
      spoilt(
        'nearest',
        (sound) =>
          (...given) =>
            sound(...given).sort((a, b) => a.distance - b.distance || b.id - a.id),
      ),
    ],
    [
      'an exclusive radius',
      spoilt(
        'within',
        (sound) => (query, radius, options) =>
          sound(query, radius, options).filter(({ distance }) => distance < radius),
      ),
    ],
    [
      'a removal that only says so',
      spoilt('remove', (_, index) => (id) => index.ids().includes(id)),
    ],
    [
      'a batch that sees later changes',
      spoilt(
        'nearestAll',
        (sound) =>
          (...given) =>
            Promise.resolve().then(() => sound(...given)),
      ),
    ],
    [
      'a k that is rounded',
      spoilt('nearest', (sound) => (query, k, options) => sound(query, Math.ceil(k), options)),
    ],
  ])('finds %s', async (_, create) => {
    const checks = conformance({ name: 'it', distance: clock, create }, fc.nat(23)).map(
      ({ check }) => check(),
    )
    await expect(Promise.all(checks)).rejects.toThrow('It is not so that it')
  })

  it.each([
    [
      'a poor recall',
      (found, k) => (found.length > 2 * k ? found.slice(k, 2 * k) : found.slice(0, k)),
      /its recall is/,
    ],
    ['a short answer', (found, k) => found.slice(1, k), /gave/],
    [
      'a false distance',
      (found, k) => found.slice(0, k).map(({ id }) => ({ id, distance: 0 })),
      /gave/,
    ],
    ['a repeated point', (found, k) => found.slice(0, k).fill(found[0]), /gave/],
  ])('finds %s in an approximate index', async (_, change, message) => {
    const create = spoilt(
      'nearest',
      (sound) => (query, k, options) => change(sound(query, 999, options), k),
    )
    const [law] = conformance({ name: 'it', distance: clock, create, recall: 0.99 }, fc.nat(23))
    await expect(law.check()).rejects.toThrow(message)
  })
})
