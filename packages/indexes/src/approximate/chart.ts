import type { Codes, Estimator, Portable } from '@nigh/metric-space'
import type { Finder, Scout } from './finder.js'
import { nodesOf, type Roster, selectRoster } from './roster.js'

/** What a single query uses, and leaves for the next. */
export interface Kit {
  readonly scout: Scout
  readonly coded: Estimator<unknown> | undefined
}

/** When codes and finder were last fitted, and tried. */
export interface Upkeep {
  /** The points that there were. */
  readonly fittedSize: number
  /** The points added since the last trial or check. */
  readonly unchecked: number
}

/** A roster with its codes and its finder. Guides may share one, but then none may change it. */
export class Chart {
  holders = 1
  kit: Kit | undefined

  constructor(
    readonly roster: Roster,
    public codes: Codes<unknown> | undefined,
    readonly finder: Finder,
    public upkeep: Upkeep = { fittedSize: 0, unchecked: 0 },
  ) {}

  /** A copy, with room for this many more nodes and then some. */
  select(onlyLive: boolean, coming: number): Chart {
    const kept = nodesOf(this.roster, onlyLive)
    const capacity = capacityFor(kept.length + coming)
    const roster = selectRoster(this.roster, kept, capacity)
    const finder = this.finder.select(kept, roster)
    // An empty index may next get points of any kind.
    if (kept.length === 0) return new Chart(roster, undefined, finder)
    return new Chart(roster, this.codes?.select(kept, capacity), finder, this.upkeep)
  }

  /** Undefined if the finder cannot be searched. */
  portableKit(): [Portable<Scout>, ...Portable<Estimator<unknown>>[]] | undefined {
    const scout = this.finder.scout()
    return scout && (this.codes ? [scout, this.codes.estimator()] : [scout])
  }
}

/** Memory that is never written costs nothing. */
export function capacityFor(size: number): number {
  return Math.ceil(1.25 * size) + 64
}
