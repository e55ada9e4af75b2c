// The steps that build sketches and the screen, in the order in which they run. Each takes a range
// of its own items, and ranges may run on different threads.
import { storeKey } from './keys'
import { compare, getRecord, NO_CUTOFF, PANEL, panelsFor, putRecord } from './panel'
import { centreRow, RADIUS } from './quantise'
import { encode, makeProbe, multiplyByBasis, seal } from './record'
import { elementSize, padded, rowCount } from './rows'
import {
  basis,
  basisRecordSize,
  centres,
  gapsAt,
  guideLevels,
  guideSize,
  leafAt,
  leafCount,
  levels,
  levelWords,
  order,
  origin,
  pivots,
  recordSize,
  regionCount,
  regionLeaves,
  shrinkage,
  width,
} from './screen'
import { sketchOrigin, sketchRow } from './sketch'
import { recordAt, split } from './sort'
import { doubles, estimates, integers, manyScores, scores, spare } from './workspace'

/** Stores the unit vector that `doubles` holds as one of the basis. */
export function setBasisVector(position: i32): void {
  store<i32>(integers, 0)
  for (let i = 0; i < padded; i++) {
    store<i16>(integers + (i << 1), <i16>nearest(load<f64>(doubles + (i << 3)) * RADIUS), 4)
  }
  putRecord(basis, position, integers, basisRecordSize)
}

/** Bounds the rounded basis's stretch by the largest row sum of its exact Gram matrix. */
export function measureBasis(): void {
  const count = levels * width
  let most: f64 = 1
  for (let row = 0; row < count; row++) {
    getRecord(basis, row, integers, basisRecordSize)
    multiplyByBasis(count)
    let sum: f64 = 0
    for (let i = 0; i < count; i++) sum += abs(<f64>load<i32>(manyScores + (i << 2)))
    most = max(most, sum)
  }
  store<f64>(shrinkage, 1 / sqrt(most + 1))
}

/** Sketches and records are made together when both are due, so that rows are read once. */
export function encodeRows(from: i32, to: i32, withSketches: bool): void {
  for (let slot = from; slot < to; slot++) encodeRow(slot, withSketches)
}

function encodeRow(slot: i32, withSketch: bool): void {
  if (levels > 0) centreRow(slot, origin)
  else if (elementSize > 1) centreRow(slot, sketchOrigin)
  if (withSketch) sketchRow(slot)
  if (levels === 0) return
  encode(recordAt(slot), levels)
  storeKey(order, slot, 0, slot)
}

/** Sorts, down to leaves, parts that `split` has cut to `size` positions. */
export function sortParts(from: i32, to: i32, size: i32): void {
  for (let part = from; part < to; part++) {
    split(part * size, min((part + 1) * size, rowCount), PANEL)
  }
}

/** Finds each region's pivot and its leaves' centres, and turns its records into panels. */
export function packRegions(from: i32, to: i32): void {
  for (let region = from; region < to; region++) {
    const first = region * regionLeaves
    const end = min(first + regionLeaves, leafCount)
    putMean(pivots, region, first, end)
    for (let leaf = first; leaf < end; leaf++) packLeaf(leaf)
  }
}

function packLeaf(leaf: i32): void {
  putMean(centres, leaf, leaf, leaf + 1)
  memory.copy(spare, leafAt(leaf), PANEL * recordSize)
  for (let i = 0; i < PANEL; i++) putRecord(leafAt(leaf), i, spare + i * recordSize, recordSize)
}

function putMean(panels: usize, position: i32, firstLeaf: i32, endLeaf: i32): void {
  const count = <f32>((endLeaf - firstLeaf) * PANEL)
  const end = leafAt(endLeaf)
  for (let at: usize = 0; at < guideSize; at += 8) {
    let sum = f32x4.splat(0)
    for (let record = leafAt(firstLeaf); record < end; record += recordSize) {
      sum = f32x4.add(sum, f32x4.convert_i32x4_s(v128.load16x4_s(record + at)))
    }
    const mean = i32x4.trunc_sat_f32x4_s(f32x4.div(sum, f32x4.splat(count)))
    v128.store64_lane(spare + at, i16x8.narrow_i32x4_s(mean, mean), 0)
  }
  seal(spare, guideLevels)
  putRecord(panels, position, spare, guideSize)
}

/**
 * A point's score against a pivot less its score against a leaf's centre is linear in the point.
 * The gap is its least value in the leaf, and the span bounds its slope. Both are stored halved.
 */
export function measureGaps(from: i32, to: i32): void {
  const probes = spare + guideSize
  for (let region = 0; region < regionCount; region++) {
    getRecord(pivots, region, probes + region * guideSize, guideSize)
    makeProbe(probes + region * guideSize, guideLevels)
  }
  for (let leaf = from; leaf < to; leaf++) measureLeafGaps(leaf, probes)
}

function measureLeafGaps(leaf: i32, probes: usize): void {
  const centre = spare
  getRecord(centres, leaf, centre, guideSize)
  makeProbe(centre, guideLevels)
  scorePivots(centre)
  const fromCentre = scores
  const fromPivot = estimates
  compare(centre, leafAt(leaf), guideLevels, levelWords, NO_CUTOFF, fromCentre)
  for (let region = 0; region < regionCount; region++) {
    const pivot = probes + region * guideSize
    compare(pivot, leafAt(leaf), guideLevels, levelWords, NO_CUTOFF, fromPivot)
    let least = i32x4.splat(i32.MAX_VALUE)
    for (let at = 0; at < PANEL * 4; at += 16) {
      least = i32x4.min_s(least, i32x4.sub(v128.load(fromPivot + at), v128.load(fromCentre + at)))
    }
    least = i32x4.min_s(least, i32x4.shuffle(least, least, 2, 3, 2, 3))
    const gap = min(i32x4.extract_lane(least, 0), i32x4.extract_lane(least, 1))
    const span = sqrt(2 * (<f64>load<i32>(manyScores + (region << 2)) + 2))
    const out = gapsAt(region, leaf / PANEL) + ((leaf % PANEL) << 2)
    store<i32>(out, (gap >> 1) - 1)
    store<f32>(out, <f32>(span * 0.50001), PANEL * 4)
  }
}

/** Writes a probe's score against every pivot to `manyScores`. */
export function scorePivots(probe: usize): void {
  for (let i = 0; i < panelsFor(regionCount) * PANEL; i += PANEL) {
    const panel = pivots + i * guideSize
    compare(probe, panel, guideLevels, levelWords, NO_CUTOFF, manyScores + (i << 2))
  }
}
