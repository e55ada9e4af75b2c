import { type RecipeBook, recipeBook } from '@nigh/metric-space'
import source from './generated/thread.js'
import type { Store } from './store.js'
import type * as thread from './thread.js'

export const recipe: RecipeBook<typeof thread> = /* @__PURE__ */ recipeBook(source)

/** A store without its reduction, which reaches a worker as a recipe's first part. */
export function sendable({ reduction: _, ...data }: Store): thread.SentStore {
  return data
}
