import {
  type BatchOptions,
  checkBatchOptions,
  checkPoints,
  type Distance,
  type Points,
} from '@nigh/metric-space'
import type { IndexOf } from '../constructors.js'
import { Packer } from '../packer.js'
import { Segments } from '../segments.js'
import {
  type HnswOptions,
  type HnswTuning,
  type LshOptions,
  type LshTuning,
  settingsFor,
} from '../settings.js'
import { Shell } from '../shell.js'
import { Chart } from './chart.js'
import { hnswFinder } from './hnsw/finder.js'
import { lshFinder } from './lsh/finder.js'
import { NodeGuide } from './node-guide.js'
import { emptyRoster } from './roster.js'

/** An approximate index for any distance, which walks a graph. Progress counts points. */
export async function hnsw<T, Given extends T = T>(
  distance: Distance<T>,
  points: Points<Given> = [],
  options: HnswOptions & Pick<BatchOptions, 'signal' | 'onProgress' | 'threads'> = {},
): Promise<IndexOf<T, Given, HnswTuning>> {
  const packer = new Packer(distance, settingsFor('hnsw', distance, options))
  checkPoints(points, 'points')
  checkBatchOptions(options)
  const segments = new Segments(packer)
  segments.add(points)
  const guide = emptyGuide(packer, hnswFinder)
  if (segments.size > 0) await guide.build(segments.list, segments.size, options)
  segments.guide = guide
  return new Shell(segments) as unknown as IndexOf<T, Given, HnswTuning>
}

/** An approximate index for a distance that has a hash family, which looks in a query's buckets. */
export function lsh<T, Given extends T = T>(
  distance: Distance<T>,
  points: Points<Given> = [],
  options: LshOptions = {},
): IndexOf<T, Given, LshTuning> {
  const packer = new Packer(distance, settingsFor('lsh', distance, options))
  checkPoints(points, 'points')
  const segments = new Segments(packer, [], 0, emptyGuide(packer, lshFinder))
  segments.add(points)
  return new Shell(segments) as unknown as IndexOf<T, Given, LshTuning>
}

function emptyGuide<T>(packer: Packer<T>, finderOf: typeof hnswFinder): NodeGuide<T> {
  const roster = emptyRoster(0)
  return new NodeGuide(packer, new Chart(roster, undefined, finderOf(packer, roster)))
}
