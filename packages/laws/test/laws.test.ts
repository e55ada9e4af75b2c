import { distance, kernelOf, metric } from '@nigh/metric-space'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { laws } from '../src/index.js'

const numbers = fc.integer({ min: -50, max: 50 })
const gap = (a, b) => Math.abs(a - b)

/** The message of each law that fails. */
async function failures(...parameters) {
  const outcomes = await Promise.allSettled(laws(...parameters).map(({ check }) => check()))
  return outcomes.flatMap(({ reason }) => reason?.message ?? [])
}

describe('a metric', () => {
  const clock = metric('clock', (a, b) => Math.min(gap(a, b), 24 - gap(a, b)))
  for (const law of laws(clock, fc.integer({ min: 0, max: 23 }))) it(law.name, law.check)
})

it('holds a distance only to the laws that it declares', () => {
  const names = (each) => laws(each, numbers).map(({ name }) => name)
  expect(names(distance('d', gap, { triangle: true }))).toEqual([
    'd is never negative',
    'd obeys the triangle inequality',
    'd stops early only past the limit',
  ])
})

it('shrinks a counterexample, and shows its numbers', async () => {
  expect(
    await failures(
      metric('square', (a, b) => (a - b) ** 2),
      fc.nat(1000),
    ),
  ).toEqual([
    expect.stringMatching(
      /^It is not so that square obeys the triangle inequality:\n {2}d\(a, c\) = 4, but d\(a, b\) \+ d\(b, c\) = 1 \+ 1 = 2\n {2}a = [02]\n {2}b = 1\n {2}c = [02]\nFound in sample \d+ of seed 0/,
    ),
  ])
})

it.each([
  ['never negative', distance('d', (a, b) => a - b), /d\(a, b\) = -1\n/],
  ['never negative', distance('d', (a, b) => gap(a, b) / gap(a, a)), /NaN/],
  ['zero exactly', metric('d', (a, b) => gap(a, b) + 1e-12), /but a and b are equal/],
  [
    'zero exactly',
    metric('d', (a, b) => gap(a % 7, b % 7)),
    /differ \(a pseudometric needs the option eq\)/,
  ],
  [
    'symmetric',
    metric('d', (a, b) => (a < b ? 2 * (b - a) : a - b)),
    /d\(a, b\) = 2, but d\(b, a\) = 1/,
  ],
  [
    'lower bound',
    metric('d', gap, { lowerBound: (a, b) => (a - b) ** 2 }),
    /= 2, but the bound is 4/,
  ],
  ['whole number', metric('d', (a, b) => gap(a, b) / 2, { integer: true }), /d\(a, b\) = \d+\.5\n/],
  [
    'past the limit',
    metric('d', (a, b, limit) => Math.min(gap(a, b), limit)),
    /with a limit of 0 it is 0/,
  ],
])('finds a breach of "%s"', async (claim, each, numbersShown) => {
  const [first] = await failures(each, numbers)
  expect(first).toContain(claim)
  expect(first).toMatch(numbersShown)
})

it('lets a pseudometric say what equal means', async () => {
  const weekday = metric('weekday', (a, b) => gap(a % 7, b % 7))
  expect(
    await failures(weekday, fc.nat(99), { eq: { equals: (a, b) => a % 7 === b % 7 } }),
  ).toEqual([])
})

it('compares points by their contents, and forgives rounding on a line', async () => {
  const tenths = metric('tenths', (a, b) => gap([...a.set][0] / 10, [...b.set][0] / 10))
  const points = fc.oneof(numbers, fc.constant(-0)).map((n) => ({ set: new Set([n]) }))
  expect(await failures(tenths, points)).toEqual([])
  expect(await failures(tenths, points, { tolerance: 0 })).toHaveLength(1)
})

it('reports an error that the distance throws', async () => {
  const fragile = distance('fragile', (a) => a.missing.length)
  expect((await failures(fragile, numbers))[0]).toMatch(/threw TypeError.*\n {2}among \[0\]/)
})

describe('a kernel', () => {
  /** The plain kernel, with each offer passed through `tamper`. */
  function tampered(tamper) {
    const sound = kernelOf(metric('gap', gap))
    const pack = (points, from) => {
      const set = sound.pack(points, from)
      const scanner = () => {
        const { value } = set.scanner(1)
        const gather = (slots, count, to) => {
          const offer = (slot, found) =>
            tamper((...offered) => to.offer(...offered), slot, found, set.size)
          value.gather(slots, count, Object.create(to, { offer: { value: offer } }))
        }
        return { value: { ...value, gather } }
      }
      return { ...set, scanner }
    }
    return metric('gap', gap, { kernel: { ...sound, pack } })
  }

  it('passes if it is sound', async () => {
    expect(
      await failures(
        tampered((offer, slot, found) => offer(slot, found)),
        numbers,
      ),
    ).toEqual([])
  })

  it.each([
    ['gave', (offer, slot, found) => offer(slot, found * (1 - 2 ** -52))],
    ['missed a point', (offer, slot, found) => found === 1 || offer(slot, found)],
    ['offered a point twice', (offer, slot, found) => [offer(slot, found), offer(slot, found)]],
    [
      'missed a point',
      (offer, slot, found, size) => (size > 1000 && slot % 2) || offer(slot, found),
    ],
  ])('fails if it %s', async (what, tamper) => {
    expect((await failures(tampered(tamper), numbers))[0]).toMatch(
      new RegExp(`gather ${what}.*\\n  query = .*\\n  point = `),
    )
  })
})
