// Levenshtein distance by Myers' method. A band is 64 rows of the table, one for each of the
// query's symbols, and a word holds the differences down one of its columns.
import { foreign, startOf, symbols, wide } from './set'

let query: usize = 0
let queryLength: i32 = 0
/** For each band, a word for each symbol that says where the band has it. */
let masks: usize = 0
let bandSize: usize = 0
/** The bands that there is room to prepare. Later ones take turns in one more place. */
let prepared: i32 = 0
/** For each column, the difference along the bottom of the last band, plus 1. */
let edge: usize = 0

export function prepareQuery(
  at: usize,
  length: i32,
  room: usize,
  roomSize: usize,
  edgeAt: usize,
): void {
  query = at
  queryLength = length
  masks = room
  edge = edgeAt
  bandSize = (foreign + 1) << 3
  const bands = (length + 63) >> 6
  prepared = min(bands, <i32>(roomSize / bandSize) - 1)
  memory.fill(masks, 0, max(1, min(bands, prepared + 1)) * bandSize)
  for (let band = 0; band < prepared; band++) toggleBand(band, masks + band * bandSize)
}

/** The distance to a slot if that is within `limit`, or else some larger number. */
export function editsTo(slot: i32, limit: i32): i32 {
  const start = inline.always(startOf(slot))
  const length = inline.always(startOf(slot + 1)) - start
  const gap = abs(length - queryLength)
  if (gap > limit) return gap
  if (wide) return editsOf<u32>(symbols + (start << 2), length, limit)
  return inline.always(editsOf<u8>(symbols + start, length, limit))
}

function editsOf<T>(text: usize, length: i32, limit: i32): i32 {
  if (queryLength <= 64)
    return inline.always(crossBand<T>(text, 0, length, masks, queryLength, true))
  return editsInBands<T>(text, length, limit)
}

/** Only the columns within `limit` of a band's diagonal can be on a path that is within it. */
function editsInBands<T>(text: usize, length: i32, limit: i32): i32 {
  const width = min(limit, max(length, queryLength))
  let corner = 0
  let from = 0
  let to = 0
  for (let row = 0; row < queryLength; row += 64) {
    const rows = min(64, queryLength - row)
    for (; from < min(row - width, length); from++) corner += <i32>load<u8>(edge + from) - 1
    for (; to < min(row + rows + width, length); to++) store<u8>(edge + to, 2)
    const band = row >> 6
    const place = masks + min(band, prepared) * bandSize
    if (band >= prepared) toggleBand(band, place)
    corner += rows
    const least = corner + inline.always(crossBand<T>(text, from, to, place, rows, false))
    if (band >= prepared) toggleBand(band, place)
    if (least > limit) return least
  }
  for (; from < length; from++) corner += <i32>load<u8>(edge + from) - 1
  return corner
}

/**
 * If the band is `alone` in the table, returns the distance. If not, rewrites the edge, and returns
 * how low the bottom row gets compared with its start.
 */
function crossBand<T>(text: usize, from: i32, to: i32, band: usize, rows: i32, alone: bool): i32 {
  let rises: u64 = u64.MAX_VALUE
  let falls: u64 = 0
  let height = 0
  let lowest = 0
  for (let column = from; column < to; column++) {
    const above: u64 = alone ? 2 : load<u8>(edge + column)
    const fallsAbove = u64(above === 0)
    const matches = load<u64>(band + ((<usize>load<T>(text + (column << alignof<T>()))) << 3))
    const carried = matches | fallsAbove
    const level = (((carried & rises) + rises) ^ rises) | carried
    let ups = falls | ~(level | rises)
    let downs = rises & level
    if (!alone) {
      const below = <i32>((ups >> (rows - 1)) & 1) - <i32>((downs >> (rows - 1)) & 1)
      store<u8>(edge + column, below + 1)
      height += below
      lowest = min(lowest, height)
    }
    ups = (ups << 1) | (above >> 1)
    downs = (downs << 1) | fallsAbove
    const kept = matches | falls
    rises = downs | ~(kept | ups)
    falls = ups & kept
  }
  if (!alone) return lowest
  const used = rows === 64 ? u64.MAX_VALUE : ((<u64>1) << rows) - 1
  return to + <i32>popcnt(rises & used) - <i32>popcnt(falls & used)
}

function toggleBand(band: i32, place: usize): void {
  for (let i = band << 6; i < min((band + 1) << 6, queryLength); i++) {
    const at = place + (load<i32>(query + (i << 2)) << 3)
    store<u64>(at, load<u64>(at) ^ ((<u64>1) << (i & 63)))
  }
}
