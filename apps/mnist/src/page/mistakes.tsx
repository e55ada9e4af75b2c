import type { Mnist } from '@nigh/datasets'
import type { Influence } from '@nigh/estimators'
import type { VNode } from 'preact'
import { pictures } from './pictures.js'

export interface Mistake {
  /** Its position among the test images. */
  readonly image: number
  readonly actual: number
  readonly predicted: number
  readonly neighbors: readonly Influence<number>[]
}

interface Props {
  readonly data: Mnist
  readonly mistakes: readonly Mistake[]
}

export function Mistakes({ data, mistakes }: Props): VNode {
  const [testPicture, trainingPicture] = [data.test, data.train].map(pictures)
  const sorted = mistakes.toSorted((a, b) => a.actual - b.actual || a.predicted - b.predicted)
  return (
    <div class="mistakes" style={{ '--shown': mistakes[0]?.neighbors.length ?? 0 }}>
      {sorted.map(({ image, actual, predicted, neighbors }) => (
        <figure key={image}>
          <figcaption>
            <b>
              {actual} taken for {predicted}
            </b>{' '}
            <small>test image {image}</small>
          </figcaption>
          <div>
            <span class="query">
              <img src={testPicture(image)} alt="A test example of" />
              {actual}
            </span>
            {neighbors.map(({ id, distance, target }) => (
              <span key={id} class={target === actual ? undefined : 'wrong'}>
                <img
                  src={trainingPicture(id)}
                  alt="A training example of"
                  title={`Training image ${id}, at distance ${+distance.toPrecision(4)}`}
                />
                {target}
              </span>
            ))}
          </div>
        </figure>
      ))}
    </div>
  )
}
