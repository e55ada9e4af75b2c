// The steps that build sketches and the screen, in the order in which they run. Each takes a range
// of its own items, and ranges may run on different threads.
import { frame, unit } from './frame'
import { bound, PRODUCT } from './geometry'
import { encodeRow } from './grid'
import { storeKey } from './keys'
import { getRecord, NO_SCORE, PANEL, putRecord } from './panel'
import { RADIUS } from './quantise'
import { encodeStaged, multiplyByBasis, openStage, seal } from './record'
import { elementSize, padded, rowAt, rowCount } from './rows'
import {
  basis,
  basisRecordSize,
  centres,
  flat,
  guideLevels,
  guideSize,
  LEAF,
  leafCount,
  levels,
  order,
  panelAt,
  pivots,
  recordSize,
  records,
  regionLeaves,
  shrinkage,
} from './screen'
import { sketchBytes, sketchFloats } from './sketch'
import { split } from './sort'
import { doubles, itemAt, marks, STAGED, setItem, spare, staged } from './workspace'

/** Stores the unit vector that waits at `doubles`, in float32, as one of the basis. */
export function setBasisVector(position: i32): void {
  const coordinates = openStage(0)
  for (let i = 0; i < padded; i++) {
    store<i16>(coordinates + (i << 1), <i16>nearest(load<f32>(doubles + (i << 2)) * <f32>RADIUS))
  }
  putRecord(basis, position, coordinates - 4, basisRecordSize)
}

/** Bounds the rounded basis's stretch by the largest row sum of its exact Gram matrix. */
export function measureBasis(): void {
  let most: f64 = 1
  for (let row = 0; row < levels * PANEL; row++) {
    getRecord(basis, row, openStage(0) - 4, basisRecordSize)
    let sum: f64 = 0
    for (let level = 0; level < levels; level++) {
      multiplyByBasis(1, level)
      for (let i = 0; i < PANEL; i++) sum += abs(<f64>load<i32>(staged + (i << 2)))
    }
    most = max(most, sum)
  }
  store<f64>(shrinkage, 1 / sqrt(most + 1))
}

/** Sketches and records are made together when both are due, so that rows are read once. */
export function encodeRows(from: i32, to: i32, withSketches: bool): void {
  if (bound > PRODUCT) for (let slot = from; slot < to; slot++) encodeRow(slot)
  else {
    for (let first = from; first < to; first += STAGED) {
      encodeFew(first, min(STAGED, to - first), withSketches)
    }
  }
}

function encodeFew(first: i32, count: i32, withSketches: bool): void {
  for (let slot = first; slot < first + count; slot++) {
    if (withSketches && elementSize === 1) sketchBytes(slot)
    if (levels === 0 && elementSize === 1) continue
    const vector = openStage(slot - first)
    const factor = frame(rowAt(slot), elementSize, vector)
    if (withSketches && elementSize > 1) sketchFloats(slot, vector, factor)
    if (levels > 0 && !flat) storeKey(order, slot, 0, slot)
    setItem(marks, slot - first, usize(factor < unit))
  }
  if (levels === 0) return
  if (flat) putStaged(first, count)
  else encodeStaged(count, levels, panelAt(first), recordSize)
}

/** With no sorting to come, records go straight into their panels. Outliers are marked. */
function putStaged(first: i32, count: i32): void {
  for (let place = 0; place < count; place++) {
    const record = openStage(place) - 4
    if (bound !== PRODUCT) seal(record, 1)
    else if (itemAt(marks, place)) {
      // Pulling a point in could lower its product, so this one is never ruled out.
      memory.fill(record, 0, recordSize)
      store<i32>(record, -NO_SCORE)
    }
    putRecord(records, first + place, record, recordSize)
  }
}

/** Sorts, down to panels, parts that `split` has cut to `size` positions. */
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
  for (let first = leaf * LEAF; first < (leaf + 1) * LEAF; first += PANEL) {
    memory.copy(spare, panelAt(first), PANEL * recordSize)
    for (let i = 0; i < PANEL; i++) putRecord(panelAt(first), i, spare + i * recordSize, recordSize)
  }
}

function putMean(panels: usize, position: i32, firstLeaf: i32, endLeaf: i32): void {
  const count = <f32>((endLeaf - firstLeaf) * LEAF)
  const end = panelAt(endLeaf * LEAF)
  for (let at: usize = 0; at < guideSize; at += 8) {
    let sum = f32x4.splat(0)
    for (let record = panelAt(firstLeaf * LEAF); record < end; record += recordSize) {
      sum = f32x4.add(sum, f32x4.convert_i32x4_s(v128.load16x4_s(record + at)))
    }
    const mean = i32x4.trunc_sat_f32x4_s(f32x4.div(sum, f32x4.splat(count)))
    v128.store64_lane(spare + at, i16x8.narrow_i32x4_s(mean, mean), 0)
  }
  seal(spare, guideLevels)
  putRecord(panels, position, spare, guideSize)
}
