// The inner loop of a grid: folds a query's codes with those of four points at a time, and leaves
// off once all four are past the limit.
import { origin } from './frame'
import { bound, MAXIMUM, POWERS, SUM } from './geometry'
import { firstBytes } from './grid'
import { rankOf, storeKey } from './keys'
import { sumsOfFour } from './lanes'
import { Query } from './query'
import { dimensions, padded } from './rows'
import { headers, sketchAt } from './sketch'
import { estimates, itemAt, keys, margins, products } from './workspace'

// As type arguments, these get each fold a loop of its own.
class Sum {}
class Maximum {}
class Powers {}
class Count {}

/** The codes between two looks at the limit. No fold of this many overflows its integers. */
const STRETCH: usize = 256

/** Writes a key and a bound for each slot that may be within the limit, and counts them. */
export function sift(query: Query, slots: usize, count: i32): i32 {
  if (bound === SUM) return siftBy<Sum>(query, slots, count)
  if (bound === MAXIMUM) return siftBy<Maximum>(query, slots, count)
  if (bound === POWERS) return siftBy<Powers>(query, slots, count)
  return siftBy<Count>(query, slots, count)
}

function siftBy<Fold>(query: Query, slots: usize, count: i32): i32 {
  const isSum = idof<Fold>() === idof<Sum>()
  const limit = f32x4.splat(<f32>query.limit)
  const offset = f32x4.splat(<f32>query.offset)
  // The query's padding is zero, which is never the larger, so a sum can run past a row's end.
  const length = isSum ? padded : dimensions & ~15
  const tail = firstBytes(dimensions - length)
  const end = query.sketch + length
  // For powers: where each tangent leaves zero, and the low and high bytes of its slope.
  const roots = v128.load(origin + (padded << 3))
  const lows = v128.load(origin + (padded << 3), 16)
  const highs = v128.load(origin + (padded << 3), 32)
  // Each of the four walks its own quarter, which is a pattern that memory can run ahead of.
  const quarter = (count + 3) >> 2
  let kept = 0
  for (let i = 0; i < quarter; i++) {
    const second = min(i + quarter, count - 1)
    const third = min(i + 2 * quarter, count - 1)
    const fourth = min(i + 3 * quarter, count - 1)
    let a = inline.always(sketchAt(slots, i))
    let b = inline.always(sketchAt(slots, second))
    let c = inline.always(sketchAt(slots, third))
    let d = inline.always(sketchAt(slots, fourth))
    let bounds = offset
    if (isSum) {
      let sums = v128.load32_zero(headers + (itemAt(slots, i) << 2))
      sums = v128.load32_lane(headers + (itemAt(slots, second) << 2), sums, 1)
      sums = v128.load32_lane(headers + (itemAt(slots, third) << 2), sums, 2)
      sums = v128.load32_lane(headers + (itemAt(slots, fourth) << 2), sums, 3)
      bounds = f32x4.add(bounds, sums)
    }
    let within = 0
    let at = query.sketch
    let stop = at
    do {
      let ofA = i32x4.splat(0)
      let ofB = ofA
      let ofC = ofA
      let ofD = ofA
      stop += STRETCH
      for (const last = min(stop, end); at < last; at += 16) {
        const q = v128.load(at)
        ofA = inline.always(step<Fold>(ofA, q, v128.load(a), roots, lows, highs))
        ofB = inline.always(step<Fold>(ofB, q, v128.load(b), roots, lows, highs))
        ofC = inline.always(step<Fold>(ofC, q, v128.load(c), roots, lows, highs))
        ofD = inline.always(step<Fold>(ofD, q, v128.load(d), roots, lows, highs))
        a += 16
        b += 16
        c += 16
        d += 16
      }
      if (!isSum && at < stop && length < dimensions) {
        const q = v128.load(at)
        ofA = inline.always(step<Fold>(ofA, q, v128.and(v128.load(a), tail), roots, lows, highs))
        ofB = inline.always(step<Fold>(ofB, q, v128.and(v128.load(b), tail), roots, lows, highs))
        ofC = inline.always(step<Fold>(ofC, q, v128.and(v128.load(c), tail), roots, lows, highs))
        ofD = inline.always(step<Fold>(ofD, q, v128.and(v128.load(d), tail), roots, lows, highs))
      }
      const four = f32x4.convert_i32x4_s(inline.always(across<Fold>(ofA, ofB, ofC, ofD)))
      if (idof<Fold>() === idof<Maximum>()) bounds = f32x4.pmax(bounds, f32x4.add(four, offset))
      else bounds = f32x4.add(bounds, isSum ? f32x4.add(four, four) : four)
      within = i32x4.bitmask(f32x4.le(bounds, limit))
    } while (within !== 0 && stop < query.sketch + dimensions)
    if (within === 0) continue
    v128.store(products, bounds)
    for (; within !== 0; within &= within - 1) {
      const candidate = i + ctz(within) * quarter
      if (candidate >= count) break
      const value = <f64>load<f32>(products + (ctz(within) << 2))
      store<f64>(estimates + (candidate << 3), value)
      store<f64>(margins + (candidate << 3), 0)
      storeKey(keys, kept++, inline.always(rankOf(value)), candidate)
    }
  }
  return kept
}

/** Takes in 16 more pairs of codes. */
function step<Fold>(soFar: v128, q: v128, x: v128, roots: v128, lows: v128, highs: v128): v128 {
  if (idof<Fold>() === idof<Count>()) return i8x16.sub(soFar, i8x16.ne(q, x))
  const excess = i8x16.sub_sat_u(q, x)
  if (idof<Fold>() === idof<Sum>()) return i16x8.add(soFar, i16x8.extadd_pairwise_i8x16_u(excess))
  const gap = v128.or(excess, i8x16.sub_sat_u(x, q))
  if (idof<Fold>() === idof<Maximum>()) return i8x16.max_u(soFar, gap)
  // A power is convex, so it lies above its tangents. A gap's top four bits choose a near one.
  const tangent = v128.and(i16x8.shr_u(gap, 4), i8x16.splat(15))
  const run = i8x16.sub_sat_u(gap, i8x16.swizzle(roots, tangent))
  const low = i8x16.swizzle(lows, tangent)
  const high = i8x16.swizzle(highs, tangent)
  const first = i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
  // biome-ignore format: one lane a line would hide the pattern
  const last = i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
  const rises = i32x4.add(
    i32x4.dot_i16x8_s(first, i16x8.extend_low_i8x16_u(run)),
    i32x4.dot_i16x8_s(last, i16x8.extend_high_i8x16_u(run)),
  )
  return i32x4.add(soFar, rises)
}

/** Folds each of four points' lanes into one int32. */
function across<Fold>(a: v128, b: v128, c: v128, d: v128): v128 {
  if (idof<Fold>() === idof<Powers>()) return inline.always(sumsOfFour(a, b, c, d))
  const ab = join<Fold>(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7))
  const cd = join<Fold>(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7))
  const all = join<Fold>(i64x2.shuffle(ab, cd, 0, 2), i64x2.shuffle(ab, cd, 1, 3))
  if (idof<Fold>() === idof<Sum>()) return i32x4.extadd_pairwise_i16x8_u(all)
  if (idof<Fold>() === idof<Count>()) {
    return i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(all))
  }
  const half = i8x16.max_u(all, i32x4.shl(all, 16))
  return i32x4.shr_u(i8x16.max_u(half, i32x4.shl(half, 8)), 24)
}

function join<Fold>(a: v128, b: v128): v128 {
  return idof<Fold>() === idof<Maximum>() ? i8x16.max_u(a, b) : i16x8.add(a, b)
}
