// Lets a searcher skip ranking candidates whose order cannot change a vote.
import type { Searcher } from '@nigh/metric-space'
import { countsOf } from './counts.js'

/**
 * A vote is foregone if all the candidates are of one class. If `voters` of them are sure to vote, all
 * alike, it is also foregone if the other classes together could not fill half of those places.
 */
export function forVoting<T, Id>(
  searcher: Searcher<T, Id>,
  classOf: (id: Id) => unknown,
  voters = 0,
): Searcher<T, Id> {
  function settles(candidates: readonly Id[]): boolean {
    let most = 0
    for (const count of countsOf(candidates.map(classOf)).values()) most = Math.max(most, count)
    const others = candidates.length - most
    return others === 0 || 2 * others < Math.min(voters, candidates.length)
  }
  return searcher.lazy?.(settles) ?? searcher
}
