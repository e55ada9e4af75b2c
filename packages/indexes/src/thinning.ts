// Where a batch could return only a small part of a segment, it searches a copy of just that part.
import type { Points } from '@nigh/metric-space'
import { type Target, targetsOf } from './batch.js'
import { NearestCollector } from './collector.js'
import type { Packer } from './packer.js'
import { idAt, type Scope } from './scope.js'
import type { Segment } from './segment.js'
import type { Trees } from './trees/tree.js'
import { firstCopies, usualCopies } from './twins.js'
import { coverageOf, isSparse, walkerFor } from './walk.js'

export interface Workload {
  readonly queries: number
  /** Infinity where any number of copies of a point may be wanted. */
  readonly k: number
  /** The queries as the kernel took them, unless they are the stored points. */
  readonly asked?: Points<unknown>
}

const FEWEST_QUERIES = 32

/** How much searching, in whole scans, may go on finding out whether the queries meet any copies. */
const TRIAL_SCANS = 8

// Roughly, in nanoseconds.
const [PACK_POINT, PACK_COORDINATE] = [200, 5]
const [TREE_SEARCH, TIE_POINT] = [1500, 30]

export function thinned<T>(
  packer: Packer<T>,
  segment: Segment<T>,
  scope: Scope,
  { queries, k, asked }: Workload,
): Target<T>[] {
  const { points } = segment
  const { size, allowedCount } = scope
  const whole = [{ points, scope }]
  const { coordinates } = points
  // There is no telling what anything but vectors would cost to pack and arrange again.
  if (queries < FEWEST_QUERIES || !coordinates || points.answersAlone) return whole
  const { dimensions } = coordinates
  const affordable = (allowedCount * (PACK_POINT + PACK_COORDINATE * dimensions)) / queries

  const share = allowedCount / size
  const wasted = scope.layout ? TREE_SEARCH / share : points.cost() * (size - allowedCount)
  const isNarrow = isSparse(scope) || (share <= 0.5 && wasted > affordable)
  const bearable = 2 * k + affordable / (TIE_POINT + dimensions / 2)
  const hasTwins =
    k < size &&
    share * usualCopies(coordinates, size) > bearable &&
    (isNarrow || !asked || meetsTies(whole[0], asked, k, bearable, packer.trees?.value))
  if (!isNarrow && !hasTwins) return whole

  const passed = segment.liveSlots(scope)
  const slots = hasTwins ? firstCopies(coordinates, passed, k) : passed
  const sets = packer.join([{ set: points, slots }])
  return targetsOf(packer.arrange(sets, (position) => idAt(scope, slots[position])))
}

/** Whether a sample of the queries has more than `bearable` points each that tie with the k-th. */
function meetsTies<T>(
  { points, scope }: Target<T>,
  queries: Points<unknown>,
  k: number,
  bearable: number,
  trees?: Trees,
): boolean {
  const coverage = coverageOf(scope)
  const count = Math.ceil(Math.min(TRIAL_SCANS / coverage, queries.length / 8))
  const scanner = points.scanner(count * coverage, true).value
  const walk = walkerFor(scanner, scope, { leaves: Infinity, trees })
  const tally = new Tally(k, Infinity, false)
  tally.enter(scope)
  let ties = 0
  for (let i = 0; i < count && ties <= count * bearable; i++) {
    walk([queries.at(Math.floor((i * queries.length) / count))], [tally])
    ties += tally.ties
    tally.clear()
  }
  return ties > count * bearable
}

class Tally extends NearestCollector {
  /** The offers since the limit last fell. */
  ties = 0

  override offer(slot: number, distance: number): void {
    const { limit } = this
    super.offer(slot, distance)
    this.ties = this.limit < limit ? 0 : this.ties + 1
  }
}
