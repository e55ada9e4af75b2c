// What workers import. The build inlines it as `generated/thread.ts`.
import type { Points, Scanner } from '@nigh/metric-space'
import type { RecipeContext, Task } from '@nigh/runtime'
import { Matrix } from './matrix.js'
import { createLocator, createScanner } from './scanner.js'
import { createStepTask, type Step } from './steps.js'
import { openStore, type Store } from './store.js'
import type { Vector } from './vector.js'

export function queries({ data, dimensions }: Pick<Matrix, 'data' | 'dimensions'>): Points<Vector> {
  return new Matrix(data, dimensions)
}

export function scanner(store: Store, { thread }: RecipeContext): Scanner<Vector> {
  // If there is no memory for it, failing now leaves the job to the other threads.
  openStore(store, thread)
  return createScanner(store, thread)
}

export function locator(
  store: Store,
  { thread, parts }: RecipeContext<[Points<Vector>]>,
): Task<Uint8Array> {
  return createLocator(store, parts[0], thread)
}

export function step(data: { store: Store; step: Step }, { thread }: RecipeContext): Task<void> {
  return createStepTask(data.store, data.step, thread)
}
