import { hellinger, kl } from '@nigh/divergence'
import {
  damerauLevenshtein,
  jaroWinkler,
  levenshtein,
  restrictedDamerau,
} from '@nigh/edit-distance'
import { ballTree, createIndex, kdTree } from '@nigh/indexes'
import type { Index, LpMetric, Neighbor, Points } from '@nigh/metric-space'
import { chebyshev, cosine, euclidean, hamming, manhattan, matrix, minkowski } from '@nigh/vector'
import type { Trial } from './workloads.js'

const DISTANCES = {
  ...{ euclidean, manhattan, chebyshev, l3: minkowski(3), cosine, hamming },
  ...{ kl, hellinger, levenshtein, damerauLevenshtein, restrictedDamerau, jaroWinkler },
}
export type DistanceName = keyof typeof DISTANCES

const SPANS = { build: [0, 1], search: [1, 2], again: [4, 5], both: [0, 2] }

const TYPES = { uint8: Uint8Array, float32: Float32Array, float64: Float64Array }

/** Builds and searches through the public API. `answers` has an id and a distance for each neighbour. */
export async function contend(
  trial: Trial,
  rows: ArrayBuffer,
): Promise<{ seconds: number; answers: Float64Array<ArrayBuffer> }> {
  const { k, threads } = trial
  const [points, queries] = read(trial, rows)
  const make = { kdTree, ballTree, createIndex }[trial.structure ?? 'createIndex']
  const distance = DISTANCES[trial.distance ?? 'euclidean'] as LpMetric<unknown>
  const search = async (index: Index<unknown>): Promise<Iterable<Neighbor[]>> =>
    trial.singly
      ? Array.from({ length: queries.length }, (_, i) => index.nearest(queries.at(i), k))
      : index.nearestAll(queries, k, { threads })

  const times = [performance.now()]
  const index = make(distance, points) as Index<unknown>
  times.push(performance.now())
  let found: Iterable<Neighbor[]> = []
  for (let pass = 0; pass < (trial.timed === 'again' ? 4 : 1); pass++) {
    found = await search(index)
    times.push(performance.now())
  }
  const [from, to] = SPANS[trial.timed ?? 'both']
  const seconds = (times[to] - times[from]) / 1000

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

export function read({ type, points, dimensions }: Trial, rows: ArrayBuffer): Points<unknown>[] {
  if (type === 'text') {
    const texts: string[] = JSON.parse(new TextDecoder().decode(rows))
    return [texts.slice(0, points), texts.slice(points)]
  }
  const values = new TYPES[type](rows)
  const parts = [values.subarray(0, points * dimensions), values.subarray(points * dimensions)]
  return parts.map((part) => matrix(part, dimensions))
}
