/**
 * Moves the key that belongs at `target` there, with none larger before it and none smaller after,
 * among the positions from `from` up to `to`. Each slot in `order` moves with its key.
 */
export function select(
  keys: Float64Array,
  order: Uint32Array,
  from: number,
  to: number,
  target: number,
): void {
  let random = to
  while (to - from > 1) {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0
    const pivot = pivotFor(keys, from, to, target, random)
    const split = partition(keys, order, from, to, pivot)
    if (target < split) to = split
    else if (split > from) from = split
    else {
      // Nothing was smaller, so setting aside what is equal is the way to make progress.
      from = gatherEqual(keys, order, from, to, pivot)
      if (target < from) return
    }
  }
}

const sample = /* @__PURE__ */ new Float64Array(63)

/** A key that is likely to end up near the target, or else the median of three. */
function pivotFor(
  keys: Float64Array,
  from: number,
  to: number,
  target: number,
  random: number,
): number {
  const count = to - from
  if (count < 16 * sample.length) {
    const a = keys[from + (random % count)]
    const b = keys[(from + to) >>> 1]
    const c = keys[to - 1]
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c))
  }
  const step = Math.floor(count / sample.length)
  for (let i = 0; i < sample.length; i++)
    sample[i] = keys[from + i * step + ((random >>> (i & 15)) % step)]
  const rank = ((target - from) / count) * sample.length
  // Overshooting towards the middle leaves the target in the smaller part.
  return sample.sort()[Math.floor(rank + (sample.length / 2 - rank) / 10)]
}

/** Always swapping, and advancing by the comparison, leaves no branch to mispredict. */
function partition(
  keys: Float64Array,
  order: Uint32Array,
  from: number,
  to: number,
  pivot: number,
): number {
  let split = from
  for (let i = from; i < to; i++) {
    const key = keys[i]
    const slot = order[i]
    keys[i] = keys[split]
    order[i] = order[split]
    keys[split] = key
    order[split] = slot
    split += Number(key < pivot)
  }
  return split
}

function gatherEqual(
  keys: Float64Array,
  order: Uint32Array,
  from: number,
  to: number,
  least: number,
): number {
  let split = from
  for (let i = from; i < to; i++) {
    if (keys[i] > least) continue
    const slot = order[i]
    keys[i] = keys[split]
    order[i] = order[split]
    keys[split] = least
    order[split++] = slot
  }
  return split
}
