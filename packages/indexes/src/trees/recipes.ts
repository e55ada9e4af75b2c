import { type Portable, portable, type RecipeBook, recipeBook } from '@nigh/metric-space'
import source from '../generated/all.js'
import type * as all from './all.js'
import type { Trees } from './tree.js'

const recipe: RecipeBook<typeof all> = /* @__PURE__ */ recipeBook(source)

export function portableTrees(trees: Trees): Portable<Trees> {
  return portable(trees, () => recipe('allTrees', undefined))
}
