// Which structure an index has, and whether a distance suits it.
import {
  checkCount,
  checkOptions,
  type Distance,
  isDistance,
  kernelOf,
  type Lp,
  type PointSet,
  show,
} from '@nigh/metric-space'
import type { TreeKind } from './trees/tree.js'

export type Structure = 'bruteForce' | TreeKind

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

/** As plain data, which is saved with the index. */
export interface Settings {
  readonly structure: Structure | 'auto'
  readonly leafSize?: number
  readonly leaves?: number
}

const OPTIONS: Readonly<Record<Settings['structure'], readonly string[]>> = {
  auto: [],
  bruteForce: [],
  kdTree: ['leafSize', 'search', 'leaves'],
  ballTree: ['leafSize'],
  vpTree: ['leafSize'],
  bkTree: ['leafSize'],
}

export function settingsFor<T>(
  structure: Settings['structure'],
  distance: Distance<T>,
  options: TreeOptions & KdTuning,
): Settings {
  if (!Object.hasOwn(OPTIONS, structure)) throw new TypeError(`${show(structure)} is no structure`)
  checkIsDistance(distance, 'An index takes a distance and then points, as in (euclidean, points)')
  checkOptions(options, OPTIONS[structure], structure === 'auto' ? 'createIndex' : structure)
  const lack = unmetNeed(structure, distance)
  if (lack && !isDistance(distance))
    throw new TypeError(`${structure} needs ${lack}. metric() makes one of a function.`)
  if (lack) {
    const other = isMetric(distance) ? 'vpTree' : 'bruteForce'
    throw new TypeError(
      `${structure} needs ${lack}, which ${distance.name} is not. ${other} or createIndex would work.`,
    )
  }
  if (options.leafSize !== undefined) checkCount(options.leafSize, 'leafSize')
  const leaves = leavesOf(options)
  return { structure, leafSize: options.leafSize, leaves: leaves === Infinity ? undefined : leaves }
}

/** The budget that these options ask for, if they ask for one. */
export function leavesOf({ leaves, search }: KdTuning): number | undefined {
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
): Structure {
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
  if (structure === 'auto' || structure === 'bruteForce') return undefined
  if (structure === 'kdTree') return distance.lp ? undefined : 'an lp distance, such as euclidean'
  if (!isMetric(distance)) return 'a metric'
  // A user's own metric that says nothing of its values is held to them as the tree is built.
  const mayBeWhole = distance.integer || kernelOf(distance).plain
  return structure === 'bkTree' && !mayBeWhole ? 'a metric in whole numbers' : undefined
}
