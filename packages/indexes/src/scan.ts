// The walk of a brute-force index.
import type { Collector, Scanner } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import { slotsOf } from './mask.js'
import type { Pace } from './pace.js'
import type { Scope } from './scope.js'

/** When a filter leaves less than this share, visiting just those points beats a screened scan. */
const SPARSE = 1 / 32

export function scanCoverage({ allowedCount, size }: Scope): number {
  return allowedCount < size * SPARSE ? allowedCount / size : 1
}

export function* scan<Query>(
  scanner: Scanner<Query>,
  scope: Scope,
  queries: readonly Query[],
  collectors: readonly Collector[],
  pace?: Pace,
): Steps<void> {
  const { allowed, allowedCount, size } = scope
  const slots = allowed && scanCoverage(scope) < 1 ? slotsOf(allowed, allowedCount) : undefined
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
