// Gives each distance from a pivot a shell of its own.
import { select } from './select.js'
import { type ShellArrays, shellTree } from './shell-tree.js'
import type { Tree } from './tree.js'

/** Where distances take more values than this, neighbouring values share a shell. */
const MOST_SHELLS = 64

export const bkTree: Tree<ShellArrays> = /* @__PURE__ */ shellTree((keys, order, from, to) => {
  const ends: number[] = []

  function divide(start: number, end: number, shells: number): void {
    let isEven = true
    for (let i = start; i < end && isEven; i++) isEven = keys[i] === keys[start]
    if (isEven || shells === 1) {
      ends.push(end)
      return
    }
    const split = splitNearMiddle(keys, order, start, end)
    divide(start, split, shells / 2)
    divide(split, end, shells / 2)
  }

  divide(from, to, MOST_SHELLS)
  return ends
})

/** Parts keys that are not all equal, so that no value is on both sides. */
function splitNearMiddle(keys: Float64Array, order: Uint32Array, from: number, to: number): number {
  const middle = (from + to) >>> 1
  select(keys, order, from, to, middle)
  let below = 0
  let upTo = 0
  for (let i = from; i < to; i++) {
    below += Number(keys[i] < keys[middle])
    upTo += Number(keys[i] <= keys[middle])
  }
  const split = from + (below > 0 ? below : upTo)
  select(keys, order, from, to, split)
  return split
}
