// What workers import. The build inlines it as `generated/thread.ts`.
import type { Answers, Points, RecipeContext, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import { type Batch, createSearchTask } from './search.js'
import { createShortlistTask, type ShortlistBatch } from './shortlists.js'
import type { Trees } from './trees/tree.js'

export function search<T>(
  batch: Batch,
  { parts: [queries, ...rest] }: RecipeContext<[Points<T>, ...unknown[]]>,
): Task<Answers[]> {
  // A scanner for each scope, and then the trees if the index has any.
  const { length } = batch.scopes
  return createSearchTask(
    batch,
    queries,
    rest.slice(0, length) as Scanner<T>[],
    rest[length] as Trees,
  )
}

export function shortlists<T>(
  batch: ShortlistBatch,
  { parts: [queries, ...scanners] }: RecipeContext<[Points<T>, ...Scanner<T>[]]>,
): Task<Answers> {
  return createShortlistTask(batch, queries, scanners)
}
