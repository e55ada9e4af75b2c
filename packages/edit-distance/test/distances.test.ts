import { laws } from '@nigh/laws'
import { flip, metric, symmetrise } from '@nigh/metric-space'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sample } from '../../tooling/test/sample.js'
import { expectClose } from '../../tooling/test/searches.js'
import * as strings from '../src/index.js'
import peers from './fixtures/peers.json'
import { mistyped, slowEdits, slowSwaps, stringsOf } from './slow.js'

const { damerauLevenshtein, editScript, folded, jaroWinkler, levenshtein, onTokens } = strings
const { qGramJaccard, restrictedDamerau, weightedLevenshtein } = strings
const library = { ...strings }
const uneven = { insertion: 2, deletion: 3, substitution: 4 }
const runs = { seed: 1, numRuns: 500 }

it(`agrees with ${peers.source}, on strings and on tokens`, () => {
  for (const { a, b, values, weighted } of peers.cases) {
    for (const name in values) {
      expectClose(library[name](a, b), values[name], `${name}(${a}, ${b})`)
      expect(onTokens(library[name])([...a], [...b])).toBe(library[name](a, b))
    }
    expect(weightedLevenshtein(uneven)(a, b)).toBe(weighted)
  }
})

describe('laws', () => {
  const words = stringsOf('abc😀', 6)
  const gramsOf = (text) =>
    [...new Set([...text].slice(1).map((x, i) => [...text][i] + x))].sort().join() || text
  const lopsided = weightedLevenshtein(uneven)
  const plain = [
    levenshtein,
    damerauLevenshtein,
    restrictedDamerau,
    jaroWinkler,
    lopsided,
    flip(lopsided),
    symmetrise(lopsided),
  ]
  const all = [
    ...plain.map((each) => laws(each, words)),
    laws(weightedLevenshtein({ indel: 0.7, substitution: 0.1 }), words),
    laws(weightedLevenshtein({ substitution: (a) => (a === 'a' ? 0 : 1.5) }), words),
    laws(qGramJaccard(), words, { eq: { equals: (a, b) => gramsOf(a) === gramsOf(b) } }),
    laws(folded(levenshtein), stringsOf('aAbB', 5), {
      eq: { equals: (a, b) => a.toLowerCase() === b.toLowerCase() },
    }),
    laws(
      onTokens(levenshtein),
      fc.array(fc.constantFrom(1, '1', null, Number.NaN), { maxLength: 6 }),
    ),
  ]
  for (const law of all.flat()) it(law.name, law.check)

  it('refute restricted Damerau as a metric', async () => {
    const [, , , triangle] = laws(metric('osa', restrictedDamerau), stringsOf('one', 3))
    await expect(triangle.check()).rejects.toThrow('d(a, c) = 3, but d(a, b) + d(b, c) = 1 + 1 = 2')
    expect([restrictedDamerau, damerauLevenshtein].map((each) => each('on', 'neo'))).toEqual([3, 2])
  })
})

describe('edit distances', () => {
  it('count code points', async () => {
    expect([levenshtein('a𝄞b', 'ab'), levenshtein('😀', 'a'), levenshtein('😀', '😁')]).toEqual([
      1, 1, 1,
    ])
    expect(levenshtein('\ud83d', '😀')).toBe(1)
    const halves = stringsOf(['a', 'a', 'b', '\ud83d', '\ude00'], 24)
    const property = fc.property(halves, fc.nat(2), fc.nat(), (a, typos, seed) => {
      const b = typos > 0 ? mistyped(a, typos, seed) : a
      return levenshtein(a, b) === slowEdits(a, b)
    })
    await fc.assert(property, { ...runs, numRuns: 3000 })
  })

  const lengths = [0, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 10_000]
  it.each(lengths)('match the plain table at length %i, with and without a cut-off', (length) => {
    for (const letters of length > 1000 ? ['abcd'] : ['abcd', 'ab😀']) {
      const [a, unrelated] = sample(stringsOf(letters, length, length), 2)
      for (const b of [mistyped(a, 1, 1), mistyped(a, 9, 2), unrelated]) {
        const expected = slowEdits(a, b)
        expect([levenshtein(a, b), levenshtein(b, a, expected)]).toEqual([expected, expected])
        expect(levenshtein(a, b, expected - 1)).toBeGreaterThanOrEqual(expected)
      }
    }
  })

  it('with swaps or costs match the plain tables, within any limit', async () => {
    const word = stringsOf('abcd', 14)
    const property = fc.property(word, word, fc.nat(6), fc.nat(), (a, other, typos, seed) => {
      const b = typos === 6 ? other : mistyped(a, typos + 1, seed)
      const expected = [slowSwaps(a, b, false), slowSwaps(a, b, true), slowEdits(a, b, uneven)]
      ;[damerauLevenshtein, restrictedDamerau, weightedLevenshtein(uneven)].forEach((each, i) => {
        expect([each(a, b), each(a, b, expected[i])]).toEqual([expected[i], expected[i]])
        expect(each(a, b, expected[i] - 0.5)).toBeGreaterThanOrEqual(expected[i])
      })
    })
    await fc.assert(property, { ...runs, numRuns: 3000 })
  })

  it('take a cost for each character', () => {
    const lenient = weightedLevenshtein({
      indel: (x) => (x === '-' ? 0.25 : 1),
      substitution: (a, b) => (a + b === 'O0' ? 0.5 : 1),
    })
    expect([lenient('AB-O1', 'AB01'), lenient('0', 'O')]).toEqual([0.75, 1])
    expect([lenient.symmetric, lenient.triangle]).toEqual([false, false])
  })

  it('tell apart more tokens than there are UTF-16 units', () => {
    const many = Array.from({ length: 70_000 }, (_, i) => i)
    expect(onTokens(levenshtein)([0, 1, 2], many)).toBe(69_997)
    expect(onTokens(levenshtein)([1, 0], many)).toBe(69_999)
  })
})

