// Checked by `tsc`, as a user's program would be. Nothing here runs.
import { createIndex } from '@nigh/indexes'
import { type Distance, distance, type Metric, metric } from '@nigh/metric-space'
import { euclidean, matrix } from '@nigh/vector'
import { expectTypeOf } from 'vitest'
import { classifier } from '../src/index.js'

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
