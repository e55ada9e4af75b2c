import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const main = fileURLToPath(new URL('../dist/main.js', import.meta.url))
const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' })
export const nigh = (...args) => node(main, ...args)

export function withPeakMemory(...args) {
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS / 1024))'
  const { stdout, stderr } = node('--import', `data:text/javascript,${report}`, main, ...args)
  return { stdout, megabytes: Number.parseFloat(stderr) }
}
