// A picture from 15 random examples beside scikit-learn, and the cost of iterative steps.
import { randomLcg } from 'd3-random'
import { askPeers } from '../peers.js'
import { ask, besideThis } from '../processes.js'
import { median } from '../statistics.js'
import { figures, raceTable, table } from '../tables.js'
import type { Setting, Study } from './study.js'

export interface PaintingTrial extends Setting {
  readonly way: 'renderer' | 'regressor' | 'growth'
  readonly side: number
  readonly k: number
  readonly runs: number
  readonly steps?: number
  /** Each is x, y, red, green and blue. */
  readonly examples: readonly number[][]
}

const RUNS = 5

export const painting: Study = async (setting) => {
  const random = randomLcg(1)
  const examples = Array.from({ length: 15 }, () =>
    [500, 500]
      .map((side) => side * random())
      .concat([0, 1, 2].map(() => Math.floor(256 * random()))),
  )
  const trial = { ...setting, side: 500, k: 3, runs: RUNS, examples }
  const own = (changes: Partial<PaintingTrial>): number[] =>
    ask(process.execPath, [besideThis('one-painting.js'), JSON.stringify({ ...trial, ...changes })])

  const rounds = Array.from({ length: setting.rounds }, () => [
    ...['brute', 'kd_tree'].map((algorithm) =>
      askPeers<number[]>('paint', Object.assign({ algorithm }, trial)),
    ),
    own({ way: 'renderer' }),
    own({ way: 'regressor' }),
  ])
  const race = raceTable('ms')
  for (const [run, when] of [
    [RUNS - 1, 'a fifth time'],
    [0, 'the first time'],
  ] as const) {
    const [brute, tree, renderer, regressor] = [0, 1, 2, 3].map(
      (i) => 1000 * median(rounds.map((round) => round[i][run])),
    )
    const peer = Math.min(brute, tree)
    race.push([`The renderer, ${when}`, 'scikit-learn', ...figures(peer, renderer, 2)])
    race.push([`predictInto at every pixel, ${when}`, 'scikit-learn', ...figures(peer, regressor)])
  }

  const growth = table(['Iterative steps', 'ms', 'ns / (n log₂ n)'], 0)
  for (const steps of [10_000, 100_000, 1_000_000]) {
    const seconds = median([0, 1, 2].map(() => own({ way: 'growth', steps, runs: 1 })[0]))
    const costs = [1e3 * seconds, (1e9 * seconds) / steps / Math.log2(steps)]
    growth.push([steps.toLocaleString('en'), ...costs.map((cost) => cost.toFixed(0))])
  }
  return `${race}\n${growth}`
}
