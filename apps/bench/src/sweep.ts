// One job for each distance, index and estimator, at any size. It runs in Node and in a page.
import * as divergences from '@nigh/divergence'
import * as edits from '@nigh/edit-distance'
import { classifier, inverseDistance, regressor, validateClassifier } from '@nigh/estimators'
import { ballTree, bkTree, createIndex, hnsw, kdTree, lsh, vpTree } from '@nigh/indexes'
import type { Distance, Index, Neighbor } from '@nigh/metric-space'
import * as vectors from '@nigh/vector'
import { randomLcg, randomLogNormal } from 'd3-random'
import { timed } from './timed.js'

const [QUERIES, K] = [200, 10]
const DIMENSIONS = 24

type Draw<T> = (random: () => number) => T

/** Gives its milliseconds. */
type Job = (size: number, threads: number) => Promise<number>

const listOf = <T>(length: number, item: () => T): T[] => Array.from({ length }, item)

/** Heavy-tailed, with half of the coordinates 0. */
const counts: Draw<vectors.Vector> = (random) => {
  const count = randomLogNormal.source(random)(1, 1)
  return listOf(DIMENSIONS, () => (random() < 0.5 ? 0 : count()))
}
const positions: Draw<vectors.Vector> = (random) => listOf(4, randomLogNormal.source(random)())
const shares: Draw<Float64Array> = (random) => divergences.toDistribution(counts(random))
const places: Draw<number[]> = (random) => [180 * random() ** 2 - 90, 360 * random() ** 2 - 180]
const cyrillic: Draw<string> = (random) =>
  String.fromCharCode(...listOf(4 + 12 * random(), () => 0x430 + 32 * random() ** 2))

/** `work` gives the first query's neighbours where they should be exact, and those are checked. */
function job<T>(
  distance: Distance<T>,
  draw: Draw<T>,
  work: (points: T[], queries: T[], threads: number) => Promise<Neighbor[] | undefined>,
): Job {
  return async (size, threads) => {
    const random = randomLcg(1)
    const [points, queries] = [size, QUERIES].map((count) => listOf(count, () => draw(random)))
    const [own, found] = await timed(() => work(points, queries, threads))
    if (!found) return own
    const all = points.map((point) => distance(queries[0], point))
    const nearest = Float64Array.from(all).sort().subarray(0, K)
    if (!nearest.every((each, i) => found[i].distance === each && all[found[i].id] === each))
      throw new Error(`A search by ${distance.name} is wrong`)
    return own
  }
}

function search<T, D extends Distance<T>>(
  distance: D,
  draw: Draw<T>,
  make: (distance: D, points: T[]) => Index<T> | Promise<Index<T>> = createIndex,
  isExact = true,
): Job {
  return job(distance, draw, async (points, queries, threads) => {
    const rows = await (await make(distance, points)).nearestAll(queries, K, { threads })
    return isExact ? rows.row(0) : undefined
  })
}

type Use = (
  index: Index<vectors.Vector>,
  targets: number[],
  queries: vectors.Vector[],
  threads: number,
) => unknown

function estimate(use: Use): Job {
  return job(vectors.euclidean, positions, async (points, queries, threads) => {
    const targets = points.map(([first]) => Math.floor(first))
    await use(createIndex(vectors.euclidean, points), targets, queries, threads)
    return undefined
  })
}

function each<T>(draw: Draw<T>, distances: Distance<T>[]): [string, Job][] {
  return distances.map((distance) => [distance.name, search(distance, draw)])
}

const { euclidean } = vectors
const axes = Array.from({ length: DIMENSIONS }, (_, i) => i)
const covariance = axes.map((i) => axes.map((j) => 0.5 ** Math.abs(i - j)))

export const JOBS: Readonly<Record<string, Job>> = {
  ...Object.fromEntries([
    ...each<vectors.Vector>(counts, [
      ...[euclidean, vectors.squaredEuclidean, vectors.manhattan, vectors.chebyshev],
      ...[vectors.minkowski(2.5), vectors.mahalanobis({ covariance }), vectors.cosine],
      ...[vectors.angular, vectors.hamming, vectors.jaccard, vectors.brayCurtis],
    ]),
    ...each<vectors.Vector>(places, [vectors.haversine]),
    ...each<vectors.Vector>(shares, [
      ...[divergences.kl, divergences.jensenShannon, divergences.hellinger],
      ...[divergences.totalVariation, divergences.wasserstein],
    ]),
    ...each<string>(cyrillic, [
      ...[edits.levenshtein, edits.damerauLevenshtein, edits.restrictedDamerau],
      ...[
        edits.weightedLevenshtein({ substitution: 1.5 }),
        edits.jaroWinkler,
        edits.qGramJaccard(),
      ],
    ]),
  ]),
  kdTree: search(euclidean, positions, kdTree),
  ballTree: search(euclidean, positions, ballTree),
  vpTree: search(euclidean, positions, vpTree),
  bkTree: search(edits.levenshtein, cyrillic, bkTree),
  hnsw: search(euclidean, counts, hnsw, false),
  lsh: search(euclidean, counts, lsh, false),
  classifier: estimate((index, labels, queries, threads) =>
    classifier(index, labels, { k: K }).probabilitiesAll(queries, { threads }),
  ),
  regressor: estimate((index, targets, queries, threads) =>
    regressor(index, targets, { k: K, weights: inverseDistance() }).predictAll(queries, {
      threads,
    }),
  ),
  validateClassifier: estimate((index, labels, _, threads) =>
    validateClassifier(index, labels, { k: [1, 5, K], threads }),
  ),
}
