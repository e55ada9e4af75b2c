import type { Points } from '@nigh/metric-space'
import { type Layout, type Trees, treeOf } from './trees/tree.js'

/** A smaller tree stays in cache in any case, and fewer queries would share no leaves. */
const [FEWEST_POINTS, FEWEST_QUERIES] = [1 << 15, 1 << 12]
const BUCKETS = 2048

/** The queries' positions in an order that goes through a tree from end to end, if that would pay. */
export function orderByLeaf(
  layout: Layout,
  queries: Points<unknown>,
  trees?: Trees,
): Uint32Array | undefined {
  const { locate } = treeOf(layout.kind, trees)
  const count = queries.length
  if (!locate || layout.size < FEWEST_POINTS || count < FEWEST_QUERIES) return undefined
  const buckets = new Uint16Array(count)
  const starts = new Uint32Array(BUCKETS + 1)
  for (let i = 0; i < count; i++) {
    buckets[i] = (locate(layout, queries.at(i)) * BUCKETS) / layout.size
    starts[buckets[i] + 1]++
  }
  for (let bucket = 0; bucket < BUCKETS; bucket++) starts[bucket + 1] += starts[bucket]
  const order = new Uint32Array(count)
  for (let i = 0; i < count; i++) order[starts[buckets[i]]++] = i
  return order
}
