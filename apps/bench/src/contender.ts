import { createIndex } from '@nigh/indexes'
import { euclidean, matrix } from '@nigh/vector'
import type { Trial } from './workloads.js'

const TYPES = { uint8: Uint8Array, float32: Float32Array, float64: Float64Array }

/** Builds and searches through the public API. `answers` has an id and a distance for each neighbour. */
export async function contend(
  trial: Trial,
  rows: ArrayBuffer,
): Promise<{ seconds: number; answers: Float64Array<ArrayBuffer> }> {
  const { dimensions, k, threads } = trial
  const values = new TYPES[trial.type](rows)
  const points = matrix(values.subarray(0, trial.points * dimensions), dimensions)
  const queries = matrix(values.subarray(trial.points * dimensions), dimensions)

  const start = performance.now()
  const index = createIndex(euclidean, points)
  const found = trial.singly
    ? Array.from(queries, (query) => index.nearest(query, k))
    : await index.nearestAll(queries, k, { threads })
  const seconds = (performance.now() - start) / 1000

  const answers = new Float64Array(2 * trial.queries * k)
  let place = 0
  for (const row of found) {
    for (const { id, distance } of row) {
      answers[place++] = id
      answers[place++] = distance
    }
  }
  return { seconds, answers }
}
