// The distances on offer. Each k and shortlist was chosen on the training images: docs/image-distances.md says how.
import { distortionModel, type Size, shapeContext, tangentDistance } from '@nigh/image'
import type { Distance } from '@nigh/metric-space'
import { cosine, euclidean, manhattan, minkowski, type Vector } from '@nigh/vector'

export interface Choice {
  /** As a sentence has it. */
  readonly title: string
  readonly k: number
  distance(size: Size): Distance<Vector>
  /** Without one, the distance is taken to every training image. */
  readonly shortlist?: Shortlist
}

export interface Shortlist {
  readonly length: number
  /** It goes by Euclidean distance between these, of deskewed images. */
  readonly features: 'blurred pixels' | 'gradient features'
  /** Whether the costly distance sees deskewed images too. */
  readonly deskews: boolean
}

const CHOICES = {
  euclidean: { title: 'Euclidean distance', k: 3, distance: () => euclidean },
  manhattan: { title: 'Manhattan distance', k: 3, distance: () => manhattan },
  l3: { title: 'l3 distance', k: 3, distance: () => minkowski(3) },
  cosine: { title: 'cosine distance', k: 3, distance: () => cosine },
  tangent: {
    title: 'tangent distance',
    k: 3,
    distance: tangentDistance,
    shortlist: { length: 100, features: 'blurred pixels', deskews: true },
  },
  'shape-context': {
    title: 'shape context',
    k: 3,
    distance: shapeContext,
    shortlist: { length: 20, features: 'gradient features', deskews: false },
  },
  distortion: {
    title: 'the image distortion model',
    k: 3,
    distance: distortionModel,
    shortlist: { length: 100, features: 'gradient features', deskews: true },
  },
} satisfies Record<string, Choice>

export type DistanceName = keyof typeof CHOICES

export const DISTANCES: Readonly<Record<DistanceName, Choice>> = CHOICES

export const DISTANCE_NAMES = Object.keys(DISTANCES) as DistanceName[]
