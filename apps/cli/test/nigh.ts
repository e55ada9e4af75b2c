import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const main = fileURLToPath(new URL('../dist/main.js', import.meta.url))
export const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' })
export const nigh = (...args) => node(main, ...args)
