import { type Collector, type Estimator, MOST_ESTIMATES } from '@nigh/metric-space'
import { notADistance } from '../collector.js'
import type { Holdings } from './holdings.js'
import type { Roster } from './roster.js'

/** The slots in one gather. Each that is offered is looked for among them. */
const MOST_GATHERED = 64

/** Stands in for an estimator where there are no codes, and gives true distances. */
export class Measurer implements Estimator<unknown>, Collector {
  readonly k = Infinity
  readonly selective = false
  limit = Infinity
  private query: unknown
  /** Whether each part's scanner has the query. */
  private readonly isAimed: boolean[] = []
  private values = new Float64Array(0)
  private nodes!: Int32Array
  private readonly slots: number[] = []
  private readonly places: number[] = []

  constructor(
    private readonly roster: Roster,
    private readonly holdings: Holdings,
    private readonly pointAt?: (node: number) => unknown,
  ) {}

  aim(query: unknown): void {
    this.query = query
    this.isAimed.fill(false)
  }

  aimAt(node: number): void {
    this.aim(this.pointAt?.(node))
  }

  estimate(nodes: Int32Array, count: number, limit: number): Float64Array {
    if (this.values.length < count)
      this.values = new Float64Array(Math.min(4 * count, MOST_ESTIMATES))
    this.nodes = nodes
    this.limit = limit
    const { holdings, roster, slots, places } = this
    this.values.fill(Infinity, 0, count)
    for (let part = 0, left = count; left > 0; part++) {
      let size = 0
      for (let i = 0; i < count; i++) {
        const id = roster.ids[nodes[i]]
        if (holdings.partOf(id) !== part) continue
        slots[size] = holdings.slotOf(part, id)
        places[size++] = i
        left--
        if (size < MOST_GATHERED) continue
        this.gather(part, size)
        size = 0
      }
      if (size > 0) this.gather(part, size)
    }
    return this.values
  }

  accepts(): boolean {
    return true
  }

  offer(slot: number, distance: number): void {
    const place = this.places[this.slots.indexOf(slot)]
    if (typeof distance !== 'number' || !(distance >= 0))
      throw notADistance(this.roster.ids[this.nodes[place]], distance)
    this.values[place] = distance
  }

  private gather(part: number, count: number): void {
    const scanner = this.holdings.scanner(part)
    if (!this.isAimed[part]) scanner.aim(this.query)
    this.isAimed[part] = true
    scanner.gather(this.slots, count, this)
  }
}
