// Every tree, for a file that may hold any, and for workers. The build inlines it as `generated/all.ts`.
import { ballTree } from './ball-tree.js'
import { bkTree } from './bk-tree.js'
import { kdTree } from './kd-tree.js'
import type { Trees } from './tree.js'
import { vpTree } from './vp-tree.js'

export function allTrees(): Trees {
  return { kdTree, ballTree, vpTree, bkTree }
}
