import { describe, expect, it } from 'vitest'
import { distance, kernelOf, metric } from '../src/index.js'

const gap = (a, b) => Math.abs(a - b)

describe('metric and distance', () => {
  it('make a callable value that carries its name, laws and parameters', () => {
    const made = metric('gap', gap, { parameters: { scale: 2 } })
    expect(made(1, 4)).toBe(3)
    expect(made.name).toBe('gap')
    expect({ ...made }).toMatchObject({ symmetric: true, triangle: true, parameters: { scale: 2 } })
  })

  it('promise only the laws that were declared', () => {
    expect({ ...distance('gap', gap) }).toMatchObject({ symmetric: false, triangle: false })
    const symmetric = distance('gap', gap, { symmetric: true })
    expect({ ...symmetric }).toMatchObject({ symmetric: true, triangle: false })
  })

  it("leave the author's function as it was", () => {
    metric('other', gap)
    expect([gap.name, Object.keys(gap)]).toEqual(['gap', []])
  })

  it('pass on the limit, or Infinity', () => {
    const echo = distance('echo', (_a, _b, limit) => limit)
    expect([echo(0, 0, 7), echo(0, 0)]).toEqual([7, Infinity])
  })

  it('refuse a missing name or function', () => {
    expect(() => metric(gap)).toThrow(/a name and a function/)
    expect(() => distance('gap')).toThrow(/a name and a function/)
  })
})

describe('the kernel of a distance that has none', () => {
  it('measures only accepted points that the lower bound leaves, and offers those in range', () => {
    const measured = []
    const counted = metric(
      'gap',
      (query, point) => {
        measured.push(point)
        return gap(query, point)
      },
      { lowerBound: (a, b) => gap(a, b) / 2 },
    )
    const offers = []
    const collector = {
      k: Infinity,
      limit: 2,
      selective: true,
      accepts: (slot) => slot !== 0,
      offer: (...offer) => offers.push(offer),
    }
    const scanner = kernelOf(counted).pack([1, 2, 3, 9], 0).scanner(1).value
    scanner.aim(0)
    scanner.scan(0, 4, collector)
    expect(measured).toEqual([2, 3])
    expect(offers).toEqual([[1, 2]])
  })
})
