// Whole runs of `nigh mnist` with each image distance, beside FAISS's plain Euclidean search.
import { askPeers } from '../peers.js'
import { ask, besideThis } from '../processes.js'
import { median } from '../statistics.js'
import { figures, raceTable } from '../tables.js'
import { timed } from '../timed.js'
import { DIGITS } from '../workloads.js'
import type { Study } from './study.js'

const RUNS = [
  { distance: 'tangent', mostErrors: 110, target: 0.5 },
  { distance: 'distortion', mostErrors: 60, target: 0.5 },
  { distance: 'shape-context', mostErrors: 63, target: 0.25 },
]

export const images: Study = async ({ folder, threads, rounds, need }) => {
  await need('mnist')
  const trial = { ...DIGITS, folder, threads }
  askPeers('prepare', trial)
  const peer: number[] = []
  const own = RUNS.map((): number[] => [])
  for (let round = 0; round < rounds; round++) {
    peer.push(1000 * askPeers<number>('run', trial))
    for (const [i, { distance, mostErrors }] of RUNS.entries()) {
      const args = [
        besideThis('../../cli/dist/main.js'),
        'mnist',
        '--distance',
        distance,
        '--threads',
        `${threads}`,
        '--json',
      ]
      const [milliseconds, { results }] = await timed(() =>
        ask<{ results: { errors: number }[] }>(process.execPath, args),
      )
      if (results[0].errors > mostErrors)
        throw new Error(`${distance} made ${results[0].errors} errors`)
      own[i].push(milliseconds)
    }
  }
  const results = raceTable('ms')
  results.push(
    ...RUNS.map(({ distance, target }, i) => [
      distance,
      'FAISS',
      ...figures(median(peer), median(own[i]), target),
    ]),
  )
  return results.toString()
}
