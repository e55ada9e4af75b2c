// Stands between the program, which bounds some other measure, and a search's collectors.
import { type Collector, Relay } from '@nigh/metric-space'
import { COUNT, isGrid, MAXIMUM, SUM } from './geometry.js'
import { foldLimit } from './grid.js'
import { BATCH } from './program.js'
import { rowReader, type Store } from './store.js'
import type { Vector } from './vector.js'

/** Points that gave a query its first limit come by again in the sweep. There are under `BATCH`. */
class SeededRelay extends Relay {
  private readonly first = new Set<number>()

  override offer(slot: number, cheap: number): void {
    if (this.first.has(slot)) return
    if (this.first.size < BATCH) this.first.add(slot)
    super.offer(slot, cheap)
  }
}

/** For a query, the way to turn a collector into one that the program can offer to. */
export function createRelayer(
  store: Store,
): (query: Vector) => (collector: Collector) => Collector {
  const { geometry, reduction, elementSize, screen } = store
  if (geometry.exact) return direct
  const { definition, reach, embedding, bound } = reduction
  const row = rowReader(store, store.arena)
  const fold = isGrid(geometry) ? foldLimit(store) : (limit: number) => limit
  const isWhole =
    [SUM, COUNT].includes(geometry.kind) || (geometry.kind === MAXIMUM && bound === Infinity)
  const foldsExactly = isWhole && elementSize === 1 && !embedding && !reach
  const Kind = screen ? SeededRelay : Relay

  return (query) => {
    const reachOf = reach?.(query) ?? ((limit) => limit)
    const toBound = (limit: number): number => (limit < Infinity ? fold(reachOf(limit)) : limit)
    const measure =
      foldsExactly && query instanceof Uint8Array
        ? (_: number, folded: number) => folded
        : (slot: number, _: number, limit: number) => definition(query, row(slot), limit)
    return (collector) => new Kind(collector, toBound, measure)
  }
}

function direct(): (collector: Collector) => Collector {
  return asItIs
}

function asItIs(collector: Collector): Collector {
  return collector
}
