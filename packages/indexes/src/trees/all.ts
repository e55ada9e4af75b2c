import { ballTree } from './ball-tree.js'
import { bkTree } from './bk-tree.js'
import { kdTree } from './kd-tree.js'
import type { Tree, TreeKind } from './tree.js'
import { vpTree } from './vp-tree.js'

export const TREES = { kdTree, ballTree, vpTree, bkTree } as unknown as Readonly<
  Record<TreeKind, Tree>
>
