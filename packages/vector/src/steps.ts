import type { Task } from '@nigh/runtime'
import { BLOCK, LEAF } from './program.js'
import { type Store, withRows } from './store.js'

/** One stage of a build: a function of the program, to be called on ranges of `count` items. */
export interface Step {
  readonly name: 'encodeRows' | 'split' | 'sortParts' | 'arrange' | 'packRegions' | 'measureGaps'
  readonly count: number
  /** The fewest items worth a thread's while. A grain of `count` means one call for all. */
  readonly grain: number
  readonly argument?: number
}

/** About how many parts the points are cut into before threads take over the sorting. */
const PARTS = 4

/** The steps that take a store from `before` to `after`. */
export function stepsBetween(before: Store, after: Store): Step[] {
  const { count, screen } = after
  const withSketches = Number(after.sketched && !before.sketched)
  const encode: Step = { name: 'encodeRows', count, grain: 256, argument: withSketches }
  if (!screen) return withSketches ? [encode] : []
  if (screen.regionLeaves === 0) return [encode]
  const partSize = 2 ** Math.floor(Math.log2(count / PARTS))
  const leaves = Math.ceil(count / LEAF)
  return [
    encode,
    { name: 'split', count, grain: count, argument: partSize },
    { name: 'sortParts', count: Math.ceil(count / partSize), grain: 1, argument: partSize },
    { name: 'arrange', count: 1, grain: 1 },
    { name: 'packRegions', count: Math.ceil(leaves / screen.regionLeaves), grain: 4 },
    { name: 'measureGaps', count: Math.ceil(count / BLOCK), grain: 2 },
  ]
}

export function createStepTask(store: Store, step: Step, thread: number): Task<void> {
  return (from, to) =>
    withRows(store, thread, ({ instance }) =>
      instance.exports[step.name](from, to, step.argument ?? 0),
    )
}
