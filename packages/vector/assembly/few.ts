// Whole answers from a few points, where passing each one to a collector would cost more than measuring it.
// No search is under way meanwhile, so it borrows the workspace's lists, each far longer than it needs.
import { distanceFrom, mostSumFor, widen } from './exact'
import { lowBits } from './lanes'
import { dimensions, elementOf, elementSize, storedRowAt } from './rows'
import {
  estimates,
  fourSlots,
  itemAt,
  keys,
  margins,
  products,
  setItem,
  slots,
  spare,
} from './workspace'

/** The points that are summed together. */
const TILE: i32 = 8

/** Where the caller puts the float64 id of each of the workspace's slots. */
export function idsAddress(): usize {
  return keys
}

/**
 * Answers `count` float64 queries, which start the spare memory, from `width` slots in the order of
 * their ids. `most` is at most `width`. It writes a count for each query at `counts`, their
 * neighbours in a row at `ids` and `distances`, and returns the number of those.
 */
export function answerFew(
  count: i32,
  width: i32,
  most: i32,
  radius: f64,
  sorted: bool,
  counts: usize,
  ids: usize,
  distances: usize,
): i32 {
  const sums = estimates
  const columns = products
  const ownIds = keys
  const mostInRadius = mostSumFor(radius)
  makeTiles(width)
  let total = 0
  for (let i = 0, found = 0; i < count; i++, total += found) {
    const query = spare + i * dimensions * 8
    inline.always(sumTiles(query, width, sums))
    // Any k points bound the k-th distance, and the last query's neighbours are often the very ones.
    let mostSum = f64x2.splat(mostInRadius)
    if (found === most && most < width) {
      let largest = f64x2.splat(0)
      for (let place = 0; place < most; place++) {
        largest = f64x2.pmax(largest, v128.load64_splat(sums + (itemAt(columns, place) << 3)))
      }
      mostSum = f64x2.pmin(mostSum, f64x2.splat(widen(f64x2.extract_lane(largest, 0))))
    }

    const own = distances + (total << 3)
    found = 0
    for (let first = 0; first < width; first += 2 * TILE) {
      let near = inline.always(lanesUpTo(sums + (first << 3), mostSum)) & lowBits(width - first)
      for (; near !== 0; near &= near - 1) {
        const column = first + <i32>ctz(near)
        const sum = load<f64>(sums + (column << 3))
        const distance = inline.always(
          distanceFrom(sum, query, slots + (column << 2), fourSlots + 16),
        )
        if (distance > radius) continue
        let place = found
        for (; sorted && place > 0 && load<f64>(own + ((place - 1) << 3)) > distance; place--) {
          store<f64>(own + (place << 3), load<f64>(own + ((place - 1) << 3)))
          setItem(columns, place, itemAt(columns, place - 1))
        }
        store<f64>(own + (place << 3), distance)
        setItem(columns, place, column)
        found += i32(found < most)
      }
    }
    for (let place = 0; place < found; place++) {
      store<f64>(ids + ((total + place) << 3), load<f64>(ownIds + (itemAt(columns, place) << 3)))
    }
    setItem(counts, i, found)
  }
  return total
}

/** A tile has its points' first coordinates, then their second, and so on. Tiles fit in `margins`. */
function makeTiles(width: i32): void {
  for (let column = 0; column < width; column++) {
    const row = storedRowAt(<i32>itemAt(slots, column))
    const lane = margins + (((column & -TILE) * dimensions + (column & (TILE - 1))) << 3)
    for (let i = 0; i < dimensions; i++)
      store<f64>(lane + i * TILE * 8, elementOf(row, elementSize, i))
  }
}

/** As in `sumSquares`, each sum is taken in the definition's order. */
function sumTiles(query: usize, width: i32, sums: usize): void {
  const end = query + (dimensions << 3)
  for (let tile = margins, out = sums; out < sums + (width << 3); out += TILE * 8) {
    let a = f64x2.splat(0)
    let b = a
    let c = a
    let d = a
    for (let at = query; at < end; at += 8, tile += TILE * 8) {
      const value = v128.load64_splat(at)
      a = inline.always(addSquare(a, value, v128.load(tile)))
      b = inline.always(addSquare(b, value, v128.load(tile, 16)))
      c = inline.always(addSquare(c, value, v128.load(tile, 32)))
      d = inline.always(addSquare(d, value, v128.load(tile, 48)))
    }
    v128.store(out, a)
    v128.store(out, b, 16)
    v128.store(out, c, 32)
    v128.store(out, d, 48)
  }
}

function addSquare(sum: v128, a: v128, b: v128): v128 {
  const gap = f64x2.sub(a, b)
  return f64x2.add(sum, f64x2.mul(gap, gap))
}

/** A bit for each of 16 sums that is at most `most`. */
function lanesUpTo(sums: usize, most: v128): u32 {
  const low = i16x8.narrow_i32x4_s(
    inline.always(fourUpTo(sums, most)),
    inline.always(fourUpTo(sums + 32, most)),
  )
  const high = i16x8.narrow_i32x4_s(
    inline.always(fourUpTo(sums + 64, most)),
    inline.always(fourUpTo(sums + 96, most)),
  )
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high))
}

function fourUpTo(sums: usize, most: v128): v128 {
  return i16x8.narrow_i32x4_s(f64x2.le(v128.load(sums), most), f64x2.le(v128.load(sums, 16), most))
}
