// What workers import. The build inlines it as `generated/thread.ts`.
import type { Points, RecipeContext, Scanner } from '@nigh/metric-space'
import type { Task } from '@nigh/runtime'
import type { Method } from './method.js'
import { createScanner, type Store } from './scanner.js'
import { type Batch, createFilterTask, type Filter } from './transforms/filter.js'

export { distortionMethod } from './distortion/method.js'
export { shapeMethod } from './shape-context/method.js'
export { tangentMethod } from './tangent/method.js'
export { blurFilter } from './transforms/blur.js'
export { deskewFilter } from './transforms/deskew.js'
export { gradientFilter } from './transforms/gradients.js'

export function queries({
  pixels,
  area,
}: {
  pixels: Uint8Array
  area: number
}): Points<Uint8Array> {
  return { length: pixels.length / area, at: (i) => pixels.subarray(i * area, (i + 1) * area) }
}

export function scanner(
  store: Store,
  { thread, parts }: RecipeContext<[Method]>,
): Scanner<Uint8Array> {
  return createScanner(store, parts[0], thread)
}

export function transform(batch: Batch, { parts }: RecipeContext<[Filter]>): Task<void> {
  return createFilterTask(batch, parts[0])
}
