// Searches in which the index's own points are the queries.
import type {
  BatchOptions,
  Kernel,
  OwnNeighborhoods,
  OwnOptions,
  Pair,
  Points,
} from '@nigh/metric-space'
import { shareableBuffer } from '@nigh/runtime'
import { searchBatch, type Target, type View } from './batch.js'
import { has } from './mask.js'
import type { PackedRows } from './neighborhoods.js'
import type { Request } from './request.js'
import { idAt, type Scope } from './scope.js'
import { binarySearch } from './segment.js'

/** The points that some targets allow, in the order of their slots, where neighbours are together. */
interface Own<T> {
  readonly ids: readonly number[]
  slice(from: number, to: number): Points<T>
}

function ownPoints<T>(targets: readonly Target<T>[]): Own<T> {
  const ids: number[] = []
  const slots: number[] = []
  const ends = targets.map(({ scope }) => {
    for (let slot = 0; slot < scope.size; slot++) {
      if (scope.allowed && !has(scope.allowed, slot)) continue
      ids.push(idAt(scope, slot))
      slots.push(slot)
    }
    return ids.length
  })
  function pointAt(position: number): T {
    let part = 0
    while (position >= ends[part]) part++
    return targets[part].points.point(slots[position])
  }
  return { ids, slice: (from, to) => ({ length: to - from, at: (i) => pointAt(from + i) }) }
}

/** `everyone` gives the queries, and `view` the points that may be their neighbours. */
export async function nearestOthers<T>(
  kernel: Kernel<T, unknown>,
  everyone: readonly Target<T>[],
  view: View<T>,
  request: Request,
  { groups, ...options }: OwnOptions,
): Promise<OwnNeighborhoods> {
  const own = ownPoints(everyone)
  const queries = kernel.snapshot(
    own.slice(0, own.ids.length),
    everyone[0]?.points,
    options.threads,
  )
  const ids = Float64Array.from(own.ids).sort()
  const rankOf = (id: number): number => (ids[id] === id ? id : binarySearch(ids, id))
  const ranks = new Uint32Array(ids.length).map((_, position) => rankOf(own.ids[position]))
  let found: PackedRows
  if (groups) {
    const numbers = numberGroups(ids, groups)
    const targets = view.targets.map(({ points, scope }) => ({
      points,
      scope: withGroups(scope, (id) => numbers[rankOf(id)]),
    }))
    const ownGroups = sharedIntegers(ids.length, (position) => numbers[ranks[position]])
    found = await searchBatch({ ...view, targets }, queries, request, options, ownGroups)
  } else {
    // A point is left out by its id, and not by its rank: it may have twins.
    found = await searchBatch(view, queries, { ...request, k: request.k + 1 }, options)
    found.drop(own.ids, request.k)
  }
  return Object.assign(found.movedTo(ranks), { ids: Array.from(ids) })
}

function numberGroups(ids: Float64Array, groupOf: (id: number) => unknown): Int32Array {
  const numbers = new Map<unknown, number>()
  return new Int32Array(ids.length).map((_, rank) => {
    const group = groupOf(ids[rank])
    if (group === undefined) throw new RangeError(`Point ${ids[rank]} has no group`)
    if (!numbers.has(group)) numbers.set(group, numbers.size)
    return numbers.get(group) as number
  })
}

/** What a removed point is given does not matter, since it is not allowed. */
function withGroups(scope: Scope, groupOf: (id: number) => number): Scope {
  return { ...scope, groups: sharedIntegers(scope.size, (slot) => groupOf(idAt(scope, slot))) }
}

function sharedIntegers(length: number, valueAt: (position: number) => number): Int32Array {
  const values = new Int32Array(shareableBuffer(4 * length))
  for (let i = 0; i < length; i++) values[i] = valueAt(i)
  return values
}

/** Batches grow while they find few pairs, so that neither their overhead nor their answers pile up. */
const [FIRST_BATCH, LARGEST_BATCH] = [16, 1 << 15]
const MOST_NEIGHBORS_HELD = 1 << 20

export async function* pairsWithin<T>(
  kernel: Kernel<T, unknown>,
  view: View<T>,
  isSymmetric: boolean,
  request: Request,
  options: BatchOptions,
): AsyncGenerator<Pair> {
  const { targets } = view
  const own = ownPoints(targets)
  const total = own.ids.length
  for (let from = 0, size = FIRST_BATCH; from < total;) {
    const to = Math.min(from + size, total)
    const queries = kernel.snapshot(own.slice(from, to), targets[0].points, options.threads)
    const before = from
    const onProgress = (done: number): void => options.onProgress?.(before + done, total)
    const found = await searchBatch(view, queries, request, { ...options, onProgress })
    let held = 1
    for (const row of found) {
      const a = own.ids[from++]
      held += row.length
      options.signal?.throwIfAborted()
      for (const { id: b, distance } of row)
        if (isSymmetric ? a < b : a !== b) yield { a, b, distance }
    }
    size = Math.ceil(Math.min(size * Math.min(4, MOST_NEIGHBORS_HELD / held), LARGEST_BATCH))
  }
  view.guide?.release()
}
