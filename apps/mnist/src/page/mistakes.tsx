import type { Mnist } from '@nigh/datasets'
import type { VNode } from 'preact'
import { picturesOf } from './pictures.js'
import { type Case, Strip } from './strip.js'

export interface Mistake extends Case {
  readonly predicted: number
}

interface Props {
  readonly data: Mnist
  readonly mistakes: readonly Mistake[]
}

export function Mistakes({ data, mistakes }: Props): VNode {
  const pictures = picturesOf(data)
  const sorted = mistakes.toSorted((a, b) => a.actual - b.actual || a.predicted - b.predicted)
  return (
    <div class="cases" style={{ '--shown': mistakes[0]?.neighbors.length ?? 0 }}>
      {sorted.map((mistake) => (
        <figure key={mistake.image}>
          <figcaption>
            <b>
              {mistake.actual} taken for {mistake.predicted}
            </b>{' '}
            <small>test image {mistake.image}</small>
          </figcaption>
          <Strip {...mistake} pictures={pictures} />
        </figure>
      ))}
    </div>
  )
}
