// Whole runs of `nigh evaluate` on a CSV file, beside pandas with scikit-learn.
import { join } from 'node:path'
import { askPeers } from '../peers.js'
import { ask, besideThis } from '../processes.js'
import { median } from '../statistics.js'
import { figures, raceTable } from '../tables.js'
import { timed } from '../timed.js'
import type { Study } from './study.js'

/** Each is validated as the command does by default, but with no shuffling, so that the errors can be compared. */
const RUNS = [
  { maker: 'gaussian', points: 1_000_000, target: 2 },
  { maker: 'clustered', points: 1_000_000, target: 2 },
  { maker: 'clustered', points: 50_000 },
  { maker: 'clustered', points: 1000 },
]

export const tables: Study = async ({ folder, threads, rounds }) => {
  const results = raceTable('ms')
  for (const { maker, points, target } of RUNS) {
    const trial = { folder, threads, maker, points, queries: 0, dimensions: 19 }
    askPeers('write_table', trial)
    const flags = ['--target', 'label', '--no-shuffle', '--threads', `${threads}`, '--json']
    const command = [
      besideThis('../../cli/dist/main.js'),
      'evaluate',
      join(folder, 'table.csv'),
      ...flags,
    ]
    const times: number[][] = [[], []]
    for (let round = 0; round < rounds; round++) {
      const [peer, expected] = await timed(() => askPeers<number[]>('evaluate', trial))
      const [own, summary] = await timed(() =>
        ask<{ results: { errors: number }[] }>(process.execPath, command),
      )
      const errors = summary.results.map((result) => result.errors)
      if (errors.join() !== expected.join())
        throw new Error(`The errors are ${errors}, not ${expected}`)
      times[0].push(peer)
      times[1].push(own)
    }
    const name = `${points.toLocaleString('en')} × 20 ${maker}`
    results.push([name, 'scikit-learn', ...figures(median(times[0]), median(times[1]), target)])
  }
  return results.toString()
}
