// The textbook tables, and seeded strings to try them on.
import * as fc from 'fast-check'
import { sample } from '../../tooling/test/sample.js'

export function slowEdits(from, to, { insertion = 1, deletion = 1, substitution = 1 } = {}) {
  const target = [...to]
  let above = Array.from({ length: target.length + 1 }, (_, j) => j * insertion)
  for (const symbol of from) {
    const row = [above[0] + deletion]
    for (let j = 0; j < target.length; j++) {
      const replaced = above[j] + (symbol === target[j] ? 0 : substitution)
      row.push(Math.min(row[j] + insertion, above[j + 1] + deletion, replaced))
    }
    above = row
  }
  return above.at(-1)
}

/** Lowrance and Wagner's table, which tries a swap with the last match in both directions. */
export function slowSwaps(from, to, restricted) {
  const [a, b] = [[...from], [...to]]
  const d = Array.from({ length: a.length + 1 }, (_, i) =>
    Array.from({ length: b.length + 1 }, (_, j) => i + j),
  )
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      d[i][j] = Math.min(
        d[i - 1][j] + 1,
        d[i][j - 1] + 1,
        d[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
      )
      if (i < 2 || j < 2) continue
      const [k, l] = [a.lastIndexOf(b[j - 1], i - 2), b.lastIndexOf(a[i - 1], j - 2)]
      const between = i - k - 2 + (j - l - 2)
      if (k >= 0 && l >= 0 && !(restricted && between > 0))
        d[i][j] = Math.min(d[i][j], d[k][l] + between + 1)
    }
  }
  return d[a.length][b.length]
}

export const stringsOf = (letters, maxLength, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' })

/** The same string after a few seeded deletions, insertions and swaps. */
export function mistyped(text, count, seed) {
  const symbols = [...text]
  for (const n of sample(fc.nat(), count, seed)) {
    const i = n % (symbols.length + 1)
    const pair = symbols.slice(i, i + 2)
    symbols.splice(i, 2, ...[pair.slice(1), ['q', ...pair], pair.toReversed()][(n >> 20) % 3])
  }
  return symbols.join('')
}
