// Checked by `tsc`, as a user's program would be. Nothing here runs.
import {
  ballTree,
  bkTree,
  createIndex,
  type KeyedIndex,
  kdTree,
  keyed,
  load,
  loadKeyed,
  save,
  vpTree,
} from '@nigh/indexes'
import { type Distance, distance, type Metric, metric, on } from '@nigh/metric-space'
import { cosine, euclidean, hamming, matrix, type Vector, weighted } from '@nigh/vector'
import { expectTypeOf } from 'vitest'
import {
  classifier,
  mae,
  regressor,
  selectFeatures,
  standardised,
  validateClassifier,
  validateRegressor,
} from '../src/index.js'

const gap = metric('gap', (a: { x: number }, b: { x: number }) => Math.abs(a.x - b.x))
expectTypeOf(gap).toEqualTypeOf<Metric<{ x: number }>>()
expectTypeOf(gap).toExtend<Distance<{ x: number; name: string }>>()
expectTypeOf(distance('gap', gap)).not.toExtend<Metric<{ x: number }>>()

const first = metric('first', (a: [number, string], b: [number, string]) => Math.abs(a[0] - b[0]))
createIndex(first, [[1, 'a']]).nearestAll([[2, 'b']], 1)

const index = createIndex(euclidean, matrix(new Uint8Array(2), 2))
index.nearest([0.5, 1], 1)
// @ts-expect-error Strings are not vectors.
createIndex(euclidean, ['ab'])

expectTypeOf(classifier(index, ['a']).predict([0, 0])).toEqualTypeOf<string>()
expectTypeOf(classifier(index, Uint8Array.of(1)).predict([0, 0])).toEqualTypeOf<number>()
expectTypeOf(classifier(index, [] as Date[]).predict([0, 0])).toEqualTypeOf<Date>()
classifier(createIndex(euclidean), [], { k: 3 }).add([1], 'any label')

const people = createIndex(
  on(
    'x',
    metric('gap', (a: number, b: number) => Math.abs(a - b)),
  ),
  [{ x: 1, name: 'a' }],
)
expectTypeOf(people.point(0).name).toEqualTypeOf<string>()
people.nearest({ x: 2 }, 1)
people.nearest({ x: 2, name: 'b' }, 1)
expectTypeOf(classifier(people, ['a']).predict({ x: 2, name: 'b' })).toEqualTypeOf<string>()

kdTree(weighted(euclidean, [1, 2]), [[0, 0]]).nearest([1, 1], 1, { search: 'defeatist' })
bkTree(on('bits', hamming), [{ bits: [1] }])
bkTree(
  metric('steps', (a: number, b: number) => Math.abs(a - b), { integer: true }),
  [1],
)
vpTree(gap, [{ x: 1 }])
// @ts-expect-error Cosine is no metric.
ballTree(cosine, [[1]])
// @ts-expect-error Nor is a distance that promises nothing.
vpTree(distance('gap', gap), [{ x: 1 }])
// @ts-expect-error Hamming is a metric, but no lp distance.
kdTree(hamming, [[1]])
// @ts-expect-error Euclidean distances are not whole.
bkTree(euclidean, [[1]])
// @ts-expect-error Only a k-d tree has a budget.
vpTree(gap, []).nearest({ x: 1 }, 1, { leaves: 1 })

const named = keyed(createIndex(euclidean, [[0]]), ['a'])
named.nearest([0], 1, { filter: ['a'] })
expectTypeOf(named.nearest([0], 1)[0].id).toEqualTypeOf<string>()
expectTypeOf(load(save(index), euclidean).point(0)).toEqualTypeOf<Vector>()
expectTypeOf(loadKeyed(save(named), euclidean).get('a')).toEqualTypeOf<Vector | undefined>()
keyed(createIndex(euclidean)).set('a', [1]).index.cells()
loadKeyed(save(named), euclidean) satisfies KeyedIndex<number, Vector>

expectTypeOf(regressor(index, [1]).predict([0, 0])).toEqualTypeOf<number>()
expectTypeOf(regressor(index, [[1, 2]]).predict([0, 0])).toEqualTypeOf<number[]>()
expectTypeOf(regressor(index, [1], { radius: 1 }).predict([0, 0])).toEqualTypeOf<
  number | undefined
>()
regressor(index, [1]).add([0, 0], 2.5)
const validated = await validateClassifier(index, ['a'], { k: [1, 3] })
expectTypeOf(validated.best.predictions).toEqualTypeOf<string[]>()
classifier(index, ['a'], validated.best.settings).predict([0, 0]) satisfies string
const ranged = await validateRegressor(index, [1], { radius: [1, 2] })
expectTypeOf(regressor(index, [1], ranged.best.settings).predict([0, 0])).toEqualTypeOf<
  number | undefined
>()
regressor(index, [1], { weights: (gap) => 1 / gap })
classifier(index, ['a'], {
  weights: (gap, rank) => gap * rank,
  classWeights: (label) => label.length,
})
// @ts-expect-error No such option.
regressor(index, [1], { k: 3, wieghts: () => 1 })
const rows = [[1, 2]]
await validateRegressor((part) => createIndex(standardised(euclidean, part), part), [1], {
  points: rows,
  loss: mae,
})
kdTree((await selectFeatures(createIndex, euclidean, rows, ['a'])).metric, rows)
// @ts-expect-error Cosine has no features to scale.
standardised(cosine, rows)
