// Fits the width of a cell, the bits in a table and the number of candidates to the points.
import type { Hash, HashFamily, Portable } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import type { Random } from '../random.js'
import type { Site } from '../site.js'
import { type Probe, type Trial, USUAL_K } from '../trial.js'
import { GROUP, type Prober } from './prober.js'
import { type Cutting, cut } from './tables.js'

export const MOST_BITS = 64

/** The tables that the width of a cell and the number of bits are tried on. */
export const PILOT_TABLES = 4

/** A cell is this many times the typical gap between neighbours. */
const GAPS_IN_CELL = 12

/** About how many points should share a point's bucket. Fewer take too long to find. */
const BUCKET_SIZE = 80

const POINTS_FOR_CUTS = 255
const POINTS_FOR_BITS = 2048

/** The default finds this share of the probes' neighbours, which leaves a margin over 0.9. */
const RECALL = 0.97
const LEAST_RECALL_IN_CHECK = 0.75

export interface Functions {
  readonly parameters: Float64Array
  readonly hash: Portable<Hash<unknown>>
  readonly cuts: Float64Array
}

/** Cuts each one's line at its median, so that no bit is wasted where there are no points. */
export function drawFunctions(
  family: HashFamily<unknown>,
  count: number,
  random: Random,
  { sample }: Trial,
): Functions | undefined {
  const parameters = family.draw(count, random, sample)
  const hash = family.open(parameters, count, sample[0])
  if (!hash) return undefined
  const cuts = new Float64Array(count).fill(0.5)
  if (family.values === 'bits') return { parameters, hash, cuts }
  const rows = sample.slice(0, POINTS_FOR_CUTS).map((point) => hash.value(point).slice(0, count))
  return { parameters, hash, cuts: cuts.map((_, i) => median(rows.map((row) => row[i]))) }
}

export function fitCell(hash: Hash<unknown>, count: number, site: Site, trial: Trial): number {
  const gaps = trial.probes.flatMap(({ query, neighbors }) => {
    const other = site.queryAt(neighbors[USUAL_K - 1])
    const own = hash(query).slice(0, count)
    return Array.from(hash(other).subarray(0, count), (value, i) => Math.abs(value - own[i]))
  })
  const cell = GAPS_IN_CELL * median(gaps.filter((gap) => gap > 0))
  return cell > 0 && cell < Infinity ? cell : 1
}

/** A little past the farthest tenth neighbour of any probe. */
export function reachOf({ probes }: Trial): number {
  const farthest = Math.max(0, ...probes.map(({ distances }) => distances[USUAL_K - 1]))
  return Math.min(1.25 * farthest, Number.MAX_VALUE)
}

/** The fewest bits that leave buckets small, or else about as small as any number of bits does. */
export function* fitBits(
  pilot: Pick<Cutting, 'values' | 'cuts' | 'cell'>,
  hash: Hash<unknown>,
  size: number,
  { sample }: Trial,
): Steps<number> {
  const points = sample.slice(0, POINTS_FOR_BITS)
  const functions = PILOT_TABLES * MOST_BITS
  const bits = new Int32Array(points.length * functions)
  const single = { ...pilot, count: functions, bits: 1, bucketBits: 1 }
  for (const [i, point] of points.entries()) {
    cut(single, hash(point), bits, i * functions)
    yield
  }
  // Each bit halves every group of points that agree on the bits before it.
  const pairs = new Array<number>(MOST_BITS).fill(0)
  for (let table = 0; table < PILOT_TABLES; table++) {
    const groups = new Int32Array(points.length)
    for (let bit = 0; bit < MOST_BITS; bit++) {
      const [numbers, sizes] = [0, 1].map(() => new Int32Array(2 * points.length))
      for (let i = 0, used = 0; i < points.length; i++) {
        const half = 2 * groups[i] + bits[i * functions + table * MOST_BITS + bit]
        if (sizes[half] === 0) numbers[half] = used++
        pairs[bit] += sizes[half]++
        groups[i] = numbers[half]
      }
    }
  }
  const allPairs = (PILOT_TABLES * points.length * (points.length - 1)) / 2
  const enough = (BUCKET_SIZE / size) * allPairs + pairs[MOST_BITS - 1]
  return 1 + pairs.findIndex((count) => count <= enough)
}

/** The candidates by which nearly all of the probes' nearest have come up. */
export function* fitCandidates(prober: Prober, size: number, { probes }: Trial): Steps<number> {
  for (let budget = 1024; ; budget *= 4) {
    const needs: number[] = []
    for (const probe of probes) {
      needs.push(...needsOf(prober, probe, budget))
      yield
    }
    const need = needs.sort((a, b) => a - b)[Math.floor(RECALL * USUAL_K * probes.length)]
    if (need !== undefined || budget >= size) return need ?? size
  }
}

/** Whether a budget still does nearly as well as it was fitted to. */
export function isEnough(prober: Prober, budget: number, probes: readonly Probe[]): boolean {
  const needs = probes.flatMap((probe) => needsOf(prober, probe, budget))
  // A bucket that has come to hold much of the index is found, but only at great cost.
  const met = needs.filter((need) => need <= 2 * budget + GROUP)
  return met.length >= LEAST_RECALL_IN_CHECK * USUAL_K * probes.length
}

/** What was spent by the time that each of the nearest came up, for those that did. Any of a tie will do. */
function needsOf(prober: Prober, { query, neighbors, distances }: Probe, budget: number): number[] {
  const wanted = new Set(neighbors.filter((_, i) => distances[i] <= distances[USUAL_K - 1]))
  const needs: number[] = []
  prober.gather(query, budget, (nodes, count, spent) => {
    for (let i = 0; i < count; i++) if (wanted.has(nodes[i])) needs.push(Math.ceil(spent))
  })
  return needs.slice(0, USUAL_K)
}

function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1]
}
