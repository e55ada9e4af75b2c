// All that the shell knows of approximate search, so that a bundle without it can leave it out.
import type { BatchOptions, Points, Portable } from '@nigh/metric-space'
import type { Target } from './batch.js'
import type { NearestCollector } from './collector.js'
import type { PackedRows } from './neighborhoods.js'
import type { Watch } from './probe.js'
import type { Request } from './request.js'
import type { Segment } from './segment.js'

/** Leads a search to likely neighbours in all of an index's segments, which still hold the points. */
export interface Guide<T> {
  /** Takes in points that the segments already have. If it throws, it has taken in none. */
  add(list: readonly Segment<T>[], firstId: number, count: number): void
  remove(list: readonly Segment<T>[], id: number): void
  /** Neither sees the other's updates. They share their memory until one of them has any. */
  copy(): Guide<T>
  /** Says that a copy is done with, which spares the next update from copying. */
  release(): void
  /** Those of its hash tables, if it has any. */
  buckets(): { table: number; ids: number[] }[]
  /** Returns false, and does nothing, where a scan would be quicker. */
  search(
    list: readonly Segment<T>[],
    query: unknown,
    request: Request,
    collector: NearestCollector,
    watch?: Watch<T>,
  ): boolean
  /** Undefined where a scan would be quicker. */
  searchBatch(
    targets: readonly Target<T>[],
    queries: Portable<Points<unknown>>,
    request: Request,
    options: BatchOptions,
    groups?: Int32Array,
  ): Promise<PackedRows> | undefined
}
