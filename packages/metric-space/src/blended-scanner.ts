// Scans for the sum or the maximum of several distances, each on points packed by its own kernel.
// One part screens a block of points, and each of the others sees only those that are left.
import type { Collector, Scanner } from './kernel.js'
import { ROUNDING_ROOM } from './plain-scanner.js'
import { isMeasurement } from './relay.js'
import type { Points } from './search.js'

export type Rule = 'sum' | 'max'

export interface Blend {
  readonly rule: Rule
  readonly size: number
  /** Each part's nanoseconds for a point. */
  readonly costs: readonly number[]
}

/** The limit is loose at first, so blocks start small. */
const [FIRST_BLOCK, LARGEST_BLOCK] = [16, 8192]

/** What a point that a part lets through costs, in nanoseconds, besides its distance. */
const PASSING_COST = 60

export function join(rule: Rule, a: number, b: number): number {
  return rule === 'sum' ? a + b : Math.max(a, b)
}

export function zip(columns: readonly Points<unknown>[]): Points<readonly unknown[]> {
  return { length: columns[0].length, at: (i) => columns.map((column) => column.at(i)) }
}

export function blendedScanner(
  blend: Blend,
  scanners: readonly Scanner<unknown>[],
): Scanner<readonly unknown[]> {
  return new BlendedScanner(blend, scanners)
}

interface Part {
  readonly scanner: Scanner<unknown>
  readonly cost: number
  /** By place in the block. */
  readonly distances: Float64Array
  seen: number
  passed: number
}

class BlendedScanner implements Scanner<readonly unknown[]> {
  private readonly parts: readonly Part[]
  private readonly order: Part[]
  /** By place in the block: what the parts so far come to. */
  private readonly totals: Float64Array
  private covered = 0

  constructor(
    private readonly blend: Blend,
    scanners: readonly Scanner<unknown>[],
  ) {
    this.totals = new Float64Array(Math.min(blend.size, LARGEST_BLOCK))
    this.parts = scanners.map((scanner, i) => {
      return { scanner, cost: blend.costs[i], distances: this.totals.slice(), seen: 1, passed: 0 }
    })
    this.order = [...this.parts]
  }

  aim(query: readonly unknown[]): void {
    for (let i = 0; i < this.parts.length; i++) this.parts[i].scanner.aim(query[i])
    this.covered = 0
  }

  scan(from: number, to: number, collector: Collector): void {
    this.forEachBlock(from, to, (first, end) =>
      this.cover(
        collector,
        end - first,
        (slot) => slot - first,
        (lead, sieve) => lead.scan(first, end, sieve),
      ),
    )
  }

  gather(slots: ArrayLike<number>, count: number, collector: Collector): void {
    this.forEachBlock(0, count, (first, end) => {
      const places = new Map<number, number>()
      for (let i = first; i < end; i++) places.set(slots[i], i - first)
      this.cover(
        collector,
        end - first,
        (slot) => places.get(slot) as number,
        (lead, sieve) => lead.gather([...places.keys()], end - first, sieve),
      )
    })
  }

  scanAll(queries: readonly (readonly unknown[])[], collectors: readonly Collector[]): void {
    queries.forEach((query, i) => {
      this.aim(query)
      this.scan(0, this.blend.size, collectors[i])
    })
  }

  private forEachBlock(
    from: number,
    to: number,
    cover: (first: number, end: number) => void,
  ): void {
    for (let first = from; first < to;) {
      const size = Math.min(to - first, Math.max(FIRST_BLOCK, this.covered), LARGEST_BLOCK)
      cover(first, first + size)
      first += size
      this.covered += size
    }
  }

  private cover(
    collector: Collector,
    size: number,
    placeOf: (slot: number) => number,
    screen: (lead: Scanner<unknown>, sieve: Collector) => void,
  ): void {
    const { totals, order } = this
    const { rule } = this.blend
    // Parts are joined here in another order than the definition's, which rounds differently.
    const reach = collector.limit * ROUNDING_ROOM
    let left: number[] = []
    let least = 0
    order.sort((a, b) => burden(a) - burden(b))
    for (const part of order) {
      const isLead = part === order[0]
      const limit = rule === 'sum' && reach < Infinity ? reach - least : reach
      const kept: number[] = []
      least = Infinity
      const sieve: Collector = {
        k: Infinity,
        limit,
        selective: isLead && collector.selective,
        accepts: (slot) => !isLead || collector.accepts(slot),
        offer(slot, distance) {
          if (!isMeasurement(distance)) return collector.offer(slot, distance)
          const place = placeOf(slot)
          const total = isLead ? distance : join(rule, totals[place], distance)
          if (total > reach) return
          part.distances[place] = distance
          totals[place] = total
          least = Math.min(least, total)
          kept.push(slot)
        },
      }
      if (isLead) screen(part.scanner, sieve)
      else part.scanner.gather(left, left.length, sieve)
      // A later part is helped by those before it, so only a lead shows what it can do alone.
      if (isLead && reach < Infinity) {
        part.seen += size
        part.passed += kept.length
      }
      left = kept
      if (left.length === 0) return
    }
    for (const slot of left) {
      const place = placeOf(slot)
      let total = 0
      for (const { distances } of this.parts) total = join(rule, total, distances[place])
      if (total <= collector.limit) collector.offer(slot, total)
    }
  }
}

/** What a point costs if this part leads. An untried part looks its best, and so gets a try. */
function burden({ cost, seen, passed }: Part): number {
  return cost + (PASSING_COST * passed) / seen
}
