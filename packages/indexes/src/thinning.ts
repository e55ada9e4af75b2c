// Where a batch could return only a small part of a segment, it searches a copy of just that part.
import { type Target, targetsOf } from './batch.js'
import { has } from './mask.js'
import type { Packer } from './packer.js'
import { idAt, type Scope } from './scope.js'
import type { Segment } from './segment.js'
import { firstCopies, usualCopies } from './twins.js'
import { isSparse } from './walk.js'

export interface Workload {
  readonly queries: number
  /** Infinity where any number of copies of a point may be wanted. */
  readonly k: number
}

const FEWEST_QUERIES = 32

// Roughly, in nanoseconds.
const [PACK_POINT, PACK_COORDINATE] = [200, 5]
const [TREE_SEARCH, TIE_POINT] = [1500, 30]

export function thinned<T>(
  packer: Packer<T>,
  segment: Segment<T>,
  scope: Scope,
  { queries, k }: Workload,
): Target<T>[] {
  const { points } = segment
  const { size, allowed, allowedCount } = scope
  const whole = [{ points, scope }]
  const { coordinates } = points
  // There is no telling what anything but vectors would cost to pack and arrange again.
  if (queries < FEWEST_QUERIES || !coordinates || points.answersAlone) return whole
  const { dimensions } = coordinates
  const affordable = (allowedCount * (PACK_POINT + PACK_COORDINATE * dimensions)) / queries

  const share = allowedCount / size
  const wasted = scope.layout ? TREE_SEARCH / share : points.cost() * (size - allowedCount)
  const isNarrow = isSparse(scope) || (share <= 0.5 && wasted > affordable)
  const surplus = k < size ? share * usualCopies(coordinates, size) - 2 * k : 0
  const hasTwins = surplus * (TIE_POINT + dimensions / 2) > affordable
  if (!isNarrow && !hasTwins) return whole

  const live = segment.liveSlots()
  const passed = allowed ? live.filter((slot) => has(allowed, slot)) : live
  const slots = hasTwins ? firstCopies(coordinates, passed, k) : passed
  const sets = packer.join([{ set: points, slots }])
  return targetsOf(packer.arrange(sets, (position) => idAt(scope, slots[position])))
}
