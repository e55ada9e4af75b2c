// Searches one segment for each of some queries. The same code runs on every thread.
import type { Scanner } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import type { NearestCollector } from './collector.js'
import { Guess } from './guess.js'
import { slotsOf } from './mask.js'
import type { Pace } from './pace.js'
import { ScannerProbe, ThriftyProbe, type Watcher } from './probe.js'
import type { Scope } from './scope.js'
import { type Descent, type Trees, treeOf } from './trees/tree.js'

export interface WalkOptions {
  /** The most leaves of a k-d tree to scan. */
  readonly leaves: number
  readonly trees?: Trees
  readonly watcher?: Watcher
}

/** Whether a filter leaves so few points that visiting just those beats a screen, or a tree. */
export function isSparse({ allowedCount, size, layout }: Scope): boolean {
  return allowedCount < Math.min(size / 32, layout ? 8 * Math.sqrt(size) : Infinity)
}

/** About what share of a segment one query has the scanner cover. Only a full scan's is 1. */
export function coverageOf(scope: Scope): number {
  if (isSparse(scope)) return scope.allowedCount / scope.size
  return scope.layout ? Math.min(0.5, 32 / Math.sqrt(scope.size)) : 1
}

export type Walker = (queries: readonly unknown[], collectors: readonly NearestCollector[]) => void

/** It can be used again and again, for as long as the scope holds. */
export function walkerFor(scanner: Scanner<unknown>, scope: Scope, options: WalkOptions): Walker {
  const { leaves, watcher } = options
  // What a budget is spent on, or a watcher sees, should not depend on the kernel.
  const isThrifty = scope.layout && scanner.scanRanges && leaves === Infinity && !watcher
  const probe = new (isThrifty ? ThriftyProbe : ScannerProbe)(scanner, scope.trusted, watcher)
  const { descent, slots } = wayThrough(probe, scope, options)
  if (descent) return (queries, all) => descend(scanner, probe, descent, queries, all, leaves)
  return (queries, collectors) => {
    watcher?.approach(0, scope.allowedCount)
    if (!slots) return scanner.scanAll(queries, collectors)
    for (let i = 0; i < queries.length; i++) {
      scanner.aim(queries[i])
      scanner.gather(slots, slots.length, collectors[i])
    }
  }
}

/** A walk that pauses after each slice of work. */
export function* walkInSlices(
  scanner: Scanner<unknown>,
  scope: Scope,
  queries: readonly unknown[],
  collectors: readonly NearestCollector[],
  options: WalkOptions,
  pace: Pace,
): Steps<void> {
  const probe = new ScannerProbe(scanner, scope.trusted, options.watcher)
  const { descent, slots } = wayThrough(probe, scope, options)
  for (let i = 0; i < queries.length; i++) {
    scanner.aim(queries[i])
    if (descent) {
      descent.begin(queries[i], collectors[i], options.leaves)
      yield* pace.repeat((steps) => descent.advance(steps))
    } else {
      yield* pace.cover(slots?.length ?? scope.size, (from, to) =>
        slots
          ? scanner.gather(slots.subarray(from, to), to - from, collectors[i])
          : scanner.scan(from, to, collectors[i]),
      )
    }
  }
}

/** A list of slots, a tree's descent, or else neither for a scan. */
function wayThrough(
  probe: ScannerProbe,
  scope: Scope,
  { leaves, trees }: WalkOptions,
): { slots?: Int32Array; descent?: Descent } {
  const { allowed, allowedCount, layout } = scope
  // A budget means the same leaves whatever the filter.
  if (allowed && isSparse(scope) && leaves === Infinity)
    return { slots: slotsOf(allowed, allowedCount) }
  if (!layout) return {}
  return { descent: treeOf(layout.kind, trees).descent(layout, probe) }
}

const ALL_STEPS = 2 ** 30

function descend(
  scanner: Scanner<unknown>,
  probe: ScannerProbe,
  descent: Descent,
  queries: readonly unknown[],
  collectors: readonly NearestCollector[],
  leaves: number,
): void {
  // A first limit would change which leaves a budget is spent on.
  const guess = leaves === Infinity && queries.length > 1 ? new Guess() : undefined
  let i = 0
  function search(): void {
    descent.begin(queries[i], collectors[i], leaves)
    descent.advance(ALL_STEPS)
    probe.flush(collectors[i])
  }
  for (; i < queries.length; i++) {
    scanner.aim(queries[i])
    if (guess) guess.run(collectors[i], search)
    else search()
  }
}
