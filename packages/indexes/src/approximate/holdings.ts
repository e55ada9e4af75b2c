import type { Scanner } from '@nigh/metric-space'
import type { Scope } from '../scope.js'
import { binarySearch } from '../segment.js'

/** An index's segments as one thread reaches them. A part is a segment's position in the list. */
export class Holdings {
  private readonly scanners: Scanner<unknown>[] = []

  /** A search comes to few of the segments, so a scanner is opened only when it does. */
  constructor(
    readonly scopes: readonly Scope[],
    private readonly open: (part: number) => Scanner<unknown>,
  ) {}

  partOf(id: number): number {
    const { scopes } = this
    let part = 0
    while (part + 1 < scopes.length && scopes[part + 1].firstId <= id) part++
    return part
  }

  slotOf(part: number, id: number): number {
    const { firstId, offsets } = this.scopes[part]
    return offsets ? binarySearch(offsets, id - firstId) : id - firstId
  }

  scanner(part: number): Scanner<unknown> {
    this.scanners[part] ??= this.open(part)
    return this.scanners[part]
  }
}
