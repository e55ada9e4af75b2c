// A key is an int64 with a rank in its high half and a payload in its low half. Payloads differ, so
// keys never tie.

export function storeKey(keys: usize, position: i32, rank: i32, payload: i32): void {
  store<i64>(keys + (position << 3), ((<i64>rank) << 32) | <i64>(<u32>payload))
}

export function rankAt(keys: usize, position: i32): i32 {
  return load<i32>(keys + (position << 3), 4)
}

export function payloadAt(keys: usize, position: i32): i32 {
  return load<i32>(keys + (position << 3))
}

/** A rank that orders doubles, to about six digits. */
export function rankOf(value: f64): i32 {
  const high = <i32>(reinterpret<i64>(value) >> 32)
  return high ^ ((high >> 31) >>> 1)
}

/** A double above every double of this non-negative rank, or NaN if there is none. */
export function ceilingOf(rank: i32): f64 {
  return reinterpret<f64>((<i64>(rank + 1)) << 32)
}

/** Moves the `wanted` smallest of `count` keys to the front, with the largest of them last. */
export function selectSmallest(keys: usize, count: i32, wanted: i32): void {
  const target = keys + ((wanted - 1) << 3)
  let low = keys
  let high = keys + ((count - 1) << 3)
  let random: u32 = 1
  while (low < high) {
    random = random * 1664525 + 1013904223
    const chosen = low + ((<usize>((<u64>random * <u64>((high - low) >> 3)) >> 32)) << 3)
    const pivot = load<i64>(chosen)
    store<i64>(chosen, load<i64>(high))
    // Always swapping, and advancing by the comparison, leaves no branch to mispredict.
    let split = low
    for (let at = low; at < high; at += 8) {
      const key = load<i64>(at)
      store<i64>(at, load<i64>(split))
      store<i64>(split, key)
      split += usize(key < pivot) << 3
    }
    store<i64>(high, load<i64>(split))
    store<i64>(split, pivot)
    if (split === target) return
    if (split < target) low = split + 8
    else high = split - 8
  }
}
