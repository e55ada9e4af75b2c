import type { NearestCollector } from './collector.js'

/** Together these settle where about one guess in twenty-five is too low. */
const [AFTER_MISS, AFTER_HIT] = [1.05, 0.998]

/**
 * Gives a search a first limit from the searches before it, so that it passes over most of the
 * points that it would keep for a while and then drop. A guess that is too low costs a second search.
 */
export class Guess {
  private limit = Infinity

  /** Runs `search` once, or twice if the guess leaves it short. */
  run(collector: NearestCollector, search: () => void): void {
    const isGuessed = collector.size === 0 && this.limit < collector.limit
    if (isGuessed) collector.limit = this.limit
    search()
    if (isGuessed && collector.size === collector.k) this.limit *= AFTER_HIT
    else {
      if (isGuessed) {
        collector.clear()
        search()
      }
      // With fewer than k points in range, the limit says nothing of the next query's.
      const found = collector.size === collector.k ? collector.limit : Infinity
      this.limit = isGuessed ? Math.max(this.limit * AFTER_MISS, found) : found
    }
  }
}
