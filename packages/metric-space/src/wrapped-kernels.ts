// Kernels that leave all the scanning to another.
import type { Kernel, PointSet } from './kernel.js'
import { portable } from './recipe.js'
import { combinatorRecipe } from './recipes.js'
import { scaledScanner } from './relay.js'
import { listFrom, type Points } from './search.js'

class WrappedSet<T, Inner> implements PointSet<T, unknown> {
  readonly size: number
  readonly borrows?: boolean
  readonly sharesWork?: boolean
  readonly coordinates: PointSet<T, unknown>['coordinates']
  readonly prepare: PointSet<T, unknown>['prepare']
  readonly order: PointSet<T, unknown>['order']

  constructor(
    readonly inner: PointSet<Inner, unknown>,
    readonly point: (slot: number) => T,
    readonly copies?: boolean,
    readonly scanner: PointSet<T, unknown>['scanner'] = inner.scanner.bind(inner),
  ) {
    this.size = inner.size
    this.borrows = inner.borrows
    this.sharesWork = inner.sharesWork
    this.coordinates = inner.coordinates
    this.prepare = inner.prepare?.bind(inner)
    this.order = inner.order?.bind(inner)
  }

  whyUncopyable(): string | undefined {
    return this.inner.whyUncopyable?.()
  }

  cost(queries?: Points<unknown>): number {
    return this.inner.cost(queries)
  }
}

function innerOf<Inner>(like: unknown): PointSet<Inner, unknown> | undefined {
  return (like as WrappedSet<unknown, Inner> | undefined)?.inner
}

export function scaledKernel<T>(kernel: Kernel<T, unknown>, factor: number): Kernel<T, unknown> {
  return {
    plain: kernel.plain,
    coding: kernel.coding,
    pack(points, from, like) {
      const set = kernel.pack(points, from, innerOf(like))
      return new WrappedSet(set, set.point.bind(set), set.copies, (scans, partial) => {
        const inner = set.scanner(scans, partial)
        return portable(scaledScanner(inner.value, factor), () =>
          combinatorRecipe('scaled', factor, [inner]),
        )
      })
    },
    admit: (point, role, like) => kernel.admit(point, role, innerOf(like)),
    snapshot: (queries, like, threads) => kernel.snapshot(queries, innerOf(like), threads),
  }
}

/** Keys are taken on the calling thread, so workers need neither the function nor the points. */
export function keyedKernel<T, Key>(
  kernel: Kernel<Key, unknown>,
  keyOf: (point: T) => Key,
  field?: string,
): Kernel<T, unknown> {
  function keyAt(point: T, name: () => string): Key {
    try {
      return keyOf(point)
    } catch (cause) {
      throw new TypeError(`${name()} has no key: ${(cause as Error)?.message ?? cause}`, { cause })
    }
  }

  function keysOf(points: readonly T[], from: number, noun: string): Points<Key> {
    const keys = points.map((point, i) => keyAt(point, () => `${noun} ${from + i}`))
    return { length: from + keys.length, at: (position) => keys[position - from] }
  }

  function inField<Result>(action: () => Result): Result {
    try {
      return action()
    } catch (error) {
      if (field !== undefined && error instanceof Error) error.message += ` (in "${field}")`
      throw error
    }
  }

  return {
    plain: kernel.plain,
    coding: kernel.coding,
    pack(given, from, like) {
      const points = listFrom(given, from)
      const set = inField(() => kernel.pack(keysOf(points, from, 'Row'), from, innerOf(like)))
      points.length = set.size
      return new WrappedSet(set, (slot) => points[slot])
    },
    admit(point, role, like) {
      const key = keyAt(point, () => role)
      return inField(() => kernel.admit(key, role, innerOf(like)))
    },
    snapshot(queries, like, threads) {
      const keys = keysOf(listFrom(queries, 0), 0, 'Query row')
      return inField(() => kernel.snapshot(keys, innerOf(like), threads))
    },
  }
}
