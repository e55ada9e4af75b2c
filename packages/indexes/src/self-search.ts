// Searches in which the index's own points are the queries.
import type {
  BatchOptions,
  Kernel,
  Neighbor,
  OwnNeighborhoods,
  Pair,
  Points,
} from '@nigh/metric-space'
import { searchBatch, type Target } from './batch.js'
import { has } from './mask.js'
import { Rows } from './neighborhoods.js'
import type { Request } from './request.js'
import { idAt } from './scope.js'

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

/** `everyone` gives the queries, and `targets` the points that may be their neighbours. */
export async function nearestOthers<T>(
  kernel: Kernel<T, unknown>,
  everyone: readonly Target<T>[],
  targets: readonly Target<T>[],
  request: Request,
  options: BatchOptions,
): Promise<OwnNeighborhoods> {
  const own = ownPoints(everyone)
  const queries = kernel.snapshot(
    own.slice(0, own.ids.length),
    everyone[0]?.points,
    options.threads,
  )
  // A point is left out by its id, and not by its rank: it may have twins.
  const found = await searchBatch(targets, queries, { ...request, k: request.k + 1 }, options)
  const positions = Uint32Array.from(own.ids.keys()).sort((a, b) => own.ids[a] - own.ids[b])
  const ids = Array.from(positions, (position) => own.ids[position])
  const others = (row: number): Neighbor[] =>
    found
      .row(positions[row])
      .filter(({ id }) => id !== ids[row])
      .slice(0, request.k)
  return Object.assign(new Rows(ids.length, others), { ids })
}

/** Batches grow while they find few pairs, so that neither their overhead nor their answers pile up. */
const [FIRST_BATCH, LARGEST_BATCH] = [16, 1 << 15]
const MOST_NEIGHBORS_HELD = 1 << 20

export async function* pairsWithin<T>(
  kernel: Kernel<T, unknown>,
  targets: readonly Target<T>[],
  isSymmetric: boolean,
  request: Request,
  options: BatchOptions,
): AsyncGenerator<Pair> {
  const own = ownPoints(targets)
  const total = own.ids.length
  for (let from = 0, size = FIRST_BATCH; from < total; ) {
    const to = Math.min(from + size, total)
    const queries = kernel.snapshot(own.slice(from, to), targets[0].points, options.threads)
    const before = from
    const onProgress = (done: number): void => options.onProgress?.(before + done, total)
    const found = await searchBatch(targets, queries, request, { ...options, onProgress })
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
}
