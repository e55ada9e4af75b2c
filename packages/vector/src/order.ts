import type { Points, Portable } from '@nigh/metric-space'
import { type JobOptions, runJob } from '@nigh/runtime'
import { recipe, sendable } from './recipes.js'
import type { Reduction } from './reduction.js'
import { createLocator } from './scanner.js'
import type { Store } from './store.js'
import type { Vector } from './vector.js'

/** The queries' positions, region by region. Those of one region visit much the same memory. */
export async function orderByRegion(
  store: Store,
  reduction: Portable<Reduction>,
  queries: Portable<Points<Vector>>,
  { threads, signal }: JobOptions,
): Promise<Uint32Array> {
  const count = queries.value.length
  const task = createLocator(store, queries.value, 0)
  const job = {
    count,
    grain: 256,
    task,
    recipe: recipe('locator', sendable(store), [reduction, queries]),
  }
  const regions: number[][] = []
  for (const { from, result } of await runJob(job, { threads, signal })) {
    result.forEach((region, i) => {
      regions[region] ??= []
      regions[region].push(from + i)
    })
  }
  return Uint32Array.from(regions.flat())
}
