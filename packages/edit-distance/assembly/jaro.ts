// Jaro-Winkler distance. The query's masks find each of a point's symbols its match in a few steps.
import { edge, hasAllMasks, maskOf, query, queryLength } from './myers'
import { startOf, symbolAt, symbols, wide } from './set'

/** `taken` has a bit for each of this many symbols. */
const LONGEST_QUERY: i32 = 1 << 14

// These mirror `src/rules/jaro-winkler.ts`. A boost starts a little sooner here, to allow for rounding.
const MOST_PREFIX: i32 = 4
const PREFIX_WEIGHT: f64 = 0.1
const LEAST_TO_BOOST: f64 = 0.7 - 1e-6

let taken: usize = 0

export function prepareJaro(room: usize): void {
  taken = room
}

/** Whether the distance is above `most` even if all but the unmatched symbols pair off in order. */
export function isBeyond(slot: i32, unmatched: i32, most: f64): bool {
  const start = inline.always(startOf(slot))
  const length = inline.always(startOf(slot + 1)) - start
  const common = <f64>min(max(length, queryLength) - unmatched, min(length, queryLength))
  const first = wide ? load<i32>(symbols + (start << 2)) : <i32>load<u8>(symbols + start)
  const boost = select<f64>(1 - MOST_PREFIX * PREFIX_WEIGHT, 1, first === load<i32>(query))
  // Both sides are multiplied by 3 and by the lengths, which spares dividing.
  const area = <f64>length * queryLength
  return (2 * area - common * (length + queryLength)) * boost > 3 * most * area
}

/** It is 0, which rules nothing out, for a query that is too long to have been prepared. */
export function jaroWinklerTo(slot: i32): f64 {
  if (queryLength > LONGEST_QUERY || !hasAllMasks()) return 0
  const start = startOf(slot)
  const length = startOf(slot + 1) - start
  return wide
    ? distanceTo<u32>(symbols + (start << 2), length)
    : distanceTo<u8>(symbols + start, length)
}

function distanceTo<T>(text: usize, length: i32): f64 {
  const window = max((max(length, queryLength) >> 1) - 1, 0)
  const end = min(length, queryLength + window)
  const count =
    queryLength <= 64 ? matchInWord<T>(text, end, window) : matchInBands<T>(text, end, window)
  if (count === 0) return length + queryLength === 0 ? 0 : 1

  let misplaced = 0
  for (let band = 0, i = 0; i < count; band++) {
    for (let bits = load<u64>(taken + (band << 3)); bits !== 0; bits &= bits - 1) {
      const own = load<i32>(query + (((band << 6) + <i32>ctz(bits)) << 2))
      misplaced += i32(own !== load<i32>(edge + (i++ << 2)))
    }
  }
  const matches = <f64>count
  const jaro =
    (matches / queryLength + matches / length + (matches - (misplaced >> 1)) / matches) / 3
  let prefix = 0
  const most = min(MOST_PREFIX, min(length, queryLength))
  while (prefix < most && load<i32>(query + (prefix << 2)) === symbolAt<T>(text, prefix)) prefix++
  return jaro < LEAST_TO_BOOST ? 1 - jaro : (1 - jaro) * (1 - prefix * PREFIX_WEIGHT)
}

/** Lists the point's matched symbols in `edge`, marks the query's in `taken`, and counts them. */
function matchInWord<T>(text: usize, end: i32, window: i32): i32 {
  let near: u64 = window >= 63 ? u64.MAX_VALUE : ((<u64>2) << window) - 1
  let used: u64 = 0
  let count = 0
  for (let j = 0; j < end; j++) {
    const symbol = inline.always(symbolAt<T>(text, j))
    const free = inline.always(maskOf(0, symbol)) & near & ~used
    used |= free & (0 - free)
    store<i32>(edge + (count << 2), symbol)
    count += i32(free !== 0)
    near = (near << 1) | u64(j < window)
  }
  store<u64>(taken, used)
  return count
}

function matchInBands<T>(text: usize, end: i32, window: i32): i32 {
  memory.fill(taken, 0, ((queryLength + 63) >> 6) << 3)
  let count = 0
  for (let j = 0; j < end; j++) {
    const symbol = inline.always(symbolAt<T>(text, j))
    const first = max(j - window, 0)
    const last = min(j + window, queryLength - 1)
    let near = u64.MAX_VALUE << (first & 63)
    for (let band = first >> 6; band <= last >> 6; band++, near = u64.MAX_VALUE) {
      const used = load<u64>(taken + (band << 3))
      const free = inline.always(maskOf(band, symbol)) & near & ~used
      if (free === 0) continue
      if ((band << 6) + <i32>ctz(free) > last) break
      store<u64>(taken + (band << 3), used | (free & (0 - free)))
      store<i32>(edge + (count++ << 2), symbol)
      break
    }
  }
  return count
}
