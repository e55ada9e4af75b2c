// The walk of a brute-force index.
import type { Collector, Scanner } from '@nigh/metric-space'
import { slotsOf } from './mask.js'
import type { Scope } from './scope.js'

/** When a filter leaves less than this share, visiting just those points beats a screened scan. */
const SPARSE = 1 / 32

export function scanCoverage({ allowedCount, size }: Scope): number {
  return allowedCount < size * SPARSE ? allowedCount / size : 1
}

export function scan<T>(
  scanner: Scanner<T>,
  scope: Scope,
  queries: readonly T[],
  collectors: readonly Collector[],
): void {
  if (!scope.allowed || scanCoverage(scope) === 1) {
    scanner.scanAll(queries, collectors)
    return
  }
  const slots = slotsOf(scope.allowed, scope.allowedCount)
  queries.forEach((query, i) => {
    scanner.aim(query)
    scanner.gather(slots, slots.length, collectors[i])
  })
}
