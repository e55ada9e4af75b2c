// Started by: new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
import { createIndex } from '@nigh/indexes'
import { euclidean, matrix } from '@nigh/vector'

addEventListener('message', async ({ data: { points, queries, dimensions } }) => {
  const index = createIndex(euclidean, matrix(points, dimensions))
  const rows = await index.nearestAll(matrix(queries, dimensions), 5)
  postMessage([...rows])
})
