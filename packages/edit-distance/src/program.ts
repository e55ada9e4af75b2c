// The Wasm program, as JavaScript sees it. `assembly/` documents each function.
import type { Collector } from '@nigh/metric-space'
import type { Program } from '@nigh/runtime'

type Address = number

export interface Exports {
  useSet(
    count: number,
    alphabetSize: number,
    wide: boolean,
    starts: Address,
    symbols: Address,
    classes: Address,
    columns: Address,
    columnSize: number,
  ): void
  writeSignatures(): void
  aim(query: Address, length: number, room: Address): void
  aimToMeasure(
    query: Address,
    length: number,
    masks: Address,
    size: number,
    edge: Address,
    step: number,
  ): void
  setCollector(limit: number, selective: boolean, bounded: boolean): void
  scan(from: number, to: number): void
  measureOne(slot: number, limit: number): number
  gather(count: number): void
}

// These mirror the program's own constants.
export const CLASSES = 32
export const BATCH = 1024
export const STEPS = { measure: 1, jaro: 2, order: 3 }
export const ROOM_SIZE = (1 << 18) + 8192

/** More edits than any two sequences are apart. */
const NO_LIMIT = 1 << 29

/** Where this thread's program is offering its points. */
export const current: { collector?: Collector; relayedTo?: Collector } = {}

const imports = {
  host: {
    accepts: (slot: number): boolean => (current.collector as Collector).accepts(slot),
    trueLimit: (): number => (current.relayedTo as Collector).limit,
    offer(slot: number, edits: number): number {
      const collector = current.collector as Collector
      collector.offer(slot, edits)
      return limitOf(collector)
    },
  },
}

export function limitOf({ limit }: Pick<Collector, 'limit'>): number {
  return Math.min(Math.floor(limit), NO_LIMIT)
}

export function programOf(module: WebAssembly.Module): Program {
  return { module, imports }
}
