// Six values of k scored on MNIST's training images, beside FAISS's search for as many queries.
import { askPeers } from '../peers.js'
import { ask, besideThis } from '../processes.js'
import { median } from '../statistics.js'
import { figures, raceTable } from '../tables.js'
import { DIGITS } from '../workloads.js'
import type { Study } from './study.js'

const SPLITS = [
  { job: 'loo', name: 'MNIST, leave-one-out', errors: '1577 1506 1559 1650 1733 1829' },
  { job: 'folds', name: 'MNIST, ten folds', errors: '1770 1664 1724 1799 1895 1981' },
]

export const validation: Study = async ({ folder, threads, rounds, need }) => {
  await need('mnist')
  const trial = { ...DIGITS, folder, threads }
  askPeers('prepare', trial)
  const runs = Array.from({ length: rounds }, () => [
    (1000 * askPeers<number>('run', trial) * trial.points) / trial.queries,
    ...SPLITS.map(({ job, name, errors }) => {
      const args = [besideThis('one-fit.js'), job, String(threads)]
      const found = ask<{ milliseconds: number; errors: string }>(process.execPath, args)
      if (found.errors !== errors) throw new Error(`${name} gave the errors ${found.errors}`)
      return found.milliseconds
    }),
  ])
  const [peer, ...own] = runs[0].map((_, i) => median(runs.map((run) => run[i])))
  const results = raceTable('ms')
  results.push(...SPLITS.map(({ name }, i) => [name, 'FAISS', ...figures(peer, own[i], 6)]))
  return results.toString()
}
