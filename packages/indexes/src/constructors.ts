import {
  checkPoints,
  type Distance,
  type LpMetric,
  type Metric,
  type Points,
  type Portable,
} from '@nigh/metric-space'
import { Packer } from './packer.js'
import { Segments } from './segments.js'
import { type KdTuning, type Settings, settingsFor, type TreeOptions } from './settings.js'
import { type InspectableIndex, Shell } from './shell.js'
import * as ball from './trees/ball-tree.js'
import * as bk from './trees/bk-tree.js'
import * as kd from './trees/kd-tree.js'
import { portableTrees } from './trees/recipes.js'
import type { Trees } from './trees/tree.js'
import * as vp from './trees/vp-tree.js'

/**
 * An index by a distance on `T`, of points that came as `Given`. Records keep their own type, and
 * a query needs only the fields that the distance reads.
 */
export type IndexOf<T, Given, Tuning = unknown> = [Given] extends [
  ArrayLike<unknown> | number | boolean | bigint,
]
  ? InspectableIndex<T, T, Tuning>
  : InspectableIndex<Given, T | Given, Tuning>

/** The fastest exact index for this distance and these points. Its `structure` says which. */
export function createIndex<T, Given extends T = T>(
  distance: Distance<T>,
  points?: Points<Given>,
  options?: Record<string, never>,
): IndexOf<T, Given> {
  const trees = portableTrees({ kdTree: kd.kdTree, vpTree: vp.vpTree })
  return create('auto', distance, points, options, trees)
}

/** For any distance. It leaves all skipping of points to the distance's kernel. */
export function bruteForce<T, Given extends T = T>(
  distance: Distance<T>,
  points?: Points<Given>,
  options?: Record<string, never>,
): IndexOf<T, Given> {
  return create('bruteForce', distance, points, options)
}

/** For the lp family, with or without weights, in few dimensions. */
export function kdTree<T, Given extends T = T>(
  distance: LpMetric<T>,
  points?: Points<Given>,
  options?: TreeOptions & KdTuning,
): IndexOf<T, Given, KdTuning> {
  return create('kdTree', distance, points, options, portableTrees({ kdTree: kd.kdTree }))
}

/** For any metric. Each ball is centred on one of the points. */
export function ballTree<T, Given extends T = T>(
  distance: Metric<T>,
  points?: Points<Given>,
  options?: TreeOptions,
): IndexOf<T, Given> {
  return create('ballTree', distance, points, options, portableTrees({ ballTree: ball.ballTree }))
}

/** For any metric. It takes under half of a ball tree's distances to build. */
export function vpTree<T, Given extends T = T>(
  distance: Metric<T>,
  points?: Points<Given>,
  options?: TreeOptions,
): IndexOf<T, Given> {
  return create('vpTree', distance, points, options, portableTrees({ vpTree: vp.vpTree }))
}

/** For a metric in whole numbers, such as `levenshtein` or `hamming`. */
export function bkTree<T, Given extends T = T>(
  distance: Metric<T, true>,
  points?: Points<Given>,
  options?: TreeOptions,
): IndexOf<T, Given> {
  return create('bkTree', distance, points, options, portableTrees({ bkTree: bk.bkTree }))
}

function create<T, Made>(
  structure: Settings['structure'],
  distance: Distance<T>,
  points: Points<T> = [],
  options: TreeOptions & KdTuning = {},
  trees?: Portable<Trees>,
): Made {
  const settings = settingsFor(structure, distance, options)
  const segments = new Segments(new Packer(distance, settings, trees))
  checkPoints(points, 'points')
  segments.add(points)
  return new Shell(segments) as Made
}
