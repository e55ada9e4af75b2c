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
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  ballTree,
  bkTree,
  bruteForce,
  createIndex,
  kdTree,
  load,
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
})
