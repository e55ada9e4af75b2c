import type { Steps } from '@nigh/runtime'

const SLICE_MILLISECONDS = 1

/** Points can turn costly at any time, and are at their costliest before a query has a limit. */
const [MOST_IN_FIRST_SLICE, MOST_IN_SLICE] = [64, 4096]

/** Cuts work of unknown cost into slices of about a millisecond, by timing them. */
export class Pace {
  private size = 1;

  /** Has `work` take some steps until it says that it is done, and pauses after each call. */
  *repeat(work: (steps: number) => boolean): Steps<void> {
    this.size = Math.min(this.size, MOST_IN_FIRST_SLICE)
    for (let isDone = false; !isDone;) {
      const start = performance.now()
      isDone = work(this.size)
      // A last slice may have been short of steps, so its speed is no reason to grow.
      const growth = Math.min(isDone ? 1 : 4, SLICE_MILLISECONDS / (performance.now() - start))
      this.size = Math.min(Math.ceil(this.size * growth), MOST_IN_SLICE)
      yield
    }
  }

  /** Covers the positions up to `count`. */
  cover(count: number, work: (from: number, to: number) => void): Steps<void> {
    let to = 0
    return this.repeat((steps) => {
      const from = to
      to = Math.min(from + steps, count)
      work(from, to)
      return to === count
    })
  }
}
