// The inner loop of a grid: folds a query's codes with those of four points at a time, and leaves
// off once all four are past the limit.
import { origin } from './frame'
import { bound, COUNT, MAXIMUM, POWERS, SUM } from './geometry'
import { firstBytes } from './grid'
import { rankOf, storeKey } from './keys'
import { lowBits, sumsOfFour } from './lanes'
import { Query } from './query'
import { dimensions, padded } from './rows'
import { headers, sketchAt } from './sketch'
import { estimates, itemAt, keys, margins, products } from './workspace'

/** The codes between two looks at the limit. No fold of this many overflows its integers. */
const STRETCH: i32 = 256

/** Writes a key and a bound for each slot that may be within the limit, and counts them. */
export function sift(query: Query, slots: usize, count: i32): i32 {
  if (bound === SUM) return inline.always(siftBy(SUM, query, slots, count))
  if (bound === MAXIMUM) return inline.always(siftBy(MAXIMUM, query, slots, count))
  if (bound === POWERS) return inline.always(siftBy(POWERS, query, slots, count))
  return inline.always(siftBy(COUNT, query, slots, count))
}

function siftBy(kind: i32, query: Query, slots: usize, count: i32): i32 {
  const limit = f32x4.splat(<f32>query.limit)
  const offset = f32x4.splat(<f32>query.offset)
  const codes = query.sketch
  const length = dimensions
  const whole = length & ~15
  const tail = firstBytes(length - whole)
  // For powers: where each tangent leaves zero, and the low and high bytes of its slope.
  const roots = v128.load(origin + (padded << 3))
  const lows = v128.load(origin + (padded << 3), 16)
  const highs = v128.load(origin + (padded << 3), 32)
  let kept = 0
  for (let i = 0; i < count; i += 4) {
    const second = min(i + 1, count - 1)
    const third = min(i + 2, count - 1)
    const fourth = min(i + 3, count - 1)
    const a = inline.always(sketchAt(slots, i))
    const b = inline.always(sketchAt(slots, second))
    const c = inline.always(sketchAt(slots, third))
    const d = inline.always(sketchAt(slots, fourth))
    let bounds = offset
    if (kind === SUM) {
      let sums = v128.load32_zero(headers + (itemAt(slots, i) << 2))
      sums = v128.load32_lane(headers + (itemAt(slots, second) << 2), sums, 1)
      sums = v128.load32_lane(headers + (itemAt(slots, third) << 2), sums, 2)
      sums = v128.load32_lane(headers + (itemAt(slots, fourth) << 2), sums, 3)
      bounds = f32x4.add(bounds, sums)
    }
    let within = 0
    let at = 0
    do {
      let ofA = i32x4.splat(0)
      let ofB = ofA
      let ofC = ofA
      let ofD = ofA
      const stop = at + STRETCH
      // The query's padding is zero, which is never the larger, so a sum needs no mask.
      for (const end = min(stop, kind === SUM ? length : whole); at < end; at += 16) {
        const q = v128.load(codes + at)
        ofA = inline.always(step(kind, ofA, q, v128.load(a + at), roots, lows, highs))
        ofB = inline.always(step(kind, ofB, q, v128.load(b + at), roots, lows, highs))
        ofC = inline.always(step(kind, ofC, q, v128.load(c + at), roots, lows, highs))
        ofD = inline.always(step(kind, ofD, q, v128.load(d + at), roots, lows, highs))
      }
      if (kind !== SUM && at < length && at < stop) {
        const q = v128.load(codes + at)
        ofA = inline.always(
          step(kind, ofA, q, v128.and(v128.load(a + at), tail), roots, lows, highs),
        )
        ofB = inline.always(
          step(kind, ofB, q, v128.and(v128.load(b + at), tail), roots, lows, highs),
        )
        ofC = inline.always(
          step(kind, ofC, q, v128.and(v128.load(c + at), tail), roots, lows, highs),
        )
        ofD = inline.always(
          step(kind, ofD, q, v128.and(v128.load(d + at), tail), roots, lows, highs),
        )
        at += 16
      }
      const four = f32x4.convert_i32x4_s(inline.always(across(kind, ofA, ofB, ofC, ofD)))
      if (kind === MAXIMUM) bounds = f32x4.pmax(bounds, f32x4.add(four, offset))
      else bounds = f32x4.add(bounds, kind === SUM ? f32x4.add(four, four) : four)
      within = i32x4.bitmask(f32x4.le(bounds, limit))
    } while (within !== 0 && at < length)
    if (within === 0) continue
    v128.store(products, bounds)
    for (within &= lowBits(count - i); within !== 0; within &= within - 1) {
      const candidate = i + ctz(within)
      const value = <f64>load<f32>(products + (ctz(within) << 2))
      store<f64>(estimates + (candidate << 3), value)
      store<f64>(margins + (candidate << 3), 0)
      storeKey(keys, kept++, inline.always(rankOf(value)), candidate)
    }
  }
  return kept
}

/** Takes in 16 more pairs of codes. */
function step(kind: i32, so: v128, q: v128, x: v128, roots: v128, lows: v128, highs: v128): v128 {
  if (kind === COUNT) return i8x16.sub(so, i8x16.ne(q, x))
  const excess = i8x16.sub_sat_u(q, x)
  if (kind === SUM) return i16x8.add(so, i16x8.extadd_pairwise_i8x16_u(excess))
  const gap = v128.or(excess, i8x16.sub_sat_u(x, q))
  if (kind === MAXIMUM) return i8x16.max_u(so, gap)
  // A power is convex, so it lies above its tangents. A gap's top four bits choose a near one.
  const tangent = i8x16.shr_u(gap, 4)
  const run = i8x16.sub_sat_u(gap, i8x16.swizzle(roots, tangent))
  const low = i8x16.swizzle(lows, tangent)
  const high = i8x16.swizzle(highs, tangent)
  const first = i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
  const last = i8x16.shuffle(
    low,
    high,
    8,
    24,
    9,
    25,
    10,
    26,
    11,
    27,
    12,
    28,
    13,
    29,
    14,
    30,
    15,
    31,
  )
  const rises = i32x4.add(
    i32x4.dot_i16x8_s(first, i16x8.extend_low_i8x16_u(run)),
    i32x4.dot_i16x8_s(last, i16x8.extend_high_i8x16_u(run)),
  )
  return i32x4.add(so, rises)
}

/** Folds each of four points' lanes into one int32. */
function across(kind: i32, a: v128, b: v128, c: v128, d: v128): v128 {
  if (kind === POWERS) return inline.always(sumsOfFour(a, b, c, d))
  const ab = inline.always(
    join(kind, i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7)),
  )
  const cd = inline.always(
    join(kind, i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7)),
  )
  const all = inline.always(join(kind, i64x2.shuffle(ab, cd, 0, 2), i64x2.shuffle(ab, cd, 1, 3)))
  if (kind === SUM) return i32x4.extadd_pairwise_i16x8_u(all)
  if (kind === COUNT) return i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(all))
  const half = i8x16.max_u(all, i32x4.shl(all, 16))
  return i32x4.shr_u(i8x16.max_u(half, i32x4.shl(half, 8)), 24)
}

function join(kind: i32, a: v128, b: v128): v128 {
  return kind === MAXIMUM ? i8x16.max_u(a, b) : i16x8.add(a, b)
}
