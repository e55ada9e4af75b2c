// Checked by `tsc`, as a user's program would be. Nothing here runs.
import { pipe } from 'fp-ts/lib/function.js'
import { expectTypeOf } from 'vitest'
import { contramap, getEq, getMonoid } from '../src/fp.js'
import {
  type Distance,
  distance,
  flip,
  type Metric,
  max,
  metric,
  on,
  scale,
  sum,
  symmetrise,
  weightedSum,
} from '../src/index.js'

interface Person {
  name: string
  age: number
}

const gap = metric('gap', (a: number, b: number) => Math.abs(a - b))
const same = metric('same', (a: string, b: string) => Number(a !== b))
const square = distance('square', (a: number, b: number) => (a - b) ** 2, { symmetric: true })
const climb = distance('climb', (a: number, b: number) => Math.max(b - a, 0), { triangle: true })
const lawless = distance('lawless', (a: number) => a)

expectTypeOf(scale(gap, 2)).toEqualTypeOf<Metric<number>>()
expectTypeOf(sum(gap, gap)).toEqualTypeOf<Metric<number>>()
expectTypeOf(max(gap, square)).toEqualTypeOf<Distance<number, true>>()
expectTypeOf(weightedSum([2, gap], [1, climb])).toEqualTypeOf<Distance<number, boolean, true>>()
expectTypeOf(sum(square, climb)).toEqualTypeOf<Distance<number>>()
expectTypeOf(flip(climb)).toEqualTypeOf<Distance<number, boolean, true>>()
expectTypeOf(symmetrise(climb)).toEqualTypeOf<Metric<number>>()
expectTypeOf(symmetrise(lawless)).toEqualTypeOf<Distance<number, true>>()

const people = weightedSum([1, on('name', same)], [0.1, on('age', gap)])
expectTypeOf(people).toExtend<Metric<Person>>()
expectTypeOf(on((person: Person) => person.name.length, gap)).toEqualTypeOf<Metric<Person>>()
expectTypeOf(sum(on('age', square), people)).not.toExtend<Metric<Person>>()

// @ts-expect-error A record must have every field.
people({ name: 'a' }, { name: 'b' })
// @ts-expect-error The field must be of the distance's type.
on('name', gap) satisfies Metric<Person>
// @ts-expect-error So must a derived key.
on((person: Person) => person.name, gap)
// @ts-expect-error Asking for a metric does not make one.
distance('lawless', (a: number) => a) satisfies Metric<number>
// @ts-expect-error Nor does passing it through a combinator.
scale(square, 2) satisfies Metric<number>
// @ts-expect-error Nor does symmetry alone.
symmetrise(lawless) satisfies Metric<number>

expectTypeOf(
  pipe(
    gap,
    contramap((person: Person) => person.age),
  ),
).toEqualTypeOf<Metric<Person>>()
expectTypeOf(getMonoid<number>().concat(gap, gap)).toEqualTypeOf<Metric<number>>()
// @ts-expect-error Without the triangle inequality, being 0 apart is not transitive.
getEq(square)
