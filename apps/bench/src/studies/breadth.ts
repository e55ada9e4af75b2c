// Every distance, index and estimator at three sizes and in Chromium. Few have a peer, so it looks
// for a job that grows faster than its points, or that is far slower than its kin.
import { withPage } from '../chromium.js'
import { besideThis } from '../processes.js'
import { CHROMIUM } from '../race.js'
import { JOBS } from '../sweep.js'
import { table } from '../tables.js'
import type { Study } from './study.js'

const SIZES = [200, 20_000, 200_000]

export const breadth: Study = async ({ folder, threads }) => {
  const names = Object.keys(JOBS)
  const inPage: string[] = []
  if (CHROMIUM) {
    await withPage(besideThis('sweep.js'), folder, CHROMIUM, async (page) => {
      for (const name of names) {
        const run = (size: number): Promise<number> =>
          page.evaluate(`bench.JOBS[${JSON.stringify(name)}](${size}, ${threads})`)
        // As in Node, a small job goes first.
        await run(SIZES[0])
        inPage.push((await run(SIZES[2])).toFixed(0))
      }
    })
  }
  const sizes = SIZES.map((size) => size.toLocaleString('en'))
  const results = table(['Milliseconds', ...sizes, 'The last in Chromium'])
  for (const [i, name] of names.entries()) {
    const times: string[] = []
    for (const size of SIZES) times.push((await JOBS[name](size, threads)).toFixed(0))
    results.push([name, ...times, inPage[i] ?? ''])
  }
  return results.toString()
}
