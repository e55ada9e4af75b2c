import { checkCount, checkOptions, type Points, type ScalableMetric } from '@nigh/metric-space'
import { runJob } from '@nigh/runtime'
import type { Quantity } from '../average.js'
import { isSame } from '../classification-scores.js'
import { range } from '../counts.js'
import { type Random, seeded } from '../random.js'
import { columnsOf } from '../regression-scores.js'
import { meanOf, norm } from '../statistics.js'
import type { RunOptions } from '../validation/searches.js'
import { type Bulk, bulksOf, type Row } from './columns.js'
import { expectedMismatch, type MiniBatch, type Mismatch } from './components.js'
import { checkScalable, factorsOf } from './scaling.js'
import { readTargets, type TaskOptions } from './supervision.js'

export interface ReweightingOptions extends TaskOptions, Omit<RunOptions, 'threads'> {
  /** The number of mini-batches: 500 by default. */
  readonly steps?: number
  /** Draws the mini-batches: 0 by default. */
  readonly seed?: number
}

export interface Reweighting<T> {
  readonly metric: ScalableMetric<T>
  /** What a typical gap in each feature counts for. The largest is 1. */
  readonly importances: number[]
}

const [ANCHORS, REFERENCES] = [64, 384]

/** Adam's step, in the logarithm of a weight, and how long it remembers slopes and their squares. */
const [RATE, MOMENTUM, MEMORY] = [0.1, 0.9, 0.99]

/** The price of a weight, over the number of examples. It silences what helps only by chance. */
const PENALTY = 1

/** In spreads. An outlier is drawn in to here, or its gaps would swamp every other slope. */
const FARTHEST = 8

/** Learns how much each feature should count, by neighbourhood components analysis. */
export async function learnWeights<T extends Row>(
  metric: ScalableMetric<T>,
  points: Points<Row>,
  targets: Points<unknown>,
  options: ReweightingOptions = {},
): Promise<Reweighting<T>> {
  checkScalable(metric, 'learnWeights')
  checkOptions(options, ['task', 'steps', 'seed', 'signal', 'onProgress'], 'learnWeights')
  const { task, steps = 500, seed = 0, signal, onProgress } = options
  checkCount(steps, 'steps')
  const random = seeded(seed)
  const bulks = bulksOf(points, random)
  const answers = readTargets(targets, points.length, options)
  const mismatch: Mismatch =
    task === 'regress'
      ? gapBetween(answers as Quantity[])
      : (a, b) => Number(!isSame(answers[a], answers[b]))
  const given = factorsOf(metric, bulks.length)
  const live = range(given.length).filter((column) => bulks[column].spread > 0 && given[column] > 0)
  if (live.length === 0) throw new RangeError('No feature varies, so there is none to weigh')

  const p = metric.lp.p === 1 ? 1 : 2
  const draw = sampler(points, live, bulks, random)
  const weights = new Float64Array(live.length).fill(1 / Math.sqrt(live.length))
  const [slopes, drifts, squares] = [0, 1, 2].map(() => new Float64Array(live.length))
  const penalty = PENALTY / Math.min(points.length, ANCHORS * steps)
  function descend(from: number, to: number): void {
    for (let step = from + 1; step <= to; step++) {
      expectedMismatch(draw(), mismatch, p, weights, slopes)
      const rate = RATE * (1 - (step - 1) / steps)
      for (let i = 0; i < weights.length; i++) {
        const slope = (slopes[i] + penalty) * weights[i]
        drifts[i] += (1 - MOMENTUM) * (slope - drifts[i])
        squares[i] += (1 - MEMORY) * (slope * slope - squares[i])
        const size = Math.sqrt(squares[i] / (1 - MEMORY ** step)) + 1e-12
        weights[i] *= Math.exp((-rate * drifts[i]) / (1 - MOMENTUM ** step) / size)
      }
    }
  }
  await runJob({ count: steps, grain: 1, task: descend }, { signal, onProgress })

  const most = weights.reduce((a, b) => Math.max(a, b))
  const importances = given.map(() => 0)
  for (const [i, column] of live.entries()) importances[column] = (weights[i] / most) ** (1 / p)
  const factors = importances.map((importance, column) => importance / (bulks[column].spread || 1))
  return { metric: metric.withFactors(factors), importances }
}

/** Draws distinct examples, and measures their live features in spreads from the middle. */
function sampler(
  points: Points<Row>,
  live: readonly number[],
  bulks: readonly Bulk[],
  random: Random,
): () => MiniBatch {
  const order = range(points.length)
  const size = Math.min(REFERENCES, order.length)
  const values = new Float64Array(size * live.length)
  return () => {
    for (let place = 0; place < size; place++) {
      const other = place + random(order.length - place)
      ;[order[place], order[other]] = [order[other], order[place]]
      const row = points.at(order[place]) as Row
      for (let i = 0; i < live.length; i++) {
        const { middle, spread } = bulks[live[i]]
        const value = (row[live[i]] - middle) / spread
        values[place * live.length + i] = Math.max(-FARTHEST, Math.min(value, FARTHEST))
      }
    }
    return { examples: order.slice(0, size), values, anchors: Math.min(ANCHORS, size) }
  }
}

/** The mean gap between two targets' columns, each in its standard deviations. */
function gapBetween(targets: readonly Quantity[]): Mismatch {
  const columns = columnsOf(targets).map((column) => {
    const mean = meanOf(column)
    const centred = column.map((value) => value - mean)
    const deviation = norm(centred) / Math.sqrt(column.length) || 1
    return centred.map((value) => value / deviation)
  })
  return (a, b) => {
    let total = 0
    for (const column of columns) total += Math.abs(column[a] - column[b])
    return total / columns.length
  }
}
