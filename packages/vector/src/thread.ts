// What workers import. The build inlines it as `generated/thread.ts`.
import type { Estimator, Hash, Points, RecipeContext, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import { type Codebook, CodeReader, createProjector } from './approximate/codebook.js'
import { Matrix } from './matrix.js'
import type { Reduction } from './reduction.js'
import { createLocator, createScanner } from './scanner.js'
import { createStepTask, type Step } from './steps.js'
import { openStore, type Store } from './store.js'
import type { Vector } from './vector.js'

export { minHashes, sampledBits } from './approximate/symbols.js'
export { brayCurtis } from './reductions/bray-curtis.js'
export { hamming, jaccard } from './reductions/counts.js'
export { angular, cosine } from './reductions/directions.js'
export { haversine } from './reductions/haversine.js'
export { lp, squaredEuclidean } from './reductions/lp.js'
export { whitened } from './reductions/whitened.js'

export type SentStore = Omit<Store, 'reduction'>

export function queries({ data, dimensions }: Pick<Matrix, 'data' | 'dimensions'>): Points<Vector> {
  return new Matrix(data, dimensions)
}

export function scanner(
  sent: SentStore,
  { thread, parts: [reduction] }: RecipeContext<[Reduction]>,
): Scanner<Vector> {
  const store = { ...sent, reduction }
  // If there is no memory for it, failing now leaves the job to the other threads.
  openStore(store, thread)
  return createScanner(store, thread)
}

export function locator(
  sent: SentStore,
  { thread, parts: [reduction, queries] }: RecipeContext<[Reduction, Points<Vector>]>,
): Task<Uint8Array> {
  return createLocator({ ...sent, reduction }, queries, thread)
}

export function step(
  data: { store: SentStore; step: Step },
  { thread, parts: [reduction] }: RecipeContext<[Reduction]>,
): Task<void> {
  return createStepTask({ ...data.store, reduction }, data.step, thread)
}

export function estimator(
  book: Codebook,
  { thread, parts: [reduction] }: RecipeContext<[Reduction]>,
): Estimator<Vector> {
  return new CodeReader(book, reduction, thread)
}

export function projector(
  { book, lengths }: { book: Codebook; lengths: Float64Array },
  { thread, parts: [reduction] }: RecipeContext<[Reduction]>,
): Hash<Vector> {
  return createProjector(book, lengths, reduction, thread)
}
