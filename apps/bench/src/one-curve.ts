// Builds one approximate index in this process, which is new, and prints how fast it searches.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hnsw, lsh } from '@nigh/indexes'
import { euclidean, type Matrix, type Vector } from '@nigh/vector'
import { read } from './contender.js'
import { median } from './statistics.js'
import type { CurveTrial, Timings } from './studies/approximate.js'
import { timed } from './timed.js'

/** Gets ready for an effort. The search then gives the way to read its ids, which is not timed. */
type Searches = (effort: number | null) => () => Promise<() => Iterable<number>>

const trial: CurveTrial = JSON.parse(process.argv[2])
const { folder, contender, efforts, rounds, threads, k } = trial
const [points, queries] = read(trial, readFileSync(join(folder, 'rows')).buffer) as Matrix[]

const [build, searches] = await (contender === 'USearch' ? usearch() : nigh())
const seconds: number[] = []
const found: number[][] = []
for (const effort of efforts) {
  const search = searches(effort)
  const runs = []
  for (let round = 0; round < rounds; round++) runs.push(await timed(search))
  seconds.push(median(runs.map(([time]) => time / 1000)))
  found.push([...runs[0][1]()])
}
writeFileSync(join(folder, 'found'), Int32Array.from(found.flat()))
console.log(JSON.stringify({ build: build / 1000, seconds } satisfies Timings))

async function nigh(): Promise<[number, Searches]> {
  const isGraph = contender === 'Nigh hnsw'
  const [time, index] = await timed(async () =>
    isGraph ? hnsw(euclidean, points, { threads }) : lsh(euclidean, points),
  )
  const searches: Searches = (effort) => async () => {
    const options = { [isGraph ? 'ef' : 'candidates']: effort ?? undefined, threads: 1 }
    const rows = await index.nearestAll(queries, k, options)
    return function* () {
      for (const [i, row] of [...rows].entries()) {
        const isTrue = ({ id, distance }: (typeof row)[0]): boolean =>
          distance === euclidean(queries.at(i) as Vector, points.at(id) as Vector)
        if (row.length !== k || !row.every(isTrue)) throw new Error(`Query ${i} has a false answer`)
        yield* row.map(({ id }) => id)
      }
    }
  }
  return [time, searches]
}

/** On floats cut to 16 bits, its fastest form that keeps its recall. */
async function usearch(): Promise<[number, Searches]> {
  const { Index, MetricKind, ScalarKind } = await import('usearch')
  const create = (effort: number): InstanceType<typeof Index> =>
    new Index({
      dimensions: points.dimensions,
      metric: MetricKind.L2sq,
      quantization: ScalarKind.F16,
      connectivity: 16,
      expansion_add: 200,
      expansion_search: effort,
      multi: false,
    })
  const [own, asked] = [points, queries].map(({ data }) => new Float32Array(data))
  const built = create(0)
  const keys = BigUint64Array.from({ length: points.length }, (_, id) => BigInt(id))
  const [time] = await timed(() => built.add(keys, own, threads))
  const file = join(folder, 'usearch')
  built.save(file)
  const searches: Searches = (effort) => {
    // Its effort is fixed when an index is made, so each gets a copy.
    const index = create(effort as number)
    index.load(file)
    return async () => {
      const matches = index.search(asked, k, 1)
      return () => Array.from(matches.keys, Number)
    }
  }
  return [time, searches]
}
