import type { Codes, Estimator, Kernel, Points, Portable } from '@nigh/metric-space'
import { portable } from '@nigh/metric-space'
import type { Target } from '../batch.js'
import { Holdings } from './holdings.js'
import { Measurer } from './measurer.js'
import { recipe } from './recipes.js'
import type { Roster } from './roster.js'

/** The points that a finder is being changed on, by their nodes. */
export class Site {
  private readonly holdings: Holdings
  private own: Estimator<unknown> | undefined

  /** `scans` is about the work to come, in passes over the points. */
  constructor(
    readonly kernel: Kernel<unknown>,
    readonly targets: readonly Target<unknown>[],
    readonly roster: Roster,
    readonly codes: Codes<unknown> | undefined,
    private readonly scans: number,
  ) {
    this.holdings = new Holdings(
      targets.map(({ scope }) => scope),
      (part) => targets[part].points.scanner(scans, true).value,
    )
  }

  get estimator(): Estimator<unknown> {
    this.own ??=
      this.codes?.estimator().value ??
      new Measurer(this.roster, this.holdings, (node) => this.queryAt(node))
    return this.own
  }

  /** The same for every thread. Without codes, it takes a copy of the points. */
  portableEstimator(threads?: number): Portable<Estimator<unknown>> {
    if (this.codes) return this.codes.estimator()
    const { kernel, targets, roster, holdings } = this
    const stored: Points<unknown> = { length: roster.size, at: (node) => this.pointAt(node) }
    const queries = kernel.snapshot(stored, targets[0].points, threads)
    return portable(new Measurer(roster, holdings, (node) => queries.value.at(node)), () => {
      const scanners = targets.map(({ points }) => points.scanner(this.scans, true))
      return recipe('measurer', { roster, scopes: holdings.scopes }, [queries, ...scanners])
    })
  }

  get liveCount(): number {
    return this.roster.size - this.roster.removedCount
  }

  /** A node's point, as a query of the kernel. For a removed node, the last one stands in. */
  queryAt(node: number): unknown {
    const { removed, size } = this.roster
    const [{ points }, slot] = this.locate(removed[node] ? size - 1 : node)
    if (!points.coordinates) return this.kernel.admit(points.point(slot), 'A stored point', points)
    const { values, dimensions } = points.coordinates
    return (values as Float64Array).subarray(slot * dimensions, (slot + 1) * dimensions)
  }

  private pointAt(node: number): unknown {
    const [{ points }, slot] = this.locate(node)
    return points.point(slot)
  }

  private locate(node: number): [Target<unknown>, slot: number] {
    const id = this.roster.ids[node]
    const part = this.holdings.partOf(id)
    return [this.targets[part], this.holdings.slotOf(part, id)]
  }
}
