import type { FlatRow } from '@nigh/metric-space'

/** A run of queries with the same neighbours in the same order. */
export class Streak<Id> {
  /** The query that began it. */
  first = -1
  private readonly ids: Id[] = []
  private size = -1

  /** If the row does not continue it, the row begins another. */
  continues({ ids, from, to }: FlatRow<Id>, query: number): boolean {
    let same = 0
    if (to - from === this.size)
      while (from + same < to && ids[from + same] === this.ids[same]) same++
    if (same === this.size && from + same === to) return true
    for (let i = from + same; i < to; i++) this.ids[i - from] = ids[i]
    this.size = to - from
    this.first = query
    return false
  }
}
