import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { holdOut, kFold } from '../src/index.js'
import { list } from './data.js'

const labels = fc.array(fc.nat(3), { minLength: 12, maxLength: 80 })
const sizesOf = (folds, count, keep = () => true) =>
  list(count, (fold) => folds.filter((of, i) => of === fold && keep(i)).length)
const spread = (sizes) => Math.max(...sizes) - Math.min(...sizes)

describe('splits', () => {
  it('are consecutive without a seed', () => {
    expect([...kFold(3)(list(7, () => 0))]).toEqual([0, 0, 0, 1, 1, 2, 2])
    expect([...holdOut(2)([...'abcde'])]).toEqual([-1, -1, -1, 0, 0])
    expect([...holdOut(0.4)([...'abcde'])]).toEqual([-1, -1, -1, 0, 0])
  })

  it('repeat with a seed, and differ with another', () => {
    const [a, b, c] = [1, 1, 2].map((seed) => kFold(4, { seed })(list(40, () => 0)).join())
    expect([a === b, a === c]).toEqual([true, false])
  })

  it('give each fold its share, of every label if stratified', async () => {
    const check = (targets, count, seed) => {
      const folds = kFold(count, { seed, stratified: true })(targets)
      expect(spread(sizesOf(folds, count))).toBeLessThanOrEqual(1)
      const held = holdOut(6, { seed, stratified: true })(targets)
      expect(sizesOf(held, 1)).toEqual([6])
      for (const label of new Set(targets)) {
        const has = (i) => targets[i] === label
        expect(spread(sizesOf(folds, count, has))).toBeLessThanOrEqual(1)
        const share = (6 * targets.filter((of) => of === label).length) / targets.length
        expect(Math.abs(sizesOf(held, 1, has)[0] - share)).toBeLessThanOrEqual(1)
      }
    }
    await fc.assert(fc.property(labels, fc.integer({ min: 2, max: 12 }), fc.nat(), check), {
      seed: 1,
    })
  })

  it('keep a group in one fold, and leave no fold empty', async () => {
    const check = (targets, stratified, seed) => {
      const groups = targets.map((_, i) => Math.floor(Math.sqrt(i)))
      for (const [split, parts] of [
        [kFold(4, { groups, stratified, seed }), 4],
        [holdOut(0.3, { groups, stratified, seed }), 2],
      ]) {
        const folds = split(targets)
        expect(new Set(folds).size).toBe(parts)
        expect(new Set(groups.map((group, i) => `${group} ${folds[i]}`)).size).toBe(
          new Set(groups).size,
        )
      }
    }
    await fc.assert(fc.property(labels, fc.boolean(), fc.nat(), check), { seed: 1 })
  })

  it('keep groups in order without a seed, and move groups of any size with one', () => {
    const groups = [...'abbcccdddd']
    expect([...holdOut(0.4, { groups })(groups)].join('')).toBe('-1-1-1-1-1-10000')
    expect([...kFold(3, { groups })(groups)].join('')).toBe('0001112222')
    for (const stratified of [false, true]) {
      const folds = list(9, (seed) =>
        kFold(2, { groups, seed, stratified })(groups.map(() => 0)).join(),
      )
      expect(new Set(folds).size).toBeGreaterThan(2)
    }
  })

  it('refuse what cannot be split', () => {
    expect(() => kFold(1)).toThrow(/at least 2/)
    expect(() => kFold(3)([1, 2])).toThrow('2 examples are too few for 3 folds')
    expect(() => kFold(2, { groups: [1, 1] })([1, 2])).toThrow(/groups are too few/)
    expect(() => kFold(2, { seed: 0.5 })).toThrow(/^seed must/)
    expect(() => holdOut(2)([1, 2])).toThrow(/none to learn from/)
  })
})
