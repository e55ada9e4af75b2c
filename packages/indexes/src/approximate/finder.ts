// What an approximate structure supplies. `NodeGuide` does the rest: ids, codes, filters and rescoring.
import type { BatchOptions, Estimator, Portable } from '@nigh/metric-space'
import type { ArrayType, Steps } from '@nigh/runtime'
import type { Beam } from './beam.js'
import type { Roster } from './roster.js'
import type { Site } from './site.js'
import type { Probe, Trial } from './trial.js'

/** A structure over the nodes of one roster. */
export interface Finder {
  /** Where the user names none. */
  readonly effort: number
  /** Whether `refit` has a use for a trial. */
  readonly wantsTrial: boolean
  /** Undefined while there is nothing for it but to scan. */
  scout(): Portable<Scout> | undefined
  /** Fits itself afresh, now that the points have grown and have new codes. It has those before `from`. */
  refit(site: Site, from: number, trial?: Trial): Steps<void>
  /** Whether it would find most of these neighbours, once it has the nodes from `from` on. */
  stillFinds?(site: Site, from: number, probes: readonly Probe[]): boolean
  /** Takes in the roster's nodes from this one on. */
  insert(site: Site, from: number): void
  /** The same for all of them, on every core. */
  build?(site: Site, options: BatchOptions): Promise<void>
  /** The roster already has it as removed. */
  remove?(site: Site, node: number): void
  /** Gets ready for the removed nodes to be dropped. */
  mend?(site: Site): void
  /** A copy with the nodes that are `kept`, as the new roster numbers them. */
  select(kept: Int32Array, roster: Roster): Finder
  buckets?(): Bucket[]
  dump(): FinderDump
  /** Fills an empty finder from a file. Returns whether that was sound. */
  restore(saved: SavedFinder, site: Site): boolean
}

export interface Bucket {
  readonly table: number
  readonly nodes: number[]
}

export interface FinderDump {
  readonly numbers: Readonly<Record<string, number>>
  readonly arrays: Readonly<Record<string, ArrayBufferView>>
}

/** A dump as it comes from a file, and so has to be checked. */
export interface SavedFinder {
  readonly numbers: FinderDump['numbers']
  /** A view that must not be kept. */
  array<Values>(name: string, Type: ArrayType<Values>): Values
}

/** Searches a finder, on one thread. */
export interface Scout {
  /** For a node, 1 more than the next of those that have just the same estimates and are not found. */
  readonly twins?: Int32Array
  /** What it finds beyond this distance may as well be any points. */
  readonly reach?: number
  /** How many nodes to find, in order to have the nearest k among them. */
  widthFor(k: number, effort: number): number
  /** About how many estimates that takes. */
  workFor(width: number, effort: number): number
  /** A scout like this one, which tells of each bucket that it looks in. */
  watched?(enter: (bucket: number) => void): Scout
  /** The estimator is aimed at the query. */
  find(query: unknown, estimator: Estimator<unknown>, width: number, effort: number): Beam
}
