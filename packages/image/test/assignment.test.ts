import { createArena, inlineWasm, mount } from '@nigh/runtime'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import wasm from '../src/generated/kernel.js'
import { programOf } from '../src/program.js'
import { programSolver } from '../src/shape-context/method.js'
import { FULL_COST, plainSolver, STRIDE } from '../src/shape-context/solver.js'

const { instance, workspace } = mount(createArena(0, 1 << 20), programOf(inlineWasm(wasm)()), 0)
const SOLVERS = [plainSolver(), programSolver(instance, workspace)]

function solve(solver, rows) {
  for (const [i, row] of rows.entries()) solver.costs.set(row, i * STRIDE)
  return [...solver.assign(rows.length)]
}

/** Tries every assignment. */
function cheapest([row, ...rest], taken = []) {
  if (!row) return 0
  return Math.min(
    ...row.map((cost, j) => (taken.includes(j) ? Infinity : cost + cheapest(rest, [...taken, j]))),
  )
}

const squares = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.constantFrom(2, 30, FULL_COST))
    .chain(([size, max]) => {
      const exactly = (item) => fc.array(item, { minLength: size, maxLength: size })
      return exactly(exactly(fc.nat(max)))
    })

describe('the assignment solver', () => {
  it('finds what an exhaustive search does', async () => {
    const check = (rows) => {
      for (const solver of SOLVERS) {
        const columns = solve(solver, rows)
        expect(columns.toSorted()).toEqual([...rows.keys()])
        expect(columns.reduce((sum, j, i) => sum + rows[i][j], 0)).toBe(cheapest(rows))
      }
    }
    await fc.assert(fc.property(squares(7), check), { seed: 1, numRuns: 300 })
  })

  it('settles ties alike in the kernel and the definition', async () => {
    const check = (rows) => `${solve(SOLVERS[1], rows)}` === `${solve(SOLVERS[0], rows)}`
    await fc.assert(fc.property(fc.noShrink(squares(STRIDE)), check), { seed: 1, numRuns: 40 })
  })
})
