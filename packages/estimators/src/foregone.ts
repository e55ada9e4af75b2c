// Lets a searcher skip ranking candidates whose order cannot change a vote.
import type { Searcher } from '@nigh/metric-space'
import { countsOf } from './counts.js'
import type { Reach } from './reach.js'
import { isBuiltIn, uniform, type Weights } from './weights.js'

export interface Vote {
  readonly weights: Weights
  readonly reach: Reach
}

/**
 * A vote is foregone if all the candidates are of one class. It is also foregone if the other classes
 * could not fill half of k equal places. That needs `isEven`: no class weights, and no candidate dropped.
 */
export function lazyForVotes<T, Id>(
  searcher: Searcher<T, Id>,
  classOf: (id: Id) => unknown,
  votes: readonly Vote[],
  isEven: boolean,
): Searcher<T, Id> {
  // With a radius or a user's weights, it takes the distances to tell whether anyone votes at all.
  if (!votes.every(({ weights, reach }) => isBuiltIn(weights) && reach.radius === Infinity))
    return searcher
  const places = Math.min(
    ...votes.map(({ weights, reach }) => (isEven && weights === uniform ? reach.k : 0)),
  )
  function settles(candidates: readonly Id[]): boolean {
    let most = 0
    for (const count of countsOf(candidates.map(classOf)).values()) most = Math.max(most, count)
    const others = candidates.length - most
    return others === 0 || 2 * others < Math.min(places, candidates.length)
  }
  return searcher.lazy?.(settles) ?? searcher
}
