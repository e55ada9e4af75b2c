import { createIndex } from '@nigh/indexes'
import { euclidean, matrix } from '@nigh/vector'

/** How many of some points are their own nearest. They are enough to need Wasm and a worker. */
export async function countFound() {
  const points = matrix(
    Float32Array.from({ length: 20_000 * 32 }, (_, i) => Math.sin(i * i)),
    32,
  )
  const rows = await createIndex(euclidean, points).nearestAll(points.slice(0, 3000), 1)
  return [...rows].filter(([{ id }], row) => id === row).length
}
