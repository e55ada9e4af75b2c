// Distances that count edits, or add up their costs.
import { ROUNDING_ROOM } from '@nigh/metric-space'
import type { Rule } from '../rule.js'
import { Symbols } from '../symbols.js'
import { type FixedCosts, FixedTable, leastCost } from '../table.js'

const reach = (limit: number): number => limit

export function levenshtein(): Rule {
  return { reach }
}

export function damerau(restricted: boolean): Rule {
  return {
    reach,
    sieve: 'order',
    trims: true,
    measure: (a, b, limit) => withSwaps(a, b, limit, restricted),
  }
}

export function weighted(costs: FixedCosts): Rule {
  const cheapest = Math.min(costs.deletion, costs.insertion, costs.substitution)
  return {
    measure: (a, b, limit) => leastCost(new FixedTable(a, b, costs), limit),
    reach: (limit) => (limit / cheapest) * ROUNDING_ROOM,
    sieve: 'order',
  }
}

const FAR = 1 << 29
const buffer = /* @__PURE__ */ new Symbols()

/**
 * Zhao and Sahni's method, in a band around the diagonal. A swap worth making is between symbols
 * that are neighbours in one of the sequences, or in both if it is `restricted`.
 */
function withSwaps(from: Symbols, to: Symbols, limit: number, restricted: boolean): number {
  const { values: a, length: rows } = from
  const { values: b, length: columns } = to
  const gap = Math.abs(rows - columns)
  if (gap > limit || rows === 0 || columns === 0) return gap
  if (rows + columns === 2) return Number(a[0] !== b[0])
  const band = (Math.min(limit, rows + columns) | 0) + 1

  // Three rows, and for each column what a swap from its last match costs, less the row it ends in.
  // Each starts at column −1.
  const size = columns + 3
  const cells = buffer.reset(4 * size)
  for (let i = 0; i < 4 * size; i++) cells[i] = FAR
  let older = 1
  let above = 1 + size
  let row = 1 + 2 * size
  const swaps = 1 + 3 * size
  for (let j = 0; j <= columns; j++) cells[above + j] = j

  for (let i = 1; i <= rows; i++) {
    const first = Math.max(1, i - band)
    const last = Math.min(columns, i + band)
    const symbol = a[i - 1]
    const previous = i > 1 ? a[i - 2] : -1
    let cost = first === 1 ? i : FAR
    let least = cost
    let swapAlong = FAR
    let diagonal = cells[above + first - 1]
    let before = first > 1 ? b[first - 2] : -1
    cells[row + first - 1] = cost
    for (let j = first; j <= last; j++) {
      const other = b[j - 1]
      const up = cells[above + j]
      if (symbol === other) {
        cost = diagonal
        cells[swaps + j] = cells[above + j - 2] - i
        swapAlong = cells[older + j - 1] - j
      } else {
        cost = lesser(cost, lesser(up, diagonal)) + 1
        if (before === symbol) {
          if (previous === other || !restricted) cost = lesser(cost, cells[swaps + j] + i)
        } else if (!restricted && previous === other) cost = lesser(cost, swapAlong + j)
      }
      cells[row + j] = cost
      least = lesser(least, cost)
      diagonal = up
      before = other
    }
    if (least > limit) return least
    cells[row + last + 1] = FAR
    const spent = older
    older = above
    above = row
    row = spent
  }
  return cells[above + columns]
}

/** `Math.min` branches, and which way is anyone's guess. */
function lesser(a: number, b: number): number {
  const gap = (a - b) | 0
  return (b + (gap & (gap >> 31))) | 0
}
