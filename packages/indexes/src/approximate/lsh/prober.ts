import type { Estimator, Hash } from '@nigh/metric-space'
import { Beam } from '../beam.js'
import type { Scout } from '../finder.js'
import type { Roster } from '../roster.js'
import { Visits } from '../visits.js'
import { Sequence } from './sequence.js'
import type { Tables } from './tables.js'

/** The nodes that are rescored for a search for ten, which is what `candidates` is given for. */
const USUAL_WIDTH = 40

/** The nodes that are estimated together. */
export const GROUP = 64

/** Far from the points buckets are empty, so looking into one counts as this many candidates. */
const PROBE_COST = 0.5

/** Gathers candidates from a query's buckets. */
export class Prober implements Scout {
  readonly reach: number
  private readonly beam = new Beam()
  private readonly visits: Visits
  private readonly sequence: Sequence
  private readonly single = new Int32Array(1)

  constructor(
    private readonly tables: Tables,
    private readonly roster: Roster,
    private readonly hash: Hash<unknown>,
    private readonly enter?: (bucket: number) => void,
  ) {
    this.reach = tables.reach
    this.visits = new Visits(roster, 2 * GROUP)
    this.sequence = new Sequence(tables)
  }

  watched(enter: (bucket: number) => void): Scout {
    return new Prober(this.tables, this.roster, this.hash, enter)
  }

  /** With more candidates it is the estimates that lose neighbours, so more are rescored too. */
  widthFor(k: number, candidates: number): number {
    return Math.max(USUAL_WIDTH, 2 * k, Math.ceil(Math.sqrt(candidates)))
  }

  /** Farther neighbours are in buckets that are less likely, but not in proportion. */
  workFor(width: number, candidates: number): number {
    const usual = this.widthFor(1, candidates)
    return Math.max(candidates * Math.sqrt(width / usual), 4 * width)
  }

  find(query: unknown, estimator: Estimator<unknown>, width: number, candidates: number): Beam {
    const { beam } = this
    beam.clear(width)
    this.gather(query, this.workFor(width, candidates), (nodes, count) =>
      beam.offerAll(nodes, estimator.estimate(nodes, count, beam.limit), count),
    )
    return beam
  }

  /** Passes on nodes in groups, likeliest first, until the budget is spent. Then come the unsorted. */
  gather(
    query: unknown,
    budget: number,
    take: (nodes: Int32Array, count: number, spent: number) => void,
  ): void {
    const { visits, sequence, single } = this
    const { members, starts, sorted } = this.tables
    let spent = 0
    function flush(): void {
      spent += visits.count
      take(visits.fresh, visits.count, spent)
      visits.count = 0
    }
    visits.begin()
    sequence.begin(this.hash(query))
    for (; spent + visits.count < budget; spent += PROBE_COST) {
      const bucket = sequence.next()
      if (bucket < 0) break
      this.enter?.(bucket)
      for (let from = starts[bucket], end = starts[bucket + 1]; from < end; from += GROUP) {
        visits.note(members, from, Math.min(from + GROUP, end))
        if (visits.count >= GROUP) flush()
      }
    }
    for (single[0] = sorted; single[0] < this.roster.size; single[0]++) {
      visits.note(single, 0, 1)
      if (visits.count >= GROUP) flush()
    }
    if (visits.count > 0) flush()
  }
}
