// Where the parts of the screen are. docs/vector-kernel.md explains how they bound a distance.
//
// Points are sorted so that neighbours lie together. A leaf is two panels of points, a block is the
// 16 leaves whose centres make a panel, and a region is a run of leaves whose mean is its pivot.
// A flat screen, for points with no structure, has only the panels, in the order of their slots.
import { aligned } from './lanes'
import { PANEL, panelsFor } from './panel'
import { dimensions, padded, rowCount } from './rows'

export const LEAF: i32 = 2 * PANEL
export const MOST_REGIONS: i32 = 256

export let levels: i32 = 0
/** The coordinates that each level adds. Even, and 16 if projected. */
export let width: i32 = 0
/** False if the one level holds the points' own coordinates, with no basis and no residual. */
export let projected: bool = false
export let levelWords: i32 = 0
export let recordSize: usize = 0

/** Centres and pivots have only the first levels. */
export let guideLevels: i32 = 0
export let guideSize: usize = 0

export let leafCount: i32 = 0
let blockCount: i32 = 0
export let regionCount: i32 = 0
/** A power of two, or 0 in a flat screen. */
export let regionLeaves: i32 = 0
export let flat: bool = false

/** How much rounding can add to the distance between two records. */
export let slack: f64 = 0

/** One float64: the inverse of a bound on how much the basis stretches any vector. */
export let shrinkage: usize = 0
export let basis: usize = 0
export let basisRecordSize: usize = 0
/** A key for each position, whose payload is the slot there. */
export let order: usize = 0
export let records: usize = 0
export let centres: usize = 0
export let pivots: usize = 0
/** For each region and block: 16 int32 gaps, then 16 float32 spans. */
export let gaps: usize = 0

/** Returns the end of the memory that it takes. */
export function useScreen(
  address: usize,
  levelCount: i32,
  levelWidth: i32,
  hasBasis: bool,
  leavesPerRegion: i32,
): usize {
  levels = levelCount
  width = levelWidth
  projected = hasBasis
  levelWords = 1 + width / 2 + <i32>projected
  recordSize = levels * levelWords * 4
  guideLevels = min(levels, 2)
  guideSize = guideLevels * levelWords * 4

  leafCount = (rowCount + LEAF - 1) / LEAF
  blockCount = panelsFor(leafCount)
  regionLeaves = leavesPerRegion
  flat = regionLeaves === 0
  regionCount = flat ? 0 : (leafCount + regionLeaves - 1) / regionLeaves

  // Each of two points is rounded by up to ½ a coordinate, before projecting and again after.
  slack = sqrt(<f64>dimensions) + (projected ? sqrt(<f64>(levels * width + 1)) : 0) + 1

  shrinkage = address
  basis = address + 64
  basisRecordSize = 4 + padded * 2
  order = basis + (projected ? levels * PANEL * basisRecordSize : 0)
  records = aligned(order + (flat ? 0 : rowCount * 8))
  centres = records + leafCount * LEAF * recordSize
  if (flat) return centres
  pivots = centres + blockCount * PANEL * guideSize
  gaps = pivots + panelsFor(regionCount) * PANEL * guideSize
  return gaps + regionCount * blockCount * PANEL * 8
}

export function useNoScreen(): void {
  levels = 0
  recordSize = 0
}

/** The panel that starts at a position. Until the panels are packed, it is the record there. */
export function panelAt(position: i32): usize {
  return records + position * recordSize
}

export function centresOf(block: i32): usize {
  return centres + block * PANEL * guideSize
}

export function gapsAt(region: i32, block: i32): usize {
  return gaps + (region * blockCount + block) * PANEL * 8
}
