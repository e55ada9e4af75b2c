import type { Distance } from '@nigh/metric-space'
import { cosine, euclidean, manhattan, minkowski, type Vector } from '@nigh/vector'

export interface Choice {
  /** As `--distance` takes it. */
  readonly name: string
  /** As a sentence has it. */
  readonly title: string
  readonly distance: Distance<Vector>
}

export const DISTANCES: readonly Choice[] = [
  { name: 'euclidean', title: 'Euclidean', distance: euclidean },
  { name: 'manhattan', title: 'Manhattan', distance: manhattan },
  { name: 'l3', title: 'l3', distance: minkowski(3) },
  { name: 'cosine', title: 'cosine', distance: cosine },
]

export const DISTANCE_NAMES: string = DISTANCES.map(({ name }) => name).join(', ')
