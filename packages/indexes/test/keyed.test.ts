import { metric } from '@nigh/metric-space'
import { euclidean } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import { built, runScript } from '../../tooling/test/workspace.js'
import { bruteForce, kdTree, keyed, load, loadKeyed, save, vpTree } from '../src/index.js'

const ids = (neighbors) => neighbors.map(({ id }) => id)

describe.each([bruteForce, kdTree, vpTree])('keys over %o', (make) => {
  const towns = () => keyed(make(euclidean, [[0], [10], [20]]), ['a', 1, '1'])

  it('set, replace, get and delete as a Map’s do', () => {
    const index = towns().set('__proto__', [11]).set('a', [30])
    expect([
      index.get('a'),
      index.get('b'),
      index.delete(1),
      index.delete(1),
      index.has(1),
    ]).toEqual([[30], undefined, true, false, false])
    expect([index.size, [...index.keys()], ids(index.nearest([0], 9))]).toEqual([
      3,
      ['1', '__proto__', 'a'],
      ['__proto__', '1', 'a'],
    ])
    expect(
      index
        .setAll([
          ['b', [1]],
          ['b', [2]],
        ])
        .within([0], 5),
    ).toEqual([{ id: 'b', distance: 2 }])
  })

  it('keep the old point if the new one is refused', () => {
    const index = towns()
    expect(() => index.set('a', [1, 2])).toThrow('length 2')
    expect(() =>
      index.setAll([
        ['a', [5]],
        ['b', [Number.NaN]],
      ]),
    ).toThrow('Row 1, column 0')
    expect([index.size, index.get('a')]).toEqual([3, [0]])
  })

  it('serve in filters and batches, as they were when a batch was called', async () => {
    const index = towns()
    expect(ids(index.nearest([0], 9, { filter: ['1', 'absent'] }))).toEqual(['1'])
    const batches = [
      index.withinAll([[0]], 99, { filter: (key) => key !== 'a' }),
      index.nearestOthers(1),
    ]
    const stream = index.pairs(10)
    index.set(1, [-5]).delete('1')
    const [rows, others] = await Promise.all(batches)
    const pairs = []
    for await (const { a, b } of stream) pairs.push([a, b])
    expect([ids(rows.row(0)), others.ids, [...others].flatMap(ids)]).toEqual([
      [1, '1'],
      ['a', 1, '1'],
      [1, 'a', 1],
    ])
    expect(pairs).toEqual([
      ['a', 1],
      [1, '1'],
    ])
  })

  it('are saved, with their types', () => {
    const bytes = save(
      towns()
        .set('a', [15])
        .set(2n ** 70n, [16]),
    )
    expect(ids(loadKeyed(bytes, euclidean).set(null, [17]).nearest([0], 9))).toEqual([
      1,
      'a',
      2n ** 70n,
      null,
      '1',
    ])
    expect(() => load(bytes, euclidean)).toThrow('use loadKeyed()')
    expect(() => loadKeyed(save(make(euclidean)), euclidean)).toThrow('use load()')
  })
})

it('refuses keys that do not match the points', () => {
  const index = bruteForce(
    metric('gap', (a, b) => Math.abs(a - b)),
    [1, 2],
  )
  expect(() => keyed(index, ['a'])).toThrow('1 keys for 2 points')
  expect(() => keyed(index, ['a', 'a'])).toThrow('Key 1 is "a"')
  const named = keyed(index, ['a', 'b'])
  index.remove(0)
  index.add(3)
  expect(() => named.nearest(3, 1)).toThrow('Point 2 has no key')
  expect(() => save(named)).toThrow('changed behind its keys')
})

it('does not grow under endless replacing', () => {
  const [early, late] = runScript(`
    import { setFlagsFromString } from 'node:v8'
    import { runInNewContext } from 'node:vm'
    import { euclidean } from ${built('vector')}
    import { kdTree, keyed } from ${built('indexes')}
    setFlagsFromString('--expose-gc')
    const collect = runInNewContext('gc')
    const index = keyed(kdTree(euclidean))
    const held = [10_000, 80_000].map((count) => {
      for (let i = 0; i < count; i++) index.set(Math.floor(((i * 0.618) % 1) ** 3 * 1000), [i, -i]).nearest([0, 0], 1)
      collect()
      collect()
      const { heapUsed, arrayBuffers } = process.memoryUsage()
      return heapUsed + arrayBuffers
    })
    console.log(JSON.stringify(held))`)
  expect(late - early).toBeLessThan(500_000)
})

it('stays whole if its metric throws during a removal, or its filter deletes a key', () => {
  let isBroken = false
  const gap = metric('gap', (a, b) => (isBroken ? Number.NaN : Math.abs(a - b)))
  const index = keyed(vpTree(gap, [0, 1, 2, 3, 4, 5, 6, 7]), 'abcdefgh')
  isBroken = true
  for (const key of 'abcde') expect(index.delete(key)).toBe(true)
  isBroken = false
  const filter = (key) => key !== 'h' || !index.delete('f')
  expect(ids(index.nearest(5, 3, { filter }))).toContain('g')
  expect(() => index.setAll(['xy'])).toThrow('Entry 0 is "xy", not a [key, point] pair')
  expect(() => save(index.set({}, 1))).toThrow('it is an object')
})
