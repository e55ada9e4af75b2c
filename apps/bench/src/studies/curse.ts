// How trees stop helping as dimension grows, on 50,000 uniform points with k = 10.
import { ballTree, kdTree, vpTree } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { table } from '../tables.js'
import { cloud, type Study } from './study.js'

const [COUNT, QUERIES, K, LEAF_SIZE] = [50_000, 100, 10, 32]

export const curse: Study = async () => {
  const results = table(
    [
      'Dimensions',
      'k-d visits',
      'Ball visits',
      'VP visits',
      'Defeatist recall',
      'Nearest / farthest',
    ],
    0,
  )
  for (const dimensions of [1, 2, 4, 8, 12, 16, 32, 128]) {
    const [points, queries] = cloud(COUNT, QUERIES, dimensions)
    const mean = (figure: (query: (typeof points)['data']) => number): number =>
      Array.from(queries, figure).reduce((sum, value) => sum + value) / QUERIES
    const options = { leafSize: LEAF_SIZE }
    const kd = kdTree(euclidean, points, options)
    const trees = [kd, ballTree(euclidean, points, options), vpTree(euclidean, points, options)]
    const visits = trees.map((tree) => mean((query) => tree.trace(query, K).distances / COUNT))
    const recall = mean((query) => {
      const truth = new Set(kd.nearest(query, K).map(({ id }) => id))
      return (
        kd.nearest(query, K, { search: 'defeatist' }).filter(({ id }) => truth.has(id)).length / K
      )
    })
    const contrast = mean((query) => {
      const distances = Float64Array.from(points, (point) => euclidean(query, point)).sort()
      return distances[0] / distances[COUNT - 1]
    })
    const shares = [...visits, recall].map((share) => `${(100 * share).toFixed(1)}%`)
    results.push([dimensions, ...shares, contrast.toFixed(3)])
  }
  return results.toString()
}
