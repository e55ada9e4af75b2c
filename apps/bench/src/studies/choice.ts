// The time of `createIndex` over that of the best exact structure, to build and answer 1,000 queries.
import { ballTree, bruteForce, createIndex, kdTree, vpTree } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { table } from '../tables.js'
import { timed } from '../timed.js'
import { cloud, type Study } from './study.js'

const SIZES = [100, 1000, 10_000, 100_000, 1_000_000]
const DIMENSIONS = [2, 4, 8, 16, 64, 784]

/** A tree that is this many times slower than the best is not tried again in more dimensions. */
const HOPELESS = 2.5

export const choice: Study = async ({ threads }) => {
  const results = table(['Data', 'Points', ...DIMENSIONS.map((each) => `${each}-D`)])
  for (const isClustered of [false, true]) {
    for (const size of SIZES) {
      let makers = [createIndex, bruteForce, kdTree, ballTree, vpTree]
      const cells: string[] = []
      for (const dimensions of DIMENSIONS) {
        const [points, queries] = cloud(size, 1000, dimensions, isClustered)
        const times = makers.map(() => Infinity)
        let structure = ''
        for (let round = 0; round < (size * dimensions > 1e6 ? 2 : 9); round++) {
          for (const [i, make] of makers.entries()) {
            const [time] = await timed(() => {
              const index = make(euclidean, points)
              if (i === 0) structure = index.structure
              return index.nearestAll(queries, 10, { threads })
            })
            times[i] = Math.min(times[i], time)
          }
        }
        const best = Math.min(...times.slice(1))
        cells.push(`${(times[0] / best).toFixed(2)} ${structure === 'kdTree' ? 'k-d' : 'scan'}`)
        makers = makers.filter((_, i) => i < 2 || times[i] < HOPELESS * best)
      }
      results.push([isClustered ? 'Clustered' : 'Uniform', size.toLocaleString('en'), ...cells])
    }
  }
  return results.toString()
}
