import type { BatchOptions, Kernel, Points, Portable } from '@nigh/metric-space'
import { abortable, runJob, type Steps } from '@nigh/runtime'
import { type Target, targetsOf } from '../batch.js'
import type { NearestCollector } from '../collector.js'
import type { Guide } from '../guide.js'
import type { PackedRows } from '../neighborhoods.js'
import type { Packer } from '../packer.js'
import type { Watch } from '../probe.js'
import type { Request } from '../request.js'
import type { Segment } from '../segment.js'
import type { Chart } from './chart.js'
import { nodeOf } from './roster.js'
import { pursueAll, pursueOne } from './searches.js'
import { Site } from './site.js'
import { PROBES } from './trial.js'
import { FEWEST_TO_FIT, takeIn } from './upkeep.js'

const MOST_SHARE_REMOVED = 1 / 8

/** About the distances that it takes to add or remove one point. */
const UPDATE_WORK = 2000

type List<T> = readonly Segment<T>[]

/** Keeps a chart in step with an index's points. */
export class NodeGuide<T> implements Guide<T> {
  constructor(
    private readonly packer: Packer<T>,
    public chart: Chart,
  ) {}

  copy(): Guide<T> {
    this.chart.holders++
    return new NodeGuide(this.packer, this.chart)
  }

  release(): void {
    this.chart.holders--
  }

  buckets(): { table: number; ids: number[] }[] {
    const { roster, finder } = this.chart
    return (finder.buckets?.() ?? []).map(({ table, nodes }) => ({
      table,
      ids: nodes.filter((node) => !roster.removed[node]).map((node) => roster.ids[node]),
    }))
  }

  search(
    list: List<T>,
    query: unknown,
    request: Request,
    collector: NearestCollector,
    watch?: Watch<T>,
  ): boolean {
    return pursueOne(this.chart, list, query, request, collector, watch)
  }

  searchBatch(
    targets: readonly Target<T>[],
    queries: Portable<Points<unknown>>,
    request: Request,
    options: BatchOptions,
    groups?: Int32Array,
  ): Promise<PackedRows> | undefined {
    return pursueAll(this.chart, targets, queries, request, options, groups)
  }

  /** `add` for an index's first points, which lets the event loop turn. */
  async build(list: List<T>, count: number, options: BatchOptions): Promise<void> {
    const { signal, threads } = options
    this.enrol(list, 0, count)
    // The trial scans every point, and this way all threads get them ready for that.
    for (const { points } of count >= FEWEST_TO_FIT && this.packer.kernel.coding ? list : [])
      if (points.prepare) await abortable(points.prepare(PROBES, threads), signal)
    await runJob({ count: 1, grain: 1, task: () => this.encode(list, count) }, { signal })
    await this.chart.finder.build?.(this.siteOf(list, count), options)
  }

  add(list: List<T>, firstId: number, count: number): void {
    if (count === 0) return
    this.enrol(list, firstId, count)
    const from = this.chart.roster.size - count
    try {
      for (const _ of this.encode(list, count));
      this.chart.finder.insert(this.siteOf(list, count), from)
    } catch (error) {
      const { roster } = this.chart
      roster.removed.fill(1, from, roster.size)
      roster.removedCount += count
      this.compact(list, 0)
      throw error
    }
  }

  remove(list: List<T>, id: number): void {
    this.own()
    const { roster, finder } = this.chart
    const node = nodeOf(roster, id)
    roster.removed[node] = 1
    roster.removedCount++
    finder.remove?.(this.siteOf(list, 1), node)
    if (roster.removedCount > MOST_SHARE_REMOVED * roster.size) this.compact(list, 0)
  }

  /** Drops the removed nodes, so that a node is its point's place in the order of the ids. */
  purge(list: List<T>): void {
    if (this.chart.roster.removedCount > 0) this.compact(list, 0)
  }

  /** Gives some new ids their nodes. */
  private enrol(list: List<T>, firstId: number, count: number): void {
    const { size, ids } = this.chart.roster
    if (size + count > ids.length) this.compact(list, count)
    else this.own()
    const { roster } = this.chart
    for (let i = 0; i < count; i++) roster.ids[roster.size++] = firstId + i
  }

  private encode(list: List<T>, count: number): Steps<void> {
    return takeIn(this.chart, count, this.packer.settings.seed ?? 0, () => this.siteOf(list, 0))
  }

  private own(): void {
    if (this.chart.holders > 1) this.adopt(this.chart.select(false, 0))
  }

  private compact(list: List<T>, coming: number): void {
    if (this.chart.roster.removedCount > 0) {
      this.own()
      try {
        this.chart.finder.mend?.(this.siteOf(list, 1))
      } catch {
        // It only loses some links. A distance that throws will do so again where it matters.
      }
    }
    this.adopt(this.chart.select(true, coming))
  }

  private adopt(chart: Chart): void {
    this.release()
    this.chart = chart
  }

  private siteOf(list: List<T>, updates: number): Site {
    const { roster, codes } = this.chart
    const targets = targetsOf(list)
    const scans = (updates * UPDATE_WORK) / Math.max(roster.size, UPDATE_WORK)
    return new Site(this.packer.kernel as Kernel<unknown>, targets, roster, codes, scans)
  }
}
