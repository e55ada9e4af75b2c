// The indexes in `fixtures/`. A release that changes the format adds a folder, and keeps the old ones.
import { levenshtein } from '@nigh/edit-distance'
import { metric, on } from '@nigh/metric-space'
import { euclidean, manhattan, matrix, weighted } from '@nigh/vector'
import {
  ballTree,
  bkTree,
  bruteForce,
  createIndex,
  hnsw,
  kdTree,
  keyed,
  lsh,
  vpTree,
} from '../src/index.js'

export class Hour {
  constructor(value) {
    this.value = value
  }
}

const list = (length, item) => Array.from({ length }, (_, i) => item(i))
const grid = (i) => [(i * 37) % 101, (i * 53) % 89]
const wide = (i) => Uint8Array.from([...grid(i % 280), (i % 280) % 7])
const codec = { encode: (hour) => hour.value, decode: (value) => new Hour(value) }
const record = (i) => ({
  at: grid(i),
  $: [-0, Infinity, undefined],
  seen: new Date(i),
  tags: new Map([[1n, new Set([Int8Array.of(-i)])]]),
})

/** For each: the distance, the way to build it, its points, and its options. */
export const SAVED = {
  bruteForce: [euclidean, bruteForce, matrix(Uint8Array.from(list(60, grid).flat()), 2)],
  kdTree: [
    weighted(manhattan, [1, 0.5]),
    kdTree,
    list(60, (i) => grid(i).map((x) => x / 3)),
    { leafSize: 4, leaves: 99 },
  ],
  ballTree: [euclidean, ballTree, list(60, (i) => Float32Array.from(grid(i))), { leafSize: 4 }],
  vpTree: [
    metric('hours', (a, b) => Math.abs(a.value - b.value), { codec }),
    vpTree,
    list(60, (i) => new Hour(grid(i)[0])),
  ],
  bkTree: [
    levenshtein,
    bkTree,
    list(60, (i) => `${(i * 7919).toString(5)}${['', 'é', '😀', '\ud800'][i % 4]}`),
    { leafSize: 4 },
  ],
  hnsw: [euclidean, hnsw, list(300, wide), { m: 3, ef: 5, seed: 7 }],
  lsh: [euclidean, lsh, list(300, wide), { tables: 2, candidates: 20 }],
  keyed: [on('at', euclidean), createIndex, list(60, record)],
}

/** It has been added to and removed from, so that it has two segments and gaps in its ids. */
export async function build(name) {
  const [distance, make, points, options] = SAVED[name]
  const index = await make(distance, points, options)
  index.add(points.at(3))
  for (const id of [0, 9, 59]) index.remove(id)
  return name === 'keyed'
    ? keyed(
        index,
        index.ids().map((id) => (id % 2 ? id : `key ${id}`)),
      )
    : index
}
