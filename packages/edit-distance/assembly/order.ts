// The symbols of the longer of two sequences that are outside their longest common subsequence. No
// edit changes that count by more than 1, not even a swap, so it bounds every edit distance.
import { edge, hasAllMasks, maskOf, queryLength } from './myers'
import { startOf, symbolAt, symbols, wide } from './set'

/** For a query this many times as long as the limit, the host's narrow band is the quicker. */
const MOST_LENGTH_FOR_LIMIT: i32 = 16

/** It is 0, which rules nothing out, where counting would not pay. */
export function outOfOrder(slot: i32, limit: i32): i32 {
  if (!hasAllMasks() || (queryLength > 64 && queryLength / MOST_LENGTH_FOR_LIMIT > limit)) return 0
  const start = inline.always(startOf(slot))
  const length = inline.always(startOf(slot + 1)) - start
  const common = wide
    ? commonWith<u32>(symbols + (start << 2), length)
    : commonWith<u8>(symbols + start, length)
  return max(length, queryLength) - common
}

/** A band has a 0 for each row in which the subsequence grows. Its carries go down through `edge`. */
function commonWith<T>(text: usize, length: i32): i32 {
  let common = 0
  for (let band = 0; band << 6 < queryLength; band++) {
    let level = u64.MAX_VALUE
    for (let j = 0; j < length; j++) {
      const matches = inline.always(maskOf(band, inline.always(symbolAt<T>(text, j))))
      const sum = level + (level & matches)
      const carried = band > 0 ? sum + load<u8>(edge + j) : sum
      store<u8>(edge + j, u8(sum < level) | u8(carried < sum))
      level = carried | (level & ~matches)
    }
    common += <i32>popcnt(~level)
  }
  return common
}
