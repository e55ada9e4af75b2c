// Inserts nodes in batches. Each has two stages: every node finds its links in the graph as it
// stands, and then every old node takes its links back, in the batch's order. So threads never
// write to one list, and their number changes nothing.
import type { Estimator } from '@nigh/metric-space'
import { inStages, type Stages, sharedBuffer, type Task } from '@nigh/runtime'
import { allocate } from '../arrays.js'
import type { Roster } from '../roster.js'
import type { Graph } from './graph.js'
import { Linker } from './linker.js'

export interface Build {
  readonly graph: Graph
  readonly roster: Roster
  readonly efConstruction: number
  readonly order: Int32Array
  /** Where each batch starts in that order, and where the last ends. */
  readonly firsts: Uint32Array
  readonly stages: Stages
}

/** The nodes of a batch do not see each other, so it is a small share of those before it. */
const MOST_SHARE = 1 / 50
const LARGEST_BATCH = 8192

/** The second stage has a unit for about this many nodes. */
const NODES_FOR_PART = 8
const MOST_PARTS = 128

export function planBatches(count: number): Pick<Build, 'firsts' | 'stages'> {
  const firsts = [0]
  const ends: number[] = []
  for (let first = 0, units = 0; first < count;) {
    const size = Math.min(Math.max(Math.floor(first * MOST_SHARE), 1), LARGEST_BATCH, count - first)
    ends.push(units + size, units + size + partsFor(size))
    units += size + partsFor(size)
    first += size
    firsts.push(first)
  }
  const stages = { ends: Uint32Array.from(ends), counts: allocate(Int32Array, 2, sharedBuffer) }
  return { firsts: Uint32Array.from(firsts), stages }
}

export function createBuildTask(
  { graph, roster, efConstruction, order, firsts, stages }: Build,
  estimator: Estimator<unknown>,
  thread: number,
): Task<void> {
  const linker = new Linker(graph, roster, efConstruction, estimator)
  return inStages(stages, thread, (stage, unit) => {
    const [first, end] = [firsts[stage >> 1], firsts[(stage >> 1) + 1]]
    if (stage % 2 === 0) return linker.seek(order[first + unit], true)
    const mask = partsFor(end - first) - 1
    for (let i = first; i < end; i++) linker.attach(order[i], unit, mask)
  })
}

/** A power of two. */
function partsFor(size: number): number {
  return Math.min(1 << (31 - Math.clz32(Math.ceil(size / NODES_FOR_PART))), MOST_PARTS)
}
