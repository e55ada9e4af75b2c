import { type RecipeBook, recipeBook } from '@nigh/metric-space'
import source from './generated/thread.js'
import type * as thread from './thread.js'

export const recipe: RecipeBook<typeof thread> = /* @__PURE__ */ recipeBook(source)
