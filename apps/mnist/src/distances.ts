import type { Distance } from '@nigh/metric-space'
import { cosine, euclidean, manhattan, minkowski, type Vector } from '@nigh/vector'

interface Choice {
  /** As a sentence has it. */
  readonly title: string
  readonly distance: Distance<Vector>
}

export const DISTANCES = {
  euclidean: { title: 'Euclidean', distance: euclidean },
  manhattan: { title: 'Manhattan', distance: manhattan },
  l3: { title: 'l3', distance: minkowski(3) },
  cosine: { title: 'cosine', distance: cosine },
} satisfies Record<string, Choice>

export type DistanceName = keyof typeof DISTANCES

export const DISTANCE_NAMES = Object.keys(DISTANCES) as DistanceName[]
