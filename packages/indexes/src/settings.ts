// Which structure an index has, and whether a distance suits it.
import {
  checkCount,
  checkOptions,
  checkSeed,
  type Distance,
  isDistance,
  kernelOf,
  type Lp,
  type PointSet,
  show,
} from '@nigh/metric-space'
import type { TreeKind } from './trees/tree.js'

export type Structure = 'bruteForce' | TreeKind | 'hnsw' | 'lsh'

export interface TreeOptions {
  /** The most points in a leaf. It changes only the speed of an exact search. */
  readonly leafSize?: number
}

export interface KdTuning {
  /** The most leaves to scan, nearest first. With any limit, neighbours may be missed. */
  readonly leaves?: number
  /** `comprehensive`, the default, is exact. `defeatist` is `leaves: 1`. */
  readonly search?: 'comprehensive' | 'defeatist'
}

export interface HnswTuning {
  /** The candidates that a search keeps, and at least k: 64 by default. Infinity makes it exact. */
  readonly ef?: number
}

export interface HnswOptions extends HnswTuning {
  /** The links that a new point makes: 16 by default. A point keeps up to twice as many. */
  readonly m?: number
  /** The candidates that those are chosen from: 200 by default. */
  readonly efConstruction?: number
  readonly seed?: number
}

export interface LshTuning {
  /** The points that a search for ten looks at. By default it is fitted. Infinity makes it exact. */
  readonly candidates?: number
}

export interface LshOptions extends LshTuning {
  /** 16 by default. More take more memory, and need fewer candidates. */
  readonly tables?: number
  readonly seed?: number
}

/** Every structure's own options for a search. */
export type Tuning = KdTuning & HnswTuning & LshTuning

export type Options = TreeOptions & KdTuning & HnswOptions & LshOptions

/** As plain data, which is saved with the index. */
export interface Settings extends Omit<Options, 'search'> {
  readonly structure: Structure | 'auto'
}

/** How hard one search tries. */
export interface Budget {
  /** The most leaves of a k-d tree to scan. */
  readonly leaves: number
  /** `ef` or `candidates`, if it was asked for. */
  readonly effort?: number
}

export const EXHAUSTIVE: Budget = { leaves: Infinity }

const MOST_LINKS = 128
const MOST_TABLES = 32

const OPTIONS: Readonly<Record<Settings['structure'], readonly string[]>> = {
  auto: [],
  bruteForce: [],
  kdTree: ['leafSize', 'search', 'leaves'],
  ballTree: ['leafSize'],
  vpTree: ['leafSize'],
  bkTree: ['leafSize'],
  hnsw: ['m', 'efConstruction', 'ef', 'seed', 'signal', 'onProgress', 'threads'],
  lsh: ['tables', 'candidates', 'seed'],
}

export function settingsFor<T>(
  structure: Settings['structure'],
  distance: Distance<T>,
  options: Options,
): Settings {
  if (!Object.hasOwn(OPTIONS, structure)) throw new TypeError(`${show(structure)} is no structure`)
  checkIsDistance(distance, 'An index takes a distance and then points, as in (euclidean, points)')
  checkOptions(options, OPTIONS[structure], structure === 'auto' ? 'createIndex' : structure)
  const lack = unmetNeed(structure, distance)
  if (lack && !isDistance(distance))
    throw new TypeError(`${structure} needs ${lack}. metric() makes one of a function.`)
  if (lack) {
    const other = structure === 'lsh' ? 'hnsw' : isMetric(distance) ? 'vpTree' : 'bruteForce'
    throw new TypeError(
      `${structure} needs ${lack}, which ${distance.name} is not. ${other} or createIndex would work.`,
    )
  }
  const { leafSize, m, efConstruction, ef, tables, candidates, seed } = options
  for (const [name, count] of Object.entries({ leafSize, efConstruction, ef, candidates }))
    if (count !== undefined) checkCount(count, name)
  checkRange(m, 'm', 2, MOST_LINKS)
  checkRange(tables, 'tables', 1, MOST_TABLES)
  if (seed !== undefined) checkSeed(seed)
  const asked = leavesOf(options)
  const leaves = asked === Infinity ? undefined : asked
  return { structure, leafSize, leaves, m, efConstruction, ef, tables, candidates, seed }
}

function checkRange(value: number | undefined, name: string, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return
  throw new RangeError(
    `${name} must be a whole number from ${least} to ${most}, not ${show(value)}`,
  )
}

