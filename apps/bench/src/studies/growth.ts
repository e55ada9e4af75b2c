// What ten times the points cost to build, each in a new process.
import { ask, besideThis } from '../processes.js'
import { median } from '../statistics.js'
import { table } from '../tables.js'
import type { Study } from './study.js'

const USUAL = { kdTree: 1_000_000, ballTree: 200_000, vpTree: 200_000, bkTree: 100_000 }

export const growth: Study = async ({ rounds }) => {
  const results = table([
    'Tree',
    'Points',
    'ms',
    '10× the points',
    'MB',
    '10× the points',
    'n log n',
  ])
  for (const [kind, size] of Object.entries(USUAL)) {
    const [usual, large] = [size, 10 * size].map((count) => {
      const runs = Array.from({ length: Math.min(rounds, 3) }, () =>
        ask<number[]>(process.execPath, [besideThis('one-build.js'), kind, String(count)]),
      )
      return [0, 1].map((i) => median(runs.map((run) => run[i])))
    })
    const columns = [0, 1].flatMap((i) => [
      usual[i].toFixed(0),
      `${(large[i] / usual[i]).toFixed(1)}×`,
    ])
    const allowed = (10 * Math.log(10 * size)) / Math.log(size)
    results.push([kind, size.toLocaleString('en'), ...columns, `${allowed.toFixed(1)}×`])
  }
  return results.toString()
}
