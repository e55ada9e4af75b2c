import { ask, besideThis } from './processes.js'
import { median } from './statistics.js'

const PRINT_PEAK =
  'process.on("exit", () => console.log(process.resourceUsage().maxRSS * 1024 / 1e6))'

/** Figures that have no peer, each a line of text. */
export function measureLimits(rounds: number, threads: number): string[] {
  const command = [besideThis('../../cli/dist/main.js'), 'mnist', '--threads', String(threads)]
  const runs = Array.from({ length: rounds }, () => {
    const start = performance.now()
    const peak = ask<number>(process.execPath, [
      '--import',
      `data:text/javascript,${PRINT_PEAK}`,
      ...command,
    ])
    const seconds = (performance.now() - start) / 1000
    return { seconds, peak, small: ask<number>(process.execPath, [besideThis('small-job.js')]) }
  })
  const typical = (figure: keyof (typeof runs)[0], digits: number): string =>
    median(runs.map((run) => run[figure])).toFixed(digits)
  return [
    `nigh mnist, from start to exit: ${typical('seconds', 2)} s, peaking at ${typical('peak', 0)} MB (limit 400 MB)`,
    `Import, index 150 points and answer one query: ${typical('small', 1)} ms (limit 20 ms)`,
  ]
}
