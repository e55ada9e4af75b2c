// What the root's npm scripts run. It needs only Node and npm: it fetches the pinned pnpm, installs,
// builds, and then does the task. Set-up is silent unless it fails.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const { packageManager, engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' }
const node = process.execPath
const [task, ...args] = process.argv.slice(2)
const isUnderPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/')

// npm only warns of this.
if (Number.parseInt(process.versions.node, 10) < Number(engines.node.slice('>='.length))) {
  console.error(`Nigh needs Node ${engines.node}, and this is ${process.version}`)
  process.exit(1)
}

/**
 * Runs a program, and exits with its status if it fails. Piped output is shown only then.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function run([program, ...command], options) {
  const settings = { cwd: root, env, stdio: /** @type {const} */ ('inherit'), ...options }
  const { status, error, stdout, stderr } = spawnSync(program, command, settings)
  if (error) throw error
  if (status === 0) return
  process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`)
  process.exit(status ?? 1)
}

/** @param {string[]} command @param {'inherit' | 'pipe'} [stdio] */
function pnpm(command, stdio = 'inherit') {
  const manager = process.env.npm_execpath
  if (!manager) throw new Error(`Run this as "npm run ${task}"`)
  // Going through the package manager's own file needs no shell, on Windows either.
  const prefix = isUnderPnpm ? [manager] : [node, manager, 'exec', '--yes', '--', packageManager]
  run([...prefix, ...command], { stdio })
}

/** @param {string[]} turboArguments */
function prepare(...turboArguments) {
  if (!existsSync(join(root, 'node_modules'))) console.error('Installing and building, this once…')
  pnpm(
    ['install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'],
    'pipe',
  )
  pnpm(['exec', 'turbo', 'run', ...turboArguments, '--output-logs=errors-only'], 'pipe')
}

/**
 * Relative paths are the user's, so an app runs where npm was called.
 * @param {string} app
 * @param {string[]} appArguments
 */
function runApp(app, appArguments) {
  prepare('build', '--filter=@nigh/cli', `--filter=@nigh/${app}`)
  run([node, join(root, 'apps', app, 'dist/main.js'), ...appArguments], {
    cwd: process.env.INIT_CWD,
  })
}

if (task === 'start')
  runApp('cli', args.length > 0 ? args : ['mnist', '--report', 'mnist-report.html'])
if (task === 'bench') runApp('bench', args)
if (task === 'playground') {
  prepare('build', '--filter=@nigh/renderer')
  pnpm(['exec', 'vite', 'apps/renderer/page', ...args])
}
if (task === 'build') prepare('build')
if (task === 'docs') {
  prepare('generate')
  pnpm(['--filter=@nigh/docs', 'exec', 'vitepress', 'dev', ...args])
}
if (task === 'site') {
  prepare('site')
  console.log(join(root, 'docs/.vitepress/dist'))
}
if (task === 'pack' || task === 'test:packages') {
  prepare('build')
  const folder = join(root, 'tarballs')
  rmSync(folder, { recursive: true, force: true })
  const published = [
    '--filter=@nigh/*',
    ...['docs', 'bench', 'tooling'].map((name) => `--filter=!@nigh/${name}`),
  ]
  pnpm([...published, 'pack', '--pack-destination', folder], 'pipe')
  console.log(folder)
}
if (task === 'test:packages') pnpm(['exec', 'vitest', 'run', '--project=packages', ...args])
if (task === 'test') {
  prepare('build', 'site')
  pnpm(['exec', 'vitest', 'run', '--project=source', ...args])
}
// npm runs this when it installs the repository from git. pnpm runs it after every install.
if (task === 'prepare' && !isUnderPnpm) {
  env.NIGH_NO_TYPES = '1'
  prepare('build', '--filter=@nigh/cli')
  run([node, 'packages/tooling/src/bundle-command.js'])
}
if (task === 'check') {
  prepare('typecheck')
  pnpm(['exec', 'biome', 'ci', '--error-on-warnings'])
  run([node, 'packages/tooling/src/check-imports.js'])
}
