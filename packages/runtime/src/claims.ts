/** Does the items from `from` up to, but not including, `to`. */
export type Task<Result> = (from: number, to: number) => Result | Steps<Result>

/** Work that may take any time, and so yields wherever it can pause. */
export type Steps<Result> = Generator<void, Result>

/** Items that threads claim in chunks, with no go-between. */
export interface Range {
  readonly count: number
  /** The fewest items worth a chunk. */
  readonly grain: number
  readonly threads: number
  /** Holds the first unclaimed item, and then 1 once the job is called off. */
  readonly next: Uint32Array
}

export interface Chunk<Result> {
  readonly from: number
  readonly to: number
  readonly result: Result
}

/** Long enough to dwarf a message, short enough for progress, abort and a frame. */
export const CHUNK_MILLISECONDS = 12

/**
 * Claims chunks and does them until none is left, sizing each from the time the last one took.
 * Yields nothing where a task pauses within a chunk.
 */
export function* work<Result>(
  range: Range,
  task: Task<Result>,
): Generator<Chunk<Result> | undefined, void> {
  const { count, grain, threads, next } = range
  let pace = grain
  for (;;) {
    // Chunks shrink towards the end, so that all threads finish together.
    const share = Math.ceil((count - Atomics.load(next, 0)) / threads / Math.min(threads, 2))
    const size = Math.max(grain, Math.min(pace, share))
    const from = Atomics.add(next, 0, size)
    if (from >= count) return
    const to = Math.min(from + size, count)
    const start = performance.now()
    let result = task(from, to)
    if (isSteps(result)) {
      let step = result.next()
      for (; !step.done; step = result.next()) {
        if (Atomics.load(next, 1)) return
        yield
      }
      result = step.value
    }
    pace = Math.floor(size * Math.min(4, CHUNK_MILLISECONDS / (performance.now() - start)))
    yield { from, to, result }
  }
}

/** A result can be sent between threads, so it has no method. */
function isSteps<Result>(outcome: Result | Steps<Result>): outcome is Steps<Result> {
  return typeof (outcome as Steps<Result> | undefined)?.next === 'function'
}

/** Leaves nothing to claim, and ends each chunk at its next pause. */
export function close(range: Range): void {
  Atomics.store(range.next, 0, range.count)
  Atomics.store(range.next, 1, 1)
}

export function isClaimed(range: Range): boolean {
  return Atomics.load(range.next, 0) >= range.count
}

/** Cuts `count` items into the fewest groups of at most `most`, as even as can be. */
export function forEachGroup(
  count: number,
  most: number,
  action: (first: number, size: number) => void,
): void {
  const size = Math.ceil(count / Math.ceil(count / most))
  for (let first = 0; first < count; first += size) action(first, Math.min(size, count - first))
}
