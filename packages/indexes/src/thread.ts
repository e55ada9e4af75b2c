// What workers import. The build inlines it as `generated/thread.ts`.
import type { Answers, Points, RecipeContext, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import { type Batch, createSearchTask } from './search.js'
import { createShortlistTask, type ShortlistBatch } from './shortlists.js'

export function search<T>(
  batch: Batch,
  { parts: [queries, ...scanners] }: RecipeContext<[Points<T>, ...Scanner<T>[]]>,
): Task<Answers[]> {
  return createSearchTask(batch, queries, scanners)
}

export function shortlists<T>(
  batch: ShortlistBatch,
  { parts: [queries, ...scanners] }: RecipeContext<[Points<T>, ...Scanner<T>[]]>,
): Task<Answers> {
  return createShortlistTask(batch, queries, scanners)
}
