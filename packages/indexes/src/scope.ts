import type { Mask } from './mask.js'
import type { Layout } from './trees/tree.js'

/** The points of one segment that a search may return, as plain data that a worker can be sent. */
export interface Scope {
  /** A slot's id is `firstId` plus its offset, or plus the slot itself where there are none. */
  readonly firstId: number
  readonly offsets?: Uint32Array
  readonly size: number
  readonly layout?: Layout
  /** Undefined when every slot is allowed. */
  readonly allowed?: Mask
  readonly allowedCount: number
  /** The slots whose points are sure to be unchanged, where that is not all of them. */
  readonly trusted?: Mask
  /** Each slot's group, where a query must pass over its own. */
  readonly groups?: Int32Array
}

export function idAt(
  { firstId, offsets }: Pick<Scope, 'firstId' | 'offsets'>,
  slot: number,
): number {
  return firstId + (offsets ? offsets[slot] : slot)
}
