// The last stage of every search: from candidate slots to offers of true distances.
import { distanceFrom, measure, mostSumFor, sumSquares } from './exact'
import { sift } from './fold'
import { bound, EUCLIDEAN, exact, PRODUCT } from './geometry'
import { accepts, offer } from './host'
import { ceilingOf, payloadAt, rankAt, rankOf, selectSmallest, storeKey } from './keys'
import { Query, widened } from './query'
import { elementSize } from './rows'
import { bracket, sketched } from './sketch'
import { BATCH, estimates, fourSlots, itemAt, keys, margins, products, setItem } from './workspace'

/** Far more than float64 rounding can move a distance. */
export const ROUNDING_ROOM: f64 = 1 + 1e-9

const FEWEST_TO_SORT: i32 = 3
const MOST_TO_SORT: i32 = 64

/**
 * Offers each of up to `BATCH` candidates that is accepted and within the limit. `scattered`
 * says that they are unlikely to be in cache.
 */
export function verify(query: Query, candidates: usize, count: i32, scattered: bool): void {
  if (count === 0) return
  // With no limit and room for every candidate, no bound could rule one out.
  if (!sketched || (exact && query.limit === Infinity && count <= query.k)) {
    measureEach(query, candidates, count)
    return
  }
  const kept =
    bound > PRODUCT
      ? sift(query, candidates, count)
      : siftSketches(query, candidates, count, scattered)
  // The likeliest go first, and the limit that they leave rules out most of the others.
  if (kept > query.k) selectSmallest(keys, kept, query.k)
  if (!exact) offerBounds(query, candidates, kept)
  else if (elementSize === 1 && query.error === 0) offerEstimates(query, candidates, kept)
  else measureAndOffer(query, candidates, kept)
}

function measureEach(query: Query, candidates: usize, count: i32): void {
  const values = widened(query)
  const sums = estimates
  const near = products
  sumSquares(values, candidates, count, sums)
  // Listing every one, and advancing past those that stay, leaves no branch to mispredict.
  const most = mostSumFor(query.limit)
  let end = near
  for (let i = 0; i < count; i++) {
    store<i32>(end, i)
    end += usize(load<f64>(sums + (i << 3)) <= most) << 2
  }
  sortRoughly(near, <i32>(end - near) >> 2, sums)
  for (let at = near; at < end; at += 4) {
    const i = load<i32>(at)
    const one = candidates + (i << 2)
    const distance = inline.always(distanceFrom(load<f64>(sums + (i << 3)), values, one, margins))
    inline.always(offerOne(query, load<i32>(one), distance))
  }
}

/**
 * Orders a short list of positions by the first digits of their sums, by counting, which has no
 * branch to mispredict. A collector then seldom takes a point only to move it or drop it.
 */
function sortRoughly(list: usize, count: i32, sums: usize): void {
  if (count < FEWEST_TO_SORT || count > MOST_TO_SORT) return
  const ranks = keys
  const end = ranks + (count << 2)
  for (let i = 0; i < count; i++) {
    const position = <i32>itemAt(list, i)
    setItem(ranks, i, (rankOf(load<f64>(sums + (position << 3))) & -BATCH) | position)
  }
  // These fill the last four, and all land just past the list.
  v128.store(end, i32x4.splat(i32.MAX_VALUE))
  for (let four = ranks; four < end; four += 16) {
    const own = v128.load(four)
    let places = i32x4.splat(0)
    for (let at = ranks; at < end; at += 4)
      places = i32x4.sub(places, i32x4.gt_s(own, v128.load32_splat(at)))
    const positions = v128.and(own, i32x4.splat(BATCH - 1))
    setItem(list, i32x4.extract_lane(places, 0), i32x4.extract_lane(positions, 0))
    setItem(list, i32x4.extract_lane(places, 1), i32x4.extract_lane(positions, 1))
    setItem(list, i32x4.extract_lane(places, 2), i32x4.extract_lane(positions, 2))
    setItem(list, i32x4.extract_lane(places, 3), i32x4.extract_lane(positions, 3))
  }
}

function siftSketches(query: Query, candidates: usize, count: i32, scattered: bool): i32 {
  bracket(query, candidates, count, scattered)
  let kept = 0
  for (let i = 0; i < count; i++) {
    if (!inline.always(mayBeWithin(query, i))) continue
    storeKey(keys, kept++, rankOf(load<f64>(estimates + (i << 3))), i)
  }
  return kept
}

/** Lowers the limit to a distance that `k` of these accepted candidates are sure to be within. */
export function tighten(query: Query, candidates: usize, count: i32): void {
  if (sketched) bracket(query, candidates, count, true)
  else measure(widened(query), candidates, count, estimates)
  for (let i = 0; i < count; i++) {
    let most = load<f64>(estimates + (i << 3))
    if (sketched) most = (sqrt(most) + load<f64>(margins + (i << 3))) * ROUNDING_ROOM
    storeKey(keys, i, rankOf(most), i)
  }
  selectSmallest(keys, count, query.k)
  const ceiling = ceilingOf(rankAt(keys, query.k - 1))
  if (ceiling < query.limit) query.limit = ceiling
}

function mayBeWithin(query: Query, candidate: i32): bool {
  const estimate = load<f64>(estimates + (candidate << 3))
  const margin = load<f64>(margins + (candidate << 3))
  if (bound !== EUCLIDEAN) return !(estimate - margin > query.limit)
  const reach = (query.limit + margin) * ROUNDING_ROOM
  return estimate <= reach * reach
}

/** The host measures these, and answers with the limit in the bound's terms. */
function offerBounds(query: Query, candidates: usize, kept: i32): void {
  for (let i = 0; i < kept; i++) {
    const candidate = payloadAt(keys, i)
    if (!mayBeWithin(query, candidate)) continue
    const estimate = load<f64>(estimates + (candidate << 3))
    query.limit = offer(query.position, load<i32>(candidates + (candidate << 2)), estimate)
  }
}

/** Between bytes the estimate is a whole number, and exactly the definition's sum. */
function offerEstimates(query: Query, candidates: usize, kept: i32): void {
  for (let i = 0; i < kept; i++) {
    const candidate = payloadAt(keys, i)
    const distance = sqrt(load<f64>(estimates + (candidate << 3)))
    offerOne(query, load<i32>(candidates + (candidate << 2)), distance)
  }
}

function measureAndOffer(query: Query, candidates: usize, kept: i32): void {
  const four = fourSlots
  const distances = fourSlots + 16
  for (let i = 0; i < kept;) {
    let count = 0
    for (; i < kept && count < 4; i++) {
      const candidate = payloadAt(keys, i)
      if (!mayBeWithin(query, candidate)) continue
      store<i32>(four + (count++ << 2), load<i32>(candidates + (candidate << 2)))
    }
    if (count === 0) return
    measure(widened(query), four, count, distances)
    offerAll(query, four, count, distances)
  }
}

function offerAll(query: Query, slots: usize, count: i32, distances: usize): void {
  for (let i = 0; i < count; i++) {
    inline.always(offerOne(query, load<i32>(slots + (i << 2)), load<f64>(distances + (i << 3))))
  }
}

function offerOne(query: Query, slot: i32, distance: f64): void {
  if (distance > query.limit || (query.asksLast && !accepts(query.position, slot))) return
  const limit = offer(query.position, slot, distance)
  if (limit < query.limit) query.limit = limit
}
