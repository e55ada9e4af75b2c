import { type Hash, type HashFamily, type Portable, portable } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import type { Packer } from '../../packer.js'
import type { Settings } from '../../settings.js'
import type { Bucket, Finder, FinderDump, SavedFinder, Scout } from '../finder.js'
import { randomFor } from '../random.js'
import { recipe } from '../recipes.js'
import type { Roster } from '../roster.js'
import type { Site } from '../site.js'
import type { Probe, Trial } from '../trial.js'
import {
  drawFunctions,
  fitBits,
  fitCandidates,
  fitCell,
  isEnough,
  MOST_BITS,
  PILOT_TABLES,
  reachOf,
} from './fit.js'
import { Prober } from './prober.js'
import { cut, emptyTables, sortNodes, type Tables } from './tables.js'

const TABLES = 16
const MOST_BUCKET_BITS = 24

interface Fitted {
  readonly parameters: Float64Array
  readonly hash: Portable<Hash<unknown>>
  readonly tables: Tables
  readonly candidates: number
}

/** Locality-sensitive hashing. Until it has enough points to fit itself to, the index scans. */
class LshFinder implements Finder {
  readonly wantsTrial = true

  constructor(
    private readonly settings: Settings,
    private readonly roster: Roster,
    private readonly family: HashFamily<unknown>,
    private fitted?: Fitted,
  ) {}

  get effort(): number {
    return this.fitted?.candidates ?? Infinity
  }

  scout(): Portable<Scout> | undefined {
    if (!this.fitted) return undefined
    const { roster } = this
    const { tables, hash } = this.fitted
    return portable(new Prober(tables, roster, hash.value), () =>
      recipe('prober', { tables, roster }, [hash]),
    )
  }

  *refit(site: Site, from: number, trial?: Trial): Steps<void> {
    this.fitted = undefined
    if (!trial) return
    const { family, roster, settings } = this
    const { values } = family
    const random = randomFor(settings.seed ?? 0, roster.ids[from])
    const functions = PILOT_TABLES * MOST_BITS
    const pilot = drawFunctions(family, functions, random, trial)
    if (!pilot) return
    const cell = values === 'positions' ? fitCell(pilot.hash.value, functions, site, trial) : 1
    const bits = yield* fitBits(
      { values, cuts: pilot.cuts, cell },
      pilot.hash.value,
      roster.size,
      trial,
    )
    const count = settings.tables ?? TABLES
    const drawn = drawFunctions(family, count * bits, random, trial)
    if (!drawn) return
    const { parameters, hash, cuts } = drawn
    const bucketBits = Math.min(bits, Math.floor(Math.log2(roster.size)), MOST_BUCKET_BITS)
    const tables = emptyTables(
      { values, count, bits, bucketBits, cuts, cell, reach: reachOf(trial) },
      roster.ids.length,
    )
    this.hashFrom(0, site, tables, hash.value)
    sortNodes(tables, roster.size)
    const candidates = yield* fitCandidates(
      new Prober(tables, roster, hash.value),
      roster.size,
      trial,
    )
    this.fitted = { parameters, hash, tables, candidates }
  }

  stillFinds(site: Site, from: number, probes: readonly Probe[]): boolean {
    if (!this.fitted) return true
    const { tables, hash, candidates } = this.fitted
    // Unsorted nodes are always found, which would prove nothing.
    this.hashFrom(from, site, tables, hash.value)
    sortNodes(tables, this.roster.size)
    return isEnough(new Prober(tables, this.roster, hash.value), candidates, probes)
  }

  insert(site: Site, from: number): void {
    if (!this.fitted) return
    const { tables, hash } = this.fitted
    const { size } = this.roster
    this.hashFrom(Math.max(from, tables.sorted), site, tables, hash.value)
    // This balances sorting them all against every search looking at each unsorted one.
    if (size - tables.sorted > 2 * Math.sqrt(size)) sortNodes(tables, size)
  }

  select(kept: Int32Array, roster: Roster): Finder {
    const { settings, family, fitted } = this
    if (!fitted || kept.length === 0) return new LshFinder(settings, roster, family)
    const { count, keys } = fitted.tables
    const tables = emptyTables(fitted.tables, roster.ids.length)
    for (let node = 0, to = 0; node < kept.length; node++)
      for (let table = 0; table < count; table++)
        tables.keys[to++] = keys[kept[node] * count + table]
    sortNodes(tables, roster.size)
    return new LshFinder(settings, roster, family, { ...fitted, tables })
  }

  buckets(): Bucket[] {
    if (!this.fitted) return []
    const { count, bucketBits, keys } = this.fitted.tables
    const buckets = Array.from(
      { length: count << bucketBits },
      (_, bucket): Bucket => ({ table: bucket >> bucketBits, nodes: [] }),
    )
    for (let node = 0; node < this.roster.size; node++)
      for (let table = 0; table < count; table++)
        buckets[(table << bucketBits) + keys[node * count + table]].nodes.push(node)
    return buckets
  }

  dump(): FinderDump {
    if (!this.fitted) return { numbers: {}, arrays: {} }
    const { parameters, tables, candidates } = this.fitted
    const { count, bits, bucketBits, cell, reach, cuts, keys, sorted } = tables
    return {
      numbers: { tables: count, bits, bucketBits, cell, reach, candidates, sorted },
      arrays: { parameters, cuts, keys: keys.subarray(0, count * this.roster.size) },
    }
  }

  restore({ numbers, array }: SavedFinder, site: Site): boolean {
    const { family, roster, settings } = this
    const { tables: count, bits, bucketBits, cell, reach, candidates, sorted } = numbers
    if (count === undefined || roster.size === 0) return true
    const [parameters, cuts] = ['parameters', 'cuts'].map((name) =>
      array(name, Float64Array).slice(),
    )
    const keys = array('keys', Int32Array)
    const isSound =
      count === (settings.tables ?? TABLES) &&
      isWithin(bits, 1, MOST_BITS) &&
      isWithin(bucketBits, 1, MOST_BUCKET_BITS) &&
      isWithin(candidates, 1, 2 ** 32) &&
      isWithin(sorted, 0, roster.size) &&
      cell > 0 &&
      reach >= 0 &&
      cuts.length === count * bits &&
      keys.length === count * roster.size &&
      keys.every((key) => key >>> bucketBits === 0)
    const hash = isSound && family.open(parameters, count * bits, site.queryAt(0))
    if (!hash) return isSound
    const { values } = family
    const tables = emptyTables(
      { values, count, bits, bucketBits, cuts, cell, reach },
      roster.ids.length,
    )
    tables.keys.set(keys)
    sortNodes(tables, sorted)
    this.fitted = { parameters, hash, tables, candidates }
    return true
  }

  private hashFrom(from: number, site: Site, tables: Tables, hash: Hash<unknown>): void {
    for (let node = from; node < this.roster.size; node++)
      cut(tables, hash(site.queryAt(node)), tables.keys, node * tables.count)
  }
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most
}

export function lshFinder<T>({ settings, distance }: Packer<T>, roster: Roster): Finder {
  return new LshFinder(settings, roster, distance.hashing as HashFamily<unknown>)
}
