// What the root's npm scripts run. It needs only Node and npm: it fetches the pinned pnpm, installs,
// builds, and then does the task. Set-up goes to standard error, which leaves output to the task.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' }
const [task, ...args] = process.argv.slice(2)

/**
 * Runs a script in Node, and exits with its status if it fails.
 * @param {string[]} command @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function node(command, options) {
  const { status, error } = spawnSync(process.execPath, command, {
    cwd: root,
    env,
    stdio: 'inherit',
    ...options,
  })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}

/** @param {string[]} command @param {'inherit' | 2} [output] */
function pnpm(command, output = 'inherit') {
  const manager = process.env.npm_execpath
  if (!manager) throw new Error(`Run this as "npm run ${task}"`)
  // Going through the package manager's own script needs no shell, on Windows either.
  const prefix = /pnpm[^\\/]*$/.test(manager) ? [] : ['exec', '--yes', '--', packageManager]
  node([manager, ...prefix, ...command], { stdio: ['inherit', output, 'inherit'] })
}

/** @param {string[]} turboArguments */
function prepare(...turboArguments) {
  pnpm(['install', '--frozen-lockfile', '--config.confirm-modules-purge=false'], 2)
  pnpm(['exec', 'turbo', 'run', ...turboArguments, '--output-logs=errors-only'], 2)
}

/** Relative paths are the user's, so an app runs where npm was called. @param {string} app @param {string[]} appArguments */
function runApp(app, appArguments) {
  prepare('build', `--filter=@nigh/${app}`)
  node([join(root, 'apps', app, 'dist/main.js'), ...appArguments], { cwd: process.env.INIT_CWD })
}

if (task === 'start') runApp('cli', args.length > 0 ? args : ['mnist'])
if (task === 'bench') runApp('bench', args)
if (task === 'test') {
  prepare('build')
  pnpm(['exec', 'vitest', 'run', ...args])
}
if (task === 'check') {
  prepare('typecheck')
  pnpm(['exec', 'biome', 'ci', '--error-on-warnings'])
  node(['packages/tooling/src/check-imports.js'])
}
