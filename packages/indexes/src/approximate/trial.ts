// Settings are chosen by how they treat the true neighbours of a few of the index's own points.
import type { Codes, Coding, Estimator } from '@nigh/metric-space'
import type { Steps } from '@nigh/runtime'
import { NearestCollector } from '../collector.js'
import { type Random, shuffled } from './random.js'
import { nodeOf } from './roster.js'
import type { Site } from './site.js'

export interface Trial {
  /** Points at random, as queries. */
  readonly sample: readonly unknown[]
  readonly probes: readonly Probe[]
}

export interface Probe {
  readonly query: unknown
  /** The nearest other nodes, in order, and their distances. */
  readonly neighbors: readonly number[]
  readonly distances: readonly number[]
}

export const PROBES = 64

/** The k that settings are chosen for. */
export const USUAL_K = 10

const SAMPLE_SIZE = 3072
const NEIGHBORS = 100

/** These stay in cache while every probe passes over them. */
const SLICE = 2048

/** Codes must put this share of the true nearest behind no more than so many others. */
const [LEAST_SHARE_KEPT, MOST_INTRUDERS] = [0.97, 15]

/** A check has few probes, so it leaves room for chance. */
const [PROBES_FOR_CHECK, LEAST_SHARE_STILL_KEPT] = [12, 0.85]

/** The last `newest` nodes make up to half of it, since more like them are likely to come. */
export function* holdTrial(site: Site, newest: number, random: Random): Steps<Trial> {
  const nodes = drawLive(site, site.roster.size, SAMPLE_SIZE, random)
  if (newest < site.roster.size) {
    const share = drawLive(site, newest, nodes.length >> 1, random)
    for (const [i, node] of share.entries()) nodes[2 * i] = node
  }
  const probes = yield* probe(site, nodes.slice(0, PROBES))
  return { sample: nodes.map((node) => site.queryAt(node)), probes }
}

export function probeNewest(site: Site, newest: number, random: Random): Steps<Probe[]> {
  return probe(site, drawLive(site, newest, PROBES_FOR_CHECK, random))
}

/** Whether codes that are in use do nearly as well as a trial demands. */
export function stillRank(estimator: Estimator<unknown>, probes: readonly Probe[]): boolean {
  let lost = 0
  for (const each of probes) lost += countLost(estimator, each, each.neighbors)
  return lost <= (1 - LEAST_SHARE_STILL_KEPT) * USUAL_K * probes.length
}

function drawLive({ roster }: Site, newest: number, count: number, random: Random): number[] {
  const { size, removed, removedCount } = roster
  const nodes = shuffled(size - newest, size, random, count + removedCount)
  return Array.from(nodes.filter((node) => !removed[node]).subarray(0, count))
}

function* probe(site: Site, nodes: readonly number[]): Steps<Probe[]> {
  const { roster, targets } = site
  const queries = nodes.map((node) => site.queryAt(node))
  const collectors = nodes.map(() => new OthersCollector(NEIGHBORS + 1, Infinity, true))
  for (const { points, scope } of targets) {
    const scanner = points.scanner(nodes.length, true).value
    for (let from = 0; from < scope.size; from += SLICE) {
      for (const [i, collector] of collectors.entries()) {
        collector.enter(scope)
        scanner.aim(queries[i])
        scanner.scan(from, Math.min(from + SLICE, scope.size), collector)
        yield
      }
    }
  }
  const probes = collectors.map((collector, i) => {
    const others = collector.drain().filter(({ id }) => id !== roster.ids[nodes[i]])
    return {
      query: queries[i],
      neighbors: others.map(({ id }) => nodeOf(roster, id)),
      distances: others.map(({ distance }) => distance),
    }
  })
  return probes.filter(({ neighbors }) => neighbors.length >= USUAL_K)
}

/** A point's own copies are found by any means, so they would make every setting look good. */
class OthersCollector extends NearestCollector {
  override offer(slot: number, distance: number): void {
    if (distance !== 0) super.offer(slot, distance)
  }
}

/** An empty table of the shortest codes that rank near points well enough, if any do. */
export function* chooseCodes(
  coding: Coding<unknown>,
  site: Site,
  { sample, probes }: Trial,
): Steps<Codes<unknown> | undefined> {
  for (const empty of coding.fit(sample)) {
    const codes = empty.select([], probes.length * (NEIGHBORS + 1))
    if (!codes) return undefined
    const estimator = codes.estimator().value
    const positions = new Map<number, number>()
    let mayLose = (1 - LEAST_SHARE_KEPT) * USUAL_K * probes.length
    for (const each of probes) {
      for (const node of each.neighbors) {
        if (positions.has(node)) continue
        positions.set(node, codes.size)
        codes.append(site.queryAt(node))
      }
      mayLose -= countLost(
        estimator,
        each,
        each.neighbors.map((node) => positions.get(node) as number),
      )
      if (mayLose < 0) break
      yield
    }
    if (mayLose >= 0) return empty
  }
  return undefined
}

/** `positions` are those of the probe's neighbours among the codes. */
function countLost(
  estimator: Estimator<unknown>,
  { query, distances }: Probe,
  positions: readonly number[],
): number {
  estimator.aim(query)
  const estimates = estimator.estimate(Int32Array.from(positions), positions.length, Infinity)
  const edge = distances[USUAL_K - 1]
  const intruders = (own: number): number =>
    distances.filter((distance, i) => distance > edge && !(estimates[i] > own)).length
  return estimates.subarray(0, USUAL_K).filter((own) => intruders(own) > MOST_INTRUDERS).length
}
