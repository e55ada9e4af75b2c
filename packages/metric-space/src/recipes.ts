import type * as combinators from './combinators-thread.js'
import combinatorsSource from './generated/combinators-thread.js'
import source from './generated/thread.js'
import { type RecipeBook, recipeBook } from './recipe.js'
import type * as thread from './thread.js'

export const recipe: RecipeBook<typeof thread> = /* @__PURE__ */ recipeBook(source)

export const combinatorRecipe: RecipeBook<typeof combinators> =
  /* @__PURE__ */ recipeBook(combinatorsSource)
