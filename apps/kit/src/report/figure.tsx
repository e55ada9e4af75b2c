import type { VNode } from 'preact'
import { formatCount } from '../numbers.js'
import { formatScore, type Score } from '../results.js'

/** One of the large figures in a `<dl class="figures">`. */
export function Figure({ name, ...score }: Score & { readonly name: string }): VNode {
  const { errors, total } = score
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {formatScore(score)}
        <small>
          {errors === undefined ? 'over' : `${formatCount(errors)} of`} {formatCount(total)}
        </small>
      </dd>
    </div>
  )
}
