// What workers import. The build inlines it as `generated/thread.ts`.
import type { Points, RecipeContext, Scanner } from '@nigh/metric-space'
import type { Rule } from './rule.js'
import { createScanner } from './scanner.js'
import type { Sequence } from './sequence.js'
import { layoutOf, openStore, type Store } from './store.js'

export { levenshtein } from './rules/edits.js'

export function queries(sequences: readonly Sequence[]): Points<Sequence> {
  return sequences
}

export function scanner(store: Store, { thread, parts }: RecipeContext<[Rule]>): Scanner<Sequence> {
  // If there is no memory for it, failing now leaves the job to the other threads.
  openStore(store, layoutOf(store), thread)
  return createScanner(store, parts[0], thread)
}
