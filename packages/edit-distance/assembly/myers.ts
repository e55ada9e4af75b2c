// Levenshtein distance by Myers' method, to four points at a time. A band is 64 rows of the table,
// one for each of the query's symbols, and a word holds the differences down one of its columns.
//
// The four end in the same column, so the shorter ones start with blank columns, which match
// nothing and cost nothing.
import { foreign, startOf, symbols, wide } from './set'

export let query: usize = 0
export let queryLength: i32 = 0
/** For each band, a word for each symbol that says where the band has it. */
let masks: usize = 0
let bandSize: usize = 0
/** The bands that there is room to prepare. Later ones take turns in one more place. */
let prepared: i32 = 0
/** For each column, four int32 differences along the bottom of the last band. */
export let edge: usize = 0

export function prepareQuery(
  at: usize,
  length: i32,
  room: usize,
  roomSize: usize,
  edges: usize,
): void {
  query = at
  queryLength = length
  masks = room
  edge = edges
  bandSize = (foreign + 1) << 3
  const bands = (length + 63) >> 6
  prepared = min(bands, <i32>(roomSize / bandSize) - 1)
  memory.fill(masks, 0, max(1, min(bands, prepared + 1)) * bandSize)
  for (let band = 0; band < prepared; band++) toggleBand(band, masks + band * bandSize)
}

export function hasAllMasks(): bool {
  return prepared << 6 >= queryLength
}

/** Where a prepared band has a symbol. */
export function maskOf(band: i32, symbol: i32): u64 {
  return load<u64>(masks + band * bandSize + (symbol << 3))
}

/** The difference in length, which no distance is below. */
export function gapTo(slot: i32): i32 {
  return abs(inline.always(startOf(slot + 1)) - inline.always(startOf(slot)) - queryLength)
}

/** The distance to each of four slots if that is within `limit`, or else some larger number. */
export function editsTo(slots: usize, limit: i32): v128 {
  const ends = inline.always(startsOf(slots, 1))
  const lengths = i32x4.sub(ends, inline.always(startsOf(slots, 0)))
  const columns = inline.always(largestOf(lengths))
  const blanks = i32x4.sub(i32x4.splat(columns), lengths)
  const texts = i32x4.sub(ends, i32x4.splat(columns))
  if (queryLength > 64) return editsInBands(texts, blanks, columns, limit)
  const fromTop = wide
    ? crossBand<u32, Alone>(texts, blanks, 0, columns, masks, queryLength)
    : crossBand<u8, Alone>(texts, blanks, 0, columns, masks, queryLength)
  return i32x4.add(lengths, fromTop)
}

/** Only the columns within `limit` of a band's diagonal can be on a path that is within it. */
function editsInBands(texts: v128, blanks: v128, columns: i32, limit: i32): v128 {
  const width = min(limit, max(columns, queryLength))
  const ahead = width + largestOf(blanks)
  let corners = i32x4.splat(0)
  let from = 0
  let to = 0
  for (let row = 0; row < queryLength; row += 64) {
    const rows = min(64, queryLength - row)
    for (; from < min(row - width, columns); from++) corners = i32x4.add(corners, edgeAt(from))
    for (; to < min(row + rows + ahead, columns); to++) {
      v128.store(edge + (to << 4), i32x4.neg(i32x4.le_s(blanks, i32x4.splat(to))))
    }
    const band = row >> 6
    const place = masks + min(band, prepared) * bandSize
    if (band >= prepared) toggleBand(band, place)
    const lowest = wide
      ? crossBand<u32, Stacked>(texts, blanks, from, to, place, rows)
      : crossBand<u8, Stacked>(texts, blanks, from, to, place, rows)
    if (band >= prepared) toggleBand(band, place)
    corners = i32x4.add(corners, i32x4.splat(rows))
    const least = i32x4.add(corners, lowest)
    if (i32x4.all_true(i32x4.gt_s(least, i32x4.splat(limit)))) return least
  }
  for (; from < columns; from++) corners = i32x4.add(corners, edgeAt(from))
  return corners
}

// As type arguments, these get a band that is the whole table a loop of its own.
class Alone {}
class Stacked {}

/**
 * A band that is alone returns how far its last column climbs from top to bottom. Any other
 * rewrites the edge, and returns how low its bottom row gets compared with its start.
 */
