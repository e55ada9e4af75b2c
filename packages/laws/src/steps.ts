// What a user may do to an index, and what each step should give.
import type { Distance, Index, Pair, SearchOptions } from '@nigh/metric-space'
import * as fc from 'fast-check'
import type { Examiner } from './examiner.js'
import type { Model, Wanted } from './model.js'

type Filter = 'none' | 'function' | 'list' | 'few'

/** All but the first are given to the index as lists of ids. */
const FILTERS: Readonly<Record<Filter, Wanted['allows']>> = {
  function: (id) => id % 3 !== 1,
  list: (id) => id % 2 === 0,
  few: (id) => id % 41 === 3,
  none: undefined,
}

export type Step<T> =
  | { readonly do: 'add'; readonly point: T }
  | { readonly do: 'addAll'; readonly points: T[] }
  /** Ids are taken modulo the next one, so some have been removed already. */
  | { readonly do: 'remove'; readonly id: number; readonly count: number }
  | { readonly do: 'reload' }
  | Search<T>

interface Search<T> {
  readonly do: 'nearest' | 'within' | 'nearestAll' | 'withinAll' | 'nearestOthers' | 'pairs'
  readonly queries: T[]
  readonly k: number
  /** The radius is the distance to the first query's neighbour of this rank, so that it is a tie. */
  readonly edge: number | undefined
  readonly filter: Filter
}

export function stepsOn<T>(points: fc.Arbitrary<T>): fc.Arbitrary<Step<T>> {
  const named = <Name extends string>(name: Name): fc.Arbitrary<Name> => fc.constant(name)
  const search = fc.record({
    do: fc.constantFrom<Search<T>['do']>(
      'nearest',
      'within',
      'nearestAll',
      'withinAll',
      'nearestOthers',
      'pairs',
    ),
    queries: fc.array(points, { minLength: 1, maxLength: 3 }),
    k: fc.constantFrom(1, 2, 7, 200),
    edge: fc.option(fc.nat(9), { nil: undefined, freq: 2 }),
    filter: fc.constantFrom<Filter>('none', 'function', 'list', 'few'),
  })
  return fc.oneof(
    { weight: 4, arbitrary: search },
    { weight: 2, arbitrary: fc.record({ do: named('add'), point: points }) },
    {
      weight: 1,
      arbitrary: fc.record({
        do: named('addAll'),
        points: fc.array(points, { maxLength: 40, size: 'max' }),
      }),
    },
    {
      weight: 2,
      arbitrary: fc.record({
        do: named('remove'),
        id: fc.nat(999),
        count: fc.constantFrom(1, 2, 30),
      }),
    },
    { weight: 1, arbitrary: fc.record({ do: named('reload') }) },
  )
}

/** Takes a step in both, and returns what the index gave and what the model did. */
export async function take<T>(
  step: Exclude<Step<T>, { do: 'reload' }>,
  index: Index<T>,
  model: Model<T>,
  examiner: Examiner,
): Promise<[unknown, unknown]> {
  if (step.do === 'add') return [index.add(step.point), model.add(step.point)]
  if (step.do === 'addAll')
    return [index.addAll(step.points), step.points.map((point) => model.add(point))]
  if (step.do !== 'remove') return search(step, index, model, examiner)
  const ids = Array.from({ length: step.count }, (_, i) => (step.id + i) % (model.nextId + 1))
  return [ids.map((id) => index.remove(id)), ids.map((id) => model.points.delete(id))]
}

/** What can be seen of each between steps. A point is told by its distance from the one given. */
export function stateOf<T>(
  index: Index<T>,
  model: Model<T>,
  distance: Distance<T>,
): [unknown, unknown] {
  const gaps = (pointOf: (id: number) => T): number[] =>
    [...model.points].map(([id, point]) => distance(point, pointOf(id)))
  return [
    [index.size, index.nextId, index.ids(), gaps((id) => index.point(id))],
    [model.points.size, model.nextId, model.ids(), gaps((id) => model.points.get(id) as T)],
  ]
}

async function search<T>(
  step: Search<T>,
  index: Index<T>,
  model: Model<T>,
  examiner: Examiner,
): Promise<[unknown, unknown]> {
  const { queries, k, edge } = step
  examiner.subject = step.do
  const radius = model.search(queries[0], {})[edge ?? -1]?.distance ?? Infinity
  const allows = FILTERS[step.filter]
  const everyId = Array.from({ length: model.nextId + 2 }, (_, id) => id)
  const filter = allows && (step.filter === 'function' ? allows : everyId.filter(allows))
  const options: SearchOptions = { filter, maxDistance: radius }
  const wanted: Wanted = { k: step.do.startsWith('nearest') ? k : Infinity, radius, allows }
  if (step.do === 'nearestOthers') {
    const others = await index.nearestOthers(k, options)
    const rows = [...others]
    const expected = model
      .others({ radius, allows })
      .map((all, i) => examiner.expect(rows[i], all, wanted))
    return [
      [others.ids, ...rows],
      [model.ids(), ...expected],
    ]
  }
  if (step.do === 'pairs') {
    const pairs: Pair[] = []
    for await (const pair of index.pairs(radius, { filter })) pairs.push(pair)
    return [pairs.sort(byIds), examiner.expect(pairs, model.pairs(wanted).sort(byIds), wanted)]
  }
  const found = await {
    nearest: () => queries.map((query) => index.nearest(query, k, options)),
    within: () => queries.map((query) => index.within(query, radius, { filter })),
    nearestAll: () => index.nearestAll(queries, k, options),
    withinAll: () => index.withinAll(queries, radius, { filter }),
  }[step.do]()
  const rows = [...found]
  const qualified = queries.map((query) => model.search(query, { radius, allows }))
  return [rows, qualified.map((all, i) => examiner.expect(rows[i], all, wanted))]
}

function byIds(one: Pair, other: Pair): number {
  return one.a - other.a || one.b - other.b
}
