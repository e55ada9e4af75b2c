import { type Kernel, type Points, portable } from '@nigh/metric-space'
import { recipe } from './recipes.js'
import { isCopyable, type Sequence } from './sequence.js'
import { type Method, SequenceSet } from './sequence-set.js'

// With its signatures and workspaces, a set this large still fits one Wasm memory.
const MOST_SYMBOLS_IN_SET = 2 ** 27
const MOST_POINTS_IN_SET = 2 ** 23

export function sequenceKernel<T extends Sequence>(method: Method<T>): Kernel<T> {
  const { kind } = method

  /** Stops after the point at which `isFull` first holds. */
  function take(
    points: Points<T>,
    from: number,
    noun: string,
    isFull: (taken: T[]) => boolean,
  ): T[] {
    const taken: T[] = []
    const name = (): string => `${noun} ${from + taken.length}`
    while (from + taken.length < points.length) {
      const point = points.at(from + taken.length) as T
      kind.check(point, name)
      taken.push(kind.keep(point))
      if (isFull(taken)) break
    }
    return taken
  }

  return {
    pack(points, from) {
      let [total, longest] = [0, 0]
      const kept = take(points, from, 'Row', (taken) => {
        const { length } = taken[taken.length - 1]
        total += length
        longest = Math.max(longest, length)
        return total >= MOST_SYMBOLS_IN_SET || taken.length === MOST_POINTS_IN_SET
      })
      return new SequenceSet(method, kept, { total, longest })
    },
    admit(point, role) {
      kind.check(point, () => role)
      return point
    },
    snapshot(points) {
      const queries = take(points, 0, 'Query row', () => false)
      return portable(queries, () => {
        const travels = queries.every(
          (query) => typeof query === 'string' || isCopyable(Array.from(query)),
        )
        return travels ? recipe('queries', queries) : undefined
      })
    },
  }
}
