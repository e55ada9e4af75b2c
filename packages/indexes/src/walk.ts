// Searches one segment for each of some queries. The same code runs on every thread.
import type { Scanner } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import type { NearestCollector } from './collector.js'
import { Guess } from './guess.js'
import { slotsOf } from './mask.js'
import type { Pace } from './pace.js'
import { ScannerProbe, type Watcher } from './probe.js'
import type { Scope } from './scope.js'
import { TREES } from './trees/all.js'
import type { Descent } from './trees/tree.js'

export interface WalkOptions {
  /** The most leaves of a k-d tree to scan. */
  readonly leaves: number
  /** With one, the walk pauses after each slice of work. Without, it never does. */
  readonly pace?: Pace
  readonly watcher?: Watcher
}

/** Whether a filter leaves so few points that visiting just those beats a screen, or a tree. */
function isSparse({ allowedCount, size, layout }: Scope): boolean {
  return allowedCount < Math.min(size / 32, layout ? 8 * Math.sqrt(size) : Infinity)
}

/** About what share of a segment one query has the scanner cover. Only a full scan's is 1. */
export function coverageOf(scope: Scope): number {
  if (isSparse(scope)) return scope.allowedCount / scope.size
  return scope.layout ? Math.min(0.5, 32 / Math.sqrt(scope.size)) : 1
}

export function* walk(
  scanner: Scanner<unknown>,
  scope: Scope,
  queries: readonly unknown[],
  collectors: readonly NearestCollector[],
  options: WalkOptions,
): Steps<void> {
  const { allowed, allowedCount, size, layout } = scope
  const { pace, watcher } = options
  // A budget means the same leaves whatever the filter.
  const slots =
    allowed && isSparse(scope) && options.leaves === Infinity
      ? slotsOf(allowed, allowedCount)
      : undefined
  if (layout && !slots) {
    const descent = TREES[layout.kind].descent(
      layout,
      new ScannerProbe(scanner, scope.trusted, watcher),
    )
    if (pace) yield* descendInSlices(scanner, descent, queries, collectors, options.leaves, pace)
    else descend(scanner, descent, queries, collectors, options.leaves)
    return
  }
  watcher?.approach(0, allowedCount)
  if (!slots && !pace) return scanner.scanAll(queries, collectors)
  for (let i = 0; i < queries.length; i++) {
    const cover = (from: number, to: number): void =>
      slots
        ? scanner.gather(slots.subarray(from, to), to - from, collectors[i])
        : scanner.scan(from, to, collectors[i])
    scanner.aim(queries[i])
    if (pace) yield* pace.cover(slots?.length ?? size, cover)
    else cover(0, allowedCount)
  }
}

const ALL_STEPS = 2 ** 30

function descend(
  scanner: Scanner<unknown>,
  descent: Descent,
  queries: readonly unknown[],
  collectors: readonly NearestCollector[],
  leaves: number,
): void {
  // A first limit would change which leaves a budget is spent on.
  const guess = leaves === Infinity ? new Guess() : undefined
  let i = 0
  function search(): void {
    descent.begin(queries[i], collectors[i], leaves)
    descent.advance(ALL_STEPS)
  }
  for (; i < queries.length; i++) {
    scanner.aim(queries[i])
    if (guess) guess.run(collectors[i], search)
    else search()
  }
}

function* descendInSlices(
  scanner: Scanner<unknown>,
  descent: Descent,
  queries: readonly unknown[],
  collectors: readonly NearestCollector[],
  leaves: number,
  pace: Pace,
): Steps<void> {
  for (let i = 0; i < queries.length; i++) {
    scanner.aim(queries[i])
    descent.begin(queries[i], collectors[i], leaves)
    yield* pace.repeat((steps) => descent.advance(steps))
  }
}
