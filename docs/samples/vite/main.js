import { createIndex } from '@nigh/indexes'
import { euclidean, matrix } from '@nigh/vector'
import { recall, remember } from './keep.js'

/** @typedef {{ points: number[], queries: number[], dimensions: number }} Job */

/** @param {Job} job */
function pack({ points, queries, dimensions }) {
  return { points: Float32Array.from(points), queries: Float32Array.from(queries), dimensions }
}

/** @param {Job} job */
async function onMainThread(job) {
  const { points, queries, dimensions } = pack(job)
  const index = createIndex(euclidean, matrix(points, dimensions))
  return [...(await index.nearestAll(matrix(queries, dimensions), 5))]
}

/** @param {Job} job */
function inWorker(job) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
  worker.postMessage(pack(job))
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = reject
  })
}

Object.assign(globalThis, { app: { onMainThread, inWorker, remember, recall } })
