// Rules out whole leaves.
//
// A point's score against a pivot less its score against a leaf's centre is linear in the point:
// call it the climb. A leaf's gap is the least climb among its points, and its span bounds the
// slope. A query that climbs less than the gap by more than reach × span is out of reach of them
// all. Gaps and spans are stored halved, so that differences fit int32.
import { aligned, bitsOfFour, largestOfIntegers } from './lanes'
import { compare, getRecord, halfOf, PANEL, RECORD } from './panel'
import { probeOf, Query } from './query'
import { makeProbe } from './record'
import {
  centres,
  centresOf,
  gapsAt,
  guideLevels,
  guideSize,
  LEAF,
  leafCount,
  levelWords,
  panelAt,
  pivots,
  regionCount,
} from './screen'
import { everyone, itemAt, passed, setItem, spare } from './workspace'

export function measureGaps(from: i32, to: i32): void {
  for (let region = 0; region < regionCount; region++) loadProbe(region, pivots, region)
  for (let block = from; block < to; block++) {
    measureSpans(block)
    for (let leaf = block * PANEL; leaf < min((block + 1) * PANEL, leafCount); leaf++) {
      loadProbe(regionCount, centres, leaf)
      lowerGaps(leaf, leaf * LEAF, true)
      lowerGaps(leaf, leaf * LEAF + PANEL, false)
    }
  }
}

/** One bit for each leaf of a block that may be in reach. The probe must have just met its centres. */
export function openLeaves(query: Query, block: i32): u32 {
  const probe = probeOf(query)
  const gaps = gapsAt(query.region, block)
  const regionSum = i32x4.splat(query.regionSum)
  const reach = f32x4.splat(query.reach)
  return bitsOfFour(
    inReach(probe, gaps, regionSum, reach),
    inReach(probe + 16, gaps + 16, regionSum, reach),
    inReach(probe + 32, gaps + 32, regionSum, reach),
    inReach(probe + 48, gaps + 48, regionSum, reach),
  )
}

function inReach(sums: usize, gaps: usize, regionSum: v128, reach: v128): v128 {
  const climb = i32x4.shr_s(i32x4.sub(v128.load(sums), regionSum), 1)
  const shortfall = f32x4.convert_i32x4_s(i32x4.sub(v128.load(gaps), climb))
  return f32x4.le(shortfall, f32x4.mul(reach, v128.load(gaps, PANEL * 4)))
}

function loadProbe(position: i32, panels: usize, record: i32): void {
  const probe = spare + position * aligned(RECORD + guideSize)
  getRecord(panels, record, probe + RECORD, guideSize)
  makeProbe(probe, guideLevels)
  setItem(everyone, position, probe)
}

function measureSpans(block: i32): void {
  compare(everyone, regionCount, centresOf(block), guideLevels, levelWords, passed)
  for (let region = 0; region < regionCount; region++) {
    const pivot = itemAt(everyone, region)
    const half = i32x4.splat(halfOf(pivot, guideLevels, levelWords) + 2)
    for (let at = 0; at < PANEL * 4; at += 16) {
      const score = f32x4.convert_i32x4_s(i32x4.sub(half, v128.load(pivot + at)))
      // Half of √(2 × score), and a little more for the rounding of float32.
      const span = f32x4.mul(f32x4.sqrt(score), f32x4.splat(0.70712))
      v128.store(gapsAt(region, block) + at, span, PANEL * 4)
    }
  }
}

/** Takes in the panel of a leaf's points that starts at `position`. */
function lowerGaps(leaf: i32, position: i32, isFirst: bool): void {
  compare(everyone, regionCount + 1, panelAt(position), guideLevels, levelWords, passed)
  const centre = itemAt(everyone, regionCount)
  const centreHalf = halfOf(centre, guideLevels, levelWords)
  for (let region = 0; region < regionCount; region++) {
    const pivot = itemAt(everyone, region)
    let most = i32x4.splat(i32.MIN_VALUE)
    for (let at = 0; at < PANEL * 4; at += 16) {
      most = i32x4.max_s(most, i32x4.sub(v128.load(pivot + at), v128.load(centre + at)))
    }
    const climb = halfOf(pivot, guideLevels, levelWords) - centreHalf - largestOfIntegers(most)
    const out = gapsAt(region, leaf / PANEL) + ((leaf % PANEL) << 2)
    const gap = (climb >> 1) - 1
    store<i32>(out, isFirst ? gap : min(gap, load<i32>(out)))
  }
}
