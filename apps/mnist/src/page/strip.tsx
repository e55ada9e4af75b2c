import type { Influence } from '@nigh/estimators'
import type { VNode } from 'preact'
import type { Pictures } from './pictures.js'

export interface Case {
  /** Its position among the test images. */
  readonly image: number
  readonly actual: number
  readonly neighbors: readonly Influence<number>[]
}

/** A test image, and then its neighbours, each over its label. */
export function Strip({
  image,
  actual,
  neighbors,
  pictures,
}: Case & { readonly pictures: Pictures }): VNode {
  return (
    <div>
      <span class="query">
        <img src={pictures.test(image)} alt="A test example of" />
        {actual}
      </span>
      {neighbors.map(({ id, distance, target }) => (
        <span key={id} class={target === actual ? undefined : 'wrong'}>
          <img
            src={pictures.train(id)}
            alt="A training example of"
            title={`Training image ${id}, at distance ${+distance.toPrecision(4)}`}
          />
          {target}
        </span>
      ))}
    </div>
  )
}