function crossBand<T, Band>(
  texts: v128,
  blanks: v128,
  from: i32,
  to: i32,
  band: usize,
  rows: i32,
): v128 {
  const isAlone = idof<Band>() === idof<Alone>()
  const a = symbols + (i32x4.extract_lane(texts, 0) << alignof<T>())
  const b = symbols + (i32x4.extract_lane(texts, 1) << alignof<T>())
  const c = symbols + (i32x4.extract_lane(texts, 2) << alignof<T>())
  const d = symbols + (i32x4.extract_lane(texts, 3) << alignof<T>())
  // Each word is in two halves: one for the first two points, and one for the last two.
  const ones = i32x4.splat(-1)
  let rises0 = ones
  let rises1 = ones
  let falls0 = i32x4.splat(0)
  let falls1 = falls0
  let height = falls0
  let lowest = falls0
  let waits = i32x4.sub(i32x4.splat(from), blanks)
  for (let column = from; column < to; column++) {
    const at = (<usize>column) << alignof<T>()
    const blank = i32x4.shr_s(waits, 31)
    waits = i32x4.sub(waits, ones)
    const blank0 = firstHalf(blank)
    const blank1 = secondHalf(blank)
    const matches0 = v128.andnot(inline.always(masksOf<T>(band, a + at, b + at)), blank0)
    const matches1 = v128.andnot(inline.always(masksOf<T>(band, c + at, d + at)), blank1)
    // Whether the difference above the band is not a rise, and whether it is a fall.
    const notUp = isAlone ? blank : i32x4.add(edgeAt(column), ones)
    const down = isAlone ? i32x4.splat(0) : edgeAt(column)
    const down0 = i64x2.shr_u(firstHalf(down), 63)
    const down1 = i64x2.shr_u(secondHalf(down), 63)
    const carried0 = isAlone ? matches0 : v128.or(matches0, down0)
    const carried1 = isAlone ? matches1 : v128.or(matches1, down1)
    let notUps0 = inline.always(notUpsOf(carried0, rises0, falls0))
    let notUps1 = inline.always(notUpsOf(carried1, rises1, falls1))
    let downs0 = inline.always(downsOf(carried0, rises0))
    let downs1 = inline.always(downsOf(carried1, rises1))
    if (!isAlone) {
      const notUpsBelow = inline.always(bitsAt(notUps0, notUps1, rows - 1))
      const downsBelow = inline.always(bitsAt(downs0, downs1, rows - 1))
      const below = i32x4.sub(i32x4.add(notUpsBelow, downsBelow), ones)
      v128.store(edge + (column << 4), below)
      height = i32x4.add(height, below)
      lowest = i32x4.min_s(lowest, height)
    }
    notUps0 = v128.or(i64x2.shl(notUps0, 1), i64x2.shr_u(firstHalf(notUp), 63))
    notUps1 = v128.or(i64x2.shl(notUps1, 1), i64x2.shr_u(secondHalf(notUp), 63))
    downs0 = isAlone ? i64x2.shl(downs0, 1) : v128.or(i64x2.shl(downs0, 1), down0)
    downs1 = isAlone ? i64x2.shl(downs1, 1) : v128.or(i64x2.shl(downs1, 1), down1)
    const kept0 = v128.or(matches0, falls0)
    const kept1 = v128.or(matches1, falls1)
    rises0 = v128.or(downs0, v128.andnot(notUps0, kept0))
    rises1 = v128.or(downs1, v128.andnot(notUps1, kept1))
    falls0 = v128.andnot(kept0, notUps0)
    falls1 = v128.andnot(kept1, notUps1)
  }
  if (!isAlone) return lowest
  const used = i64x2.splat(rows === 64 ? -1 : ((<i64>1) << rows) - 1)
  const climbs0 = inline.always(climbsOf(v128.and(rises0, used), v128.and(falls0, used)))
  const climbs1 = inline.always(climbsOf(v128.and(rises1, used), v128.and(falls1, used)))
  return i32x4.extadd_pairwise_i16x8_s(i16x8.narrow_i32x4_s(climbs0, climbs1))
}

/** The rows in which a column is not 1 more than the last. */
function notUpsOf(carried: v128, rises: v128, falls: v128): v128 {
  const sum = i64x2.add(v128.and(carried, rises), rises)
  return v128.andnot(v128.or(sum, v128.or(rises, carried)), falls)
}

/** The rows in which it is 1 less. */
function downsOf(carried: v128, rises: v128): v128 {
  const sum = i64x2.add(v128.and(carried, rises), rises)
  return v128.or(v128.andnot(rises, sum), v128.and(carried, rises))
}

/** Rises less falls, for each 32 rows. */
function climbsOf(rises: v128, falls: v128): v128 {
  const bytes = i8x16.sub(i8x16.popcnt(rises), i8x16.popcnt(falls))
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_s(bytes))
}

/** −1 for each of four words that has this bit, and 0 for the others. */
function bitsAt(first: v128, second: v128, bit: i32): v128 {
  const tops = i32x4.shuffle(i64x2.shl(first, 63 - bit), i64x2.shl(second, 63 - bit), 1, 3, 5, 7)
  return i32x4.shr_s(tops, 31)
}

function masksOf<T>(band: usize, first: usize, second: usize): v128 {
  const one = v128.load64_zero(band + ((<usize>load<T>(first)) << 3))
  return v128.load64_lane(band + ((<usize>load<T>(second)) << 3), one, 1)
}

function firstHalf(four: v128): v128 {
  return i32x4.shuffle(four, four, 0, 0, 1, 1)
}

function secondHalf(four: v128): v128 {
  return i32x4.shuffle(four, four, 2, 2, 3, 3)
}

function edgeAt(column: i32): v128 {
  return v128.load(edge + (column << 4))
}

/** Where each of four slots starts, or with an `offset` of 1 where it ends. */
function startsOf(slots: usize, offset: i32): v128 {
  return i32x4(
    inline.always(startOf(load<i32>(slots) + offset)),
    inline.always(startOf(load<i32>(slots, 4) + offset)),
    inline.always(startOf(load<i32>(slots, 8) + offset)),
    inline.always(startOf(load<i32>(slots, 12) + offset)),
  )
}

function largestOf(four: v128): i32 {
  const two = i32x4.max_s(four, i32x4.shuffle(four, four, 2, 3, 2, 3))
  return max(i32x4.extract_lane(two, 0), i32x4.extract_lane(two, 1))
}

function toggleBand(band: i32, place: usize): void {
  for (let i = band << 6; i < min((band + 1) << 6, queryLength); i++) {
    const at = place + (load<i32>(query + (i << 2)) << 3)
    store<u64>(at, load<u64>(at) ^ ((<u64>1) << (i & 63)))
  }
}
