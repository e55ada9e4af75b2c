// What workers import in order to touch pages. The build inlines it as `generated/toucher.ts`.
import type { Task } from './claims.js'

export const PAGE_SIZE = 4096

/** Works from the end, to stay out of the way of a thread that fills the buffer from the start. */
export function touch({ buffer, size }: { buffer: ArrayBufferLike; size: number }): Task<void> {
  const bytes = new Uint8Array(buffer)
  return (from, to) => {
    // This changes nothing, but counts as a write. An atomic add would read, and so fault, first.
    for (let page = from; page < to; page++)
      Atomics.compareExchange(bytes, size - (page + 1) * PAGE_SIZE, 0, 0)
  }
}
