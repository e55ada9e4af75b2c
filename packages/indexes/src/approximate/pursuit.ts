// One approximate search, on whichever thread: find likely nodes, and measure those that may be returned.
import type { Estimator } from '@nigh/metric-space'
import type { NearestCollector } from '../collector.js'
import type { Watcher } from '../probe.js'
import type { Scope } from '../scope.js'
import { walkerFor } from '../walk.js'
import type { Beam } from './beam.js'
import type { Scout } from './finder.js'
import type { Holdings } from './holdings.js'
import type { Roster } from './roster.js'

/** How a search begins, as plain data. */
export interface Course {
  readonly effort: number
  /** The nodes to find if every one could be returned, and the nodes to find at first. */
  readonly plainWidth: number
  readonly width: number
  /** The points that a scan would cover. */
  readonly allowedCount: number
}

export interface Means {
  readonly scout: Scout
  readonly estimator: Estimator<unknown>
  /** Whether there are no codes, so that an estimate is the distance itself. */
  readonly isExact: boolean
}

const MOST_WIDENING = 8
const LEAST_CONTRAST = 8
const FEWEST_IN_REACH = 10

/** Undefined if a scan would be quicker. A filter that passes one point in n needs n times the width. */
export function plotCourse(
  scout: Scout,
  roster: Roster,
  scopes: readonly Scope[],
  k: number,
  effort: number,
): Course | undefined {
  const liveCount = roster.size - roster.removedCount
  let allowedCount = 0
  for (const scope of scopes) allowedCount += scope.allowedCount
  const plainWidth = scout.widthFor(k < Infinity ? k : 1, effort)
  const width = Math.ceil(plainWidth * Math.max(liveCount / allowedCount, 1))
  if (scout.workFor(width, effort) < allowedCount)
    return { effort, plainWidth, width, allowedCount }
  return undefined
}

/** Whether the codes are too coarse hereabouts to tell the beam's nodes apart. */
function isBlurred(beam: Beam, estimator: Estimator<unknown>): boolean {
  return (
    beam.size > 0 && beam.estimateAt(beam.size - 1) < LEAST_CONTRAST * (estimator.blur?.() ?? 0)
  )
}

function isOutOfReach(collector: NearestCollector, { reach = Infinity }: Scout): boolean {
  return (
    collector.limit > reach && collector.countWithin(reach) < Math.min(collector.k, FEWEST_IN_REACH)
  )
}

export class Pursuit {
  /** By part, the slots that are to be measured. */
  private readonly listed: number[][]

  /** Each watcher is for a part. */
  constructor(
    private readonly course: Course,
    private readonly means: Means,
    private readonly roster: Roster,
    private readonly holdings: Holdings,
    private readonly watchers?: readonly (Watcher | undefined)[],
  ) {
    this.listed = holdings.scopes.map(() => [])
  }

  /** Widens until it has found enough, or until a scan would be quicker or is the only sure way. */
  answer(query: unknown, collector: NearestCollector): void {
    const { scout, estimator } = this.means
    const { effort, plainWidth, allowedCount } = this.course
    const { k } = collector
    const needed = Math.max(k < Infinity ? k : 1, plainWidth / 2)
    for (let { width } = this.course; scout.workFor(width, effort) < allowedCount;) {
      estimator.aim(query)
      const beam = scout.find(query, estimator, width, effort)
      if (isBlurred(beam, estimator)) break
      const accepted = this.list(beam, width, collector)
      if (accepted >= needed) {
        this.measure(query, collector)
        if (isOutOfReach(collector, scout)) break
        // A radius is taken to be covered once the search has gone well past it.
        if (k < Infinity || collector.size <= accepted / 2) return
        collector.clear()
      }
      width = Math.ceil(width * Math.min(Math.max((1.5 * needed) / accepted, 2), MOST_WIDENING))
    }
    collector.clear()
    this.scan(query, collector)
  }

  /** Lists the points that are worth measuring, and counts those that the collector accepts. */
  private list(beam: Beam, width: number, collector: NearestCollector): number {
    const { holdings, listed, watchers } = this
    const { isExact, scout } = this.means
    const { ids, size, removed, removedCount } = this.roster
    // Looking each id up would wait for memory.
    const areIds = ids[size - 1] === size - 1
    const { twins } = scout
    for (const slots of listed) slots.length = 0
    let most = isExact ? collector.limit : Infinity
    let accepted = 0
    for (let place = 0; place < beam.size && accepted < width; place++) {
      const estimate = beam.estimateAt(place)
      for (let node = beam.nodeAt(place); node >= 0; node = twins ? twins[node] - 1 : -1) {
        if (removedCount > 0 && removed[node]) continue
        const id = areIds ? node : ids[node]
        const part = holdings.partOf(id)
        const slot = holdings.slotOf(part, id)
        watchers?.[part]?.approach(slot, slot + 1)
        collector.enter(holdings.scopes[part])
        if (!collector.accepts(slot)) continue
        if (!(estimate > most)) listed[part].push(slot)
        if (++accepted === collector.k && isExact) most = Math.min(most, estimate)
      }
    }
    return accepted
  }

  private measure(query: unknown, collector: NearestCollector): void {
    const { holdings, listed } = this
    for (let part = 0; part < listed.length; part++) {
      if (listed[part].length === 0) continue
      const scanner = holdings.scanner(part)
      collector.enter(holdings.scopes[part])
      scanner.aim(query)
      scanner.gather(listed[part], listed[part].length, collector)
    }
  }

  private scan(query: unknown, collector: NearestCollector): void {
    const { holdings, watchers } = this
    for (const [part, scope] of holdings.scopes.entries()) {
      collector.enter(scope)
      const options = { leaves: Infinity, watcher: watchers?.[part] }
      walkerFor(holdings.scanner(part), scope, options)([query], [collector])
    }
  }
}
