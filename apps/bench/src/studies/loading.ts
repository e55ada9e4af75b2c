// From a saved graph's file to its first answer, beside only reading the file.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { ask, besideThis } from '../processes.js'
import { median } from '../statistics.js'
import { table } from '../tables.js'
import type { Study } from './study.js'

const WAYS = {
  read: 'readFileSync alone',
  stream: 'load(createReadStream(file))',
  bytes: 'load(readFileSync(file))',
}

interface Run {
  readonly time: number
  readonly megabytes: number
  readonly nearest?: unknown
}

export const loading: Study = async ({ folder, rounds }) => {
  const file = join(folder, 'graph')
  const attempt = (way: string): Run =>
    ask(process.execPath, [besideThis('one-load.js'), way, file])
  // A child's peak memory starts from its parent's, so this process does not even build the index.
  const { nearest } = attempt('save')
  const runs = Array.from({ length: rounds }, () =>
    Object.keys(WAYS).map((way) => {
      const run = attempt(way)
      if (way === 'read' || isDeepStrictEqual(run.nearest, nearest)) return run
      throw new Error('A loaded index gave another answer')
    }),
  )
  const results = table([
    `A file of ${(statSync(file).size / 1e6).toFixed(0)} MB`,
    'ms',
    'Over reading',
    'Peak MB',
  ])
  const timeOf = (way: number): number => median(runs.map((each) => each[way].time))
  for (const [way, name] of Object.values(WAYS).entries()) {
    const megabytes = median(runs.map((each) => each[way].megabytes))
    results.push([
      name,
      timeOf(way).toFixed(0),
      `${(timeOf(way) / timeOf(0)).toFixed(2)}×`,
      megabytes.toFixed(0),
    ])
  }
  return results.toString()
}
