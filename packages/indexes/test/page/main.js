import { levenshtein } from '@nigh/edit-distance'
import { euclidean, matrix } from '@nigh/vector'
import { createIndex, hnsw, load, lsh, measureRecall, save, vpTree } from '../../dist/index.js'

const seen = { chunksFromWorkers: 0, instances: 0 }

globalThis.Worker = class extends Worker {
  constructor(url) {
    super(url)
    this.addEventListener('message', ({ data }) => {
      if (data.kind === 'chunk') seen.chunksFromWorkers++
    })
  }
}

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parameters) {
    super(...parameters)
    seen.instances++
  }
}

function wave(count, length, phase) {
  const value = (_, i) => Math.sin(phase + Math.floor(i / length) * (1 + ((i % length) % 7)))
  return matrix(new Float32Array(count * length).map(value), length)
}

const ids = (neighbors) => neighbors.map(({ id }) => id)

globalThis.scenarios = {
  async batch(queryCount) {
    const [points, queries] = [wave(20_000, 64, 0), wave(queryCount, 64, 0.5)]
    const index = createIndex(euclidean, points)
    // By the second batch the workers have surely started.
    await index.nearestAll(queries, 5, { threads: 2 })
    const rows = await index.nearestAll(queries, 5, { threads: 2 })
    const sample = [0, 7, queryCount >> 1, queryCount - 1]
    const expected = sample.map((i) =>
      Array.from(points, (point, id) => ({ id, distance: euclidean(queries.at(i), point) }))
        .sort((a, b) => a.distance - b.distance || a.id - b.id)
        .slice(0, 5),
    )
    return { ...seen, found: sample.map((i) => rows.row(i)), expected }
  },

  /** A tree of strings, saved and loaded, that finds each word's twin. */
  async words() {
    const words = Array.from({ length: 20_000 }, (_, i) => ((i >> 1) * 7919).toString(36))
    const index = load(save(vpTree(levenshtein, words)), levenshtein)
    const rows = await index.nearestOthers(1, { threads: 2 })
    return { ...seen, wrong: [...rows].filter(([{ id }], own) => id !== (own ^ 1)).length }
  },

  /** Both approximate indexes, by way of a stream. */
  async approximate() {
    const [points, queries] = [wave(4000, 64, 0), wave(100, 64, 0.01)]
    const graph = await hnsw(euclidean, points, { efConstruction: 40, threads: 2 })
    const recalls = []
    for (const index of [graph, lsh(euclidean, points)]) {
      const loaded = await load(new Blob([save(index)]).stream(), euclidean)
      recalls.push(await measureRecall(loaded, createIndex(euclidean, points), queries))
    }
    return Math.min(...recalls)
  },

  async resave(given) {
    const bytes = Uint8Array.from(given)
    const loaded = [load(bytes, euclidean), await load(new Blob([bytes]).stream(), euclidean)]
    return loaded.map((index) => [...save(index)])
  },

  /** Each index is told from the others by where its one marked point is. */
  crowd({ indexCount, pointCount }) {
    const points = wave(pointCount, 64, 0)
    const mark = new Float32Array(64).fill(9)
    const indexes = Array.from({ length: indexCount }, (_, i) => {
      const own = matrix(points.data.slice(), 64)
      own.at(i).set(mark)
      return createIndex(euclidean, own)
    })
    let found
    for (let pass = 0; pass < 10; pass++)
      found = indexes.flatMap((index) => ids(index.nearest(mark, 1)))
    return { ...seen, found }
  },
}