it('compares q-grams of code points, whatever the order of words', () => {
  expect(qGramJaccard()('night', 'nacht')).toBe(6 / 7)
  expect(qGramJaccard(3)('😀😁😂🤣', '😀😁😂')).toBe(0.5)
  expect(qGramJaccard()('ann lee', 'lee ann')).toBe(0.5)
  expect(
    [
      ['', ''],
      ['', 'a'],
      ['a', 'a'],
      ['a', 'b'],
    ].map((pair) => qGramJaccard()(...pair)),
  ).toEqual([0, 1, 0, 1])
})

it('folds case and normalises only when asked', () => {
  const forms = ['ñ', 'n\u0303']
  expect([levenshtein(...forms), folded(levenshtein)(...forms)]).toEqual([2, 0])
  expect(folded(levenshtein, { normalize: false })(...forms)).toBe(2)
  expect(folded(levenshtein, { ignoreCase: false })('Ñ', forms[1])).toBe(1)
  expect(folded(levenshtein)('Straße ΟΔΟΣ', 'STRASSE οδοσ')).toBe(0)
  expect(folded(jaroWinkler, { normalize: 'NFKC' })('ＭＡＲＴＨＡ', 'martha')).toBe(0)
})

describe('an edit script', () => {
  it('lists its edits from left to right', () => {
    expect(editScript('k😀tten', 'sittn!!', { substitution: 1.5 }).slice(0, 2)).toEqual([
      { kind: 'substitute', from: 0, to: 0, removed: 'k', added: 's' },
      { kind: 'substitute', from: 1, to: 1, removed: '😀', added: 'i' },
    ])
    expect(editScript(['to', 'be'], ['to', 'not', 'be'])).toEqual([
      { kind: 'insert', from: 1, to: 1, added: 'not' },
    ])
  })

  it('turns the one into the other at the least cost', async () => {
    const word = stringsOf('ab😀', 20)
    const costs = fc.record({
      insertion: fc.integer({ min: 1, max: 3 }),
      deletion: fc.integer({ min: 1, max: 3 }),
      substitution: fc.integer({ min: 1, max: 7 }),
    })
    const property = fc.property(word, word, costs, (a, b, costs) => {
      const symbols = [...a]
      let total = 0
      for (const { kind, from, to, removed, added } of editScript(a, b, costs)) {
        const cut = symbols.splice(to, removed ? 1 : 0, ...(added ? [added] : []))
        if (removed) expect([cut[0], [...a][from]]).toEqual([removed, removed])
        total += {
          insert: costs.insertion,
          delete: costs.deletion,
          substitute: costs.substitution,
        }[kind]
      }
      expect([symbols.join(''), total]).toEqual([b, slowEdits(a, b, costs)])
    })
    await fc.assert(property, runs)
  })
})

it('names bad input', () => {
  expect(() => levenshtein('a', 5)).toThrow('The second sequence is 5, not a string')
  expect(() => jaroWinkler(['a'], 'a')).toThrow('onTokens()')
  expect(() => onTokens(levenshtein)('a b', ['a'])).toThrow('not an array of tokens')
  expect(() => levenshtein('a'.repeat(1_000_001), 'a')).toThrow('over the limit of 1000000')
  expect(() => weightedLevenshtein({ substitution: -1 })).toThrow('substitution must be')
  expect(() => weightedLevenshtein({ insert: 1 })).toThrow('and no "insert"')
  expect(() => weightedLevenshtein({ indel: () => Number.NaN })('a', '')).toThrow(
    'deletion of "a" costs NaN',
  )
  expect(() => qGramJaccard(0)).toThrow('q must be')
  expect(() => folded(levenshtein, { normalize: 'nfc' })).toThrow('normalize must be')
})
