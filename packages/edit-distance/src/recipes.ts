import { type RecipeBook, recipeBook } from '@nigh/metric-space'
import rulesSource from './generated/rules-thread.js'
import source from './generated/thread.js'
import type * as rules from './rules-thread.js'
import type * as thread from './thread.js'

export const recipe: RecipeBook<typeof thread> = /* @__PURE__ */ recipeBook(source)

export const ruleRecipe: RecipeBook<typeof rules> = /* @__PURE__ */ recipeBook(rulesSource)
