import { type RecipeBook, recipeBook } from '@nigh/metric-space'
import source from '../generated/workers.js'
import type * as workers from './workers.js'

export const recipe: RecipeBook<typeof workers> = /* @__PURE__ */ recipeBook(source)
