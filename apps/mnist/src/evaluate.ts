import type { Mnist } from '@nigh/datasets'
import { vote } from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import type { BatchOptions } from '@nigh/metric-space'
import { matrix } from '@nigh/vector'
import type { Settings } from './settings.js'

export interface Score {
  readonly k: number
  readonly errors: number
  readonly total: number
}

export interface Evaluation {
  readonly results: readonly Score[]
  /** The time taken to build the index and search it. */
  readonly seconds: number
}

/** Counts the test errors for each k. The nearest of the most neighbours serve every smaller k. */
export async function evaluate(
  { train, test }: Mnist,
  { ks, ties, choice }: Settings,
  options?: BatchOptions,
): Promise<Evaluation> {
  const dimensions = train.height * train.width
  const start = performance.now()
  const index = createIndex(choice.distance, matrix(train.pixels, dimensions))
  const found = await index.nearestAll(matrix(test.pixels, dimensions), Math.max(...ks), options)
  const seconds = (performance.now() - start) / 1000

  const results = ks.map((k) => ({ k, errors: 0, total: test.count }))
  for (let image = 0; image < test.count; image++) {
    const labels = found.row(image).map(({ id }) => train.labels[id])
    for (const result of results) {
      if (vote(labels.slice(0, result.k), ties) !== test.labels[image]) result.errors++
    }
  }
  return { results, seconds }
}