/** A search's own options go before the index's. */
export function budgetFor(settings: Settings, options: Tuning): Budget {
  const { structure } = settings
  const own = typeof options === 'object' && options !== null ? options : {}
  const leaves = leavesOf(own)
  if (leaves !== undefined && structure !== 'kdTree')
    throw new TypeError('Only an index that kdTree() made takes the options search and leaves')
  const ef = effortOf(own.ef, 'ef', 'hnsw', structure)
  const candidates = effortOf(own.candidates, 'candidates', 'lsh', structure)
  return {
    leaves: leaves ?? settings.leaves ?? Infinity,
    effort: ef ?? candidates ?? settings.ef ?? settings.candidates,
  }
}

function effortOf(
  value: number | undefined,
  name: string,
  owner: Structure,
  structure: Settings['structure'],
): number | undefined {
  if (value === undefined) return undefined
  if (structure !== owner)
    throw new TypeError(`Only an index that ${owner}() made takes the option ${name}`)
  if (value !== Infinity) checkCount(value, name)
  return value
}

/** The budget that these options ask for, if they ask for one. */
function leavesOf({ leaves, search }: KdTuning): number | undefined {
  if (search === undefined) {
    if (leaves !== undefined && leaves !== Infinity) checkCount(leaves, 'leaves')
    return leaves
  }
  if (leaves !== undefined) throw new TypeError('Give search or leaves, not both')
  if (search === 'defeatist' || search === 'comprehensive')
    return search === 'defeatist' ? 1 : Infinity
  throw new RangeError(`search must be comprehensive or defeatist, not ${show(search)}`)
}

/** A segment's structure. Each is chosen on its own, so an index that grows changes with its size. */
export function structureFor<T>(
  { structure }: Settings,
  distance: Distance<T>,
  { size, coordinates }: PointSet<T, unknown>,
): 'bruteForce' | TreeKind {
  // One graph, or one set of tables, spans all the segments.
  if (structure === 'hnsw' || structure === 'lsh') return 'bruteForce'
  if (structure !== 'auto') return structure
  if (distance.lp && coordinates) {
    return size >= FEWEST_FOR_KD_TREE && coordinates.dimensions <= mostDimensions(size, distance.lp)
      ? 'kdTree'
      : 'bruteForce'
  }
  // Where any part has a kernel, a scan screens by that.
  const mayBeCostly = kernelOf(distance).plain
  return isMetric(distance) && mayBeCostly && size >= FEWEST_FOR_VP_TREE ? 'vpTree' : 'bruteForce'
}

export function isMetric<T>({ symmetric, triangle }: Distance<T>): boolean {
  return symmetric && triangle
}

const FEWEST_FOR_KD_TREE = 32
const FEWEST_FOR_VP_TREE = 16

/**
 * A k-d tree beats a scan while it has many more leaves than a query has neighbouring cells. Only
 * a Euclidean scan has a screen, so for any other p the tree stays ahead longer.
 */
function mostDimensions(size: number, { p }: Lp): number {
  return Math.max(6, Math.log2(size) / 2 - 1) + (p === 2 ? 0 : 3)
}

/** A kernel gets through a leaf in about the time that one more cell takes. A definition cannot. */
export function leafSizeFor<T>(
  { leafSize }: Settings,
  kind: TreeKind,
  distance: Distance<T>,
  set: PointSet<T, unknown>,
): number {
  if (leafSize !== undefined) return leafSize
  if (kernelOf(distance).plain) return kind === 'ballTree' ? 8 : 3
  if (set.cost() === Infinity) return 32
  const dimensions = set.coordinates?.dimensions ?? Infinity
  if (kind === 'kdTree') return Math.min(8 * Math.max(dimensions, 3), 128)
  // Short vectors have no sketches, so unless the distance is lp its definition scans them.
  return kind === 'bkTree' ? 512 : dimensions < 16 && !distance.lp ? 12 : 128
}

export function checkIsDistance(distance: unknown, usage: string): void {
  if (typeof distance !== 'function') {
    throw new TypeError(usage)
  }
  if (!isDistance(distance) && distance.length < 2) {
    throw new TypeError('That function is no distance. Does it need calling, as minkowski(3) does?')
  }
}

function unmetNeed<T>(structure: Settings['structure'], distance: Distance<T>): string | undefined {
  if (structure === 'auto' || structure === 'bruteForce' || structure === 'hnsw') return undefined
  if (structure === 'lsh')
    return distance.hashing ? undefined : 'a distance with a hash family, such as euclidean'
  if (structure === 'kdTree') return distance.lp ? undefined : 'an lp distance, such as euclidean'
  if (!isMetric(distance)) return 'a metric'
  // A user's own metric that says nothing of its values is held to them as the tree is built.
  const mayBeWhole = distance.integer || kernelOf(distance).plain
  return structure === 'bkTree' && !mayBeWhole ? 'a metric in whole numbers' : undefined
}
