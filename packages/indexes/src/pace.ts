import type { Steps } from '@nigh/runtime'

const SLICE_MILLISECONDS = 1

/** Points can turn costly at any time, and are at their costliest before a query has a limit. */
const [MOST_IN_FIRST_SLICE, MOST_IN_SLICE] = [16, 4096]

/** Cuts work of unknown cost into slices of about a millisecond, by timing them. */
export class Pace {
  private size = 1;

  /** Covers the positions up to `count`, and pauses after each slice. */
  *cover(count: number, work: (from: number, to: number) => void): Steps<void> {
    this.size = Math.min(this.size, MOST_IN_FIRST_SLICE)
    for (let from = 0; from < count; ) {
      const to = Math.min(from + this.size, count)
      const start = performance.now()
      work(from, to)
      const growth = Math.min(4, SLICE_MILLISECONDS / (performance.now() - start))
      this.size = Math.min(Math.ceil((to - from) * growth), MOST_IN_SLICE)
      from = to
      yield
    }
  }
}
