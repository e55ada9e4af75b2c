// What workers import. The build inlines it as `generated/thread.ts`.
import type { Points, RecipeContext, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import { scan } from './scan.js'
import { type Answers, type Batch, createSearchTask } from './search.js'
import type { Walk } from './structure.js'

export function search<T>(
  batch: Batch,
  { parts: [walk, queries, ...scanners] }: RecipeContext<[Walk, Points<T>, ...Scanner<T>[]]>,
): Task<Answers[]> {
  return createSearchTask(batch, walk, queries, scanners)
}

export function bruteForce(): Walk {
  return scan
}
