// A user's filter runs here and nowhere else, so it is never called from inside a kernel.
import { type SearchOptions, show } from '@nigh/metric-space'
import { emptyMask, has, include, type Mask } from './mask.js'
import type { Watcher } from './probe.js'
import { idAt } from './scope.js'
import type { Segment } from './segment.js'

interface Verdicts {
  readonly allowed: Mask
  readonly allowedCount: number
}

/** Finds the live slots of a segment that a search may return. */
export type Filter = (segment: Segment<unknown>) => Verdicts

type Test = (id: number) => boolean

export function filterOf(given: SearchOptions['filter']): Filter | undefined {
  if (given === undefined) return undefined
  const ids = typeof given === 'function' ? undefined : listIds(given)
  return (segment) => {
    const { size } = segment.points
    const allowed = emptyMask(size)
    let allowedCount = 0
    for (let i = 0; i < (ids?.length ?? size); i++) {
      const slot = ids ? segment.slotOf(ids[i]) : passes(segment, given as Test, i) ? i : -1
      if (slot < 0 || has(allowed, slot)) continue
      include(allowed, slot)
      allowedCount++
    }
    return { allowed, allowedCount }
  }
}

/** Asks about each point only as a tree reaches it, since one query reaches few. */
export function lazyFilter(segment: Segment<unknown>, test: Test): Verdicts & Watcher {
  const [allowed, asked] = [0, 1].map(() => emptyMask(segment.points.size))
  return {
    allowed,
    allowedCount: segment.points.size,
    approach(from, to) {
      for (let slot = from; slot < to; slot++) {
        if (!has(asked, slot) && passes(segment, test, slot)) include(allowed, slot)
        include(asked, slot)
      }
    },
  }
}

function passes(segment: Segment<unknown>, test: Test, slot: number): boolean {
  const verdict: unknown = segment.isLive(slot) && test(idAt(segment, slot))
  if (verdict instanceof Promise)
    throw new TypeError('filter must answer at once, not with a promise')
  return Boolean(verdict)
}

function listIds(ids: Iterable<number>): number[] {
  return Array.from(ids, (id) => {
    if (Number.isInteger(id)) return id
    throw new TypeError(`filter lists ${show(id)}, which is not an id`)
  })
}
