// Cuts the points around each pivot into the nearer half and the farther.
import { select } from './select.js'
import { type ShellArrays, shellTree } from './shell-tree.js'
import type { Tree } from './tree.js'

export const vpTree: Tree<ShellArrays> = /* @__PURE__ */ shellTree((keys, order, from, to) => {
  const middle = (from + to) >>> 1
  select(keys, order, from, to, middle)
  return middle > from ? [middle, to] : [to]
})
