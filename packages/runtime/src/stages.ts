import type { Task } from './claims.js'

/** Units of work in stages, where none may start until every earlier stage is over. */
export interface Stages {
  /** The number of units in each stage and those before it. */
  readonly ends: Uint32Array
  /** The units that have been taken, and those that are done. Threads must share it. */
  readonly counts: Int32Array
}

const [TAKEN, DONE] = [0, 1]

/** A wait this short is over before a sleeping thread could be woken. */
const SPINS = 2000

/**
 * The task of a job with an item for each unit. A chunk only says how many units to do: threads
 * take them one at a time, so that none is kept waiting for another's whole chunk.
 */
export function inStages(
  { ends, counts }: Stages,
  thread: number,
  perform: (stage: number, unit: number) => void,
): Task<void> {
  let stage = 0
  return function* (from, to) {
    for (let left = to - from; left > 0; left--) {
      const ticket = Atomics.add(counts, TAKEN, 1)
      while (ticket >= ends[stage]) stage++
      const start = stage > 0 ? ends[stage - 1] : 0
      for (let spins = 0; ; spins++) {
        const done = Atomics.load(counts, DONE)
        if (done >= start) break
        // A page's own thread may not sleep.
        if (thread > 0 && spins > SPINS) Atomics.wait(counts, DONE, done, 1)
        yield
      }
      perform(stage, ticket - start)
      if (Atomics.add(counts, DONE, 1) + 1 === ends[stage]) Atomics.notify(counts, DONE)
      yield
    }
  }
}
