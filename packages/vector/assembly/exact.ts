// The true distance, equal to the plain definition's bit for bit. A lane holds a point, not a
// coordinate, so each sum is taken in the definition's order.
import { dimensions, elementSize, loadPair, storedRowAt } from './rows'

// These three mirror the definition's.
const LEAST_SAFE_SUM: f64 = 1e-290
const UP: f64 = 2 ** 600.0
const DOWN: f64 = 2 ** -600.0

/** Writes the distance from `query`, in float64, to each slot. `out` needs room for three more. */
export function measure(query: usize, slots: usize, count: i32, out: usize): void {
  if (elementSize === 1) measureAs<u8>(query, slots, count, out)
  else if (elementSize === 4) measureAs<f32>(query, slots, count, out)
  else measureAs<f64>(query, slots, count, out)
}

function measureAs<T>(query: usize, slots: usize, count: i32, out: usize): void {
  const least = f64x2.splat(LEAST_SAFE_SUM)
  const infinity = f64x2.splat(Infinity)
  for (let i = 0; i < count; i += 4) {
    const four = slots + (i << 2)
    const last = slots + ((count - 1) << 2)
    const to = out + (i << 3)
    inline.always(sumFour<T>(query, four, last, 1, to))
    const low = v128.load(to)
    const high = v128.load(to, 16)
    const unsafe = v128.or(
      f64x2.lt(f64x2.pmin(low, high), least),
      f64x2.eq(f64x2.pmax(low, high), infinity),
    )
    if (v128.any_true(unsafe)) rescaleFour<T>(query, four, last, to)
    else {
      v128.store(to, f64x2.sqrt(low))
      v128.store(to, f64x2.sqrt(high), 16)
    }
  }
}

/** Writes each slot's sum of squares, which `distanceFrom` finishes. `out` needs room for three more. */
export function sumSquares(query: usize, slots: usize, count: i32, out: usize): void {
  if (elementSize === 1) sumSquaresAs<u8>(query, slots, count, out)
  else if (elementSize === 4) sumSquaresAs<f32>(query, slots, count, out)
  else sumSquaresAs<f64>(query, slots, count, out)
}

function sumSquaresAs<T>(query: usize, slots: usize, count: i32, out: usize): void {
  const last = slots + ((count - 1) << 2)
  for (let four = slots; four <= last; four += 16) {
    inline.always(sumFour<T>(query, four, last, 1, out))
    out += 32
  }
}

/** No point with a larger sum is within the limit. */
export function mostSumFor(limit: f64): f64 {
  return widen(limit * limit)
}

/** No point with a larger sum is as near as one with this sum. */
export function widen(sum: f64): f64 {
  return sum * (1 + 1e-9) + LEAST_SAFE_SUM
}

/** The distance to the slot at `one`, given its sum. `spare` has room for four doubles. */
export function distanceFrom(sum: f64, query: usize, one: usize, spare: usize): f64 {
  if (sum >= LEAST_SAFE_SUM && sum < Infinity) return sqrt(sum)
  measure(query, one, 1, spare)
  return load<f64>(spare)
}

/** Turns four sums into distances, taking again at another scale those that over- or underflowed. */
function rescaleFour<T>(query: usize, four: usize, last: usize, sums: usize): void {
  const low = v128.load(sums)
  const high = v128.load(sums, 16)
  let lowResult = f64x2.sqrt(low)
  let highResult = f64x2.sqrt(high)
  for (let pass = 0; pass < 2; pass++) {
    const tiny = pass === 0
    const edge = f64x2.splat(tiny ? LEAST_SAFE_SUM : Infinity)
    const lowMask = tiny ? f64x2.lt(low, edge) : f64x2.eq(low, edge)
    const highMask = tiny ? f64x2.lt(high, edge) : f64x2.eq(high, edge)
    if (!v128.any_true(v128.or(lowMask, highMask))) continue
    sumFour<T>(query, four, last, tiny ? UP : DOWN, sums)
    const back = f64x2.splat(tiny ? DOWN : UP)
    lowResult = v128.bitselect(f64x2.mul(f64x2.sqrt(v128.load(sums)), back), lowResult, lowMask)
    const highRoots = f64x2.sqrt(v128.load(sums, 16))
    highResult = v128.bitselect(f64x2.mul(highRoots, back), highResult, highMask)
  }
  v128.store(sums, lowResult)
  v128.store(sums, highResult, 16)
}

/** Sums the squared, scaled differences for the four slots at `four`, repeating the `last` if short. */
function sumFour<T>(query: usize, four: usize, last: usize, scale: f64, out: usize): void {
  const a = storedRowAt(load<i32>(four))
  const b = storedRowAt(load<i32>(min(four + 4, last)))
  const c = storedRowAt(load<i32>(min(four + 8, last)))
  const d = storedRowAt(load<i32>(min(four + 12, last)))
  let low = f64x2.splat(0)
  let high = low
  const length = dimensions
  for (let i = 0; i < length; i += 2) {
    const q = v128.load(query + (i << 3))
    const offset = (<usize>i) << alignof<T>()
    const fromA = inline.always(squares<T>(q, a + offset, scale))
    const fromB = inline.always(squares<T>(q, b + offset, scale))
    const fromC = inline.always(squares<T>(q, c + offset, scale))
    const fromD = inline.always(squares<T>(q, d + offset, scale))
    low = f64x2.add(low, f64x2.shuffle(fromA, fromB, 0, 2))
    high = f64x2.add(high, f64x2.shuffle(fromC, fromD, 0, 2))
    if (i + 1 === length) break
    low = f64x2.add(low, f64x2.shuffle(fromA, fromB, 1, 3))
    high = f64x2.add(high, f64x2.shuffle(fromC, fromD, 1, 3))
  }
  v128.store(out, low)
  v128.store(out, high, 16)
}

function squares<T>(query: v128, address: usize, scale: f64): v128 {
  let difference = f64x2.sub(query, inline.always(loadPair<T>(address)))
  if (scale !== 1) difference = f64x2.mul(difference, f64x2.splat(scale))
  return f64x2.mul(difference, difference)
}
