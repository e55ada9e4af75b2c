// A user's project outside the checkout, which gets Nigh from the tarballs of `npm run pack`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { manifestOf, PLAIN_OUTPUT, published, root } from '../test/samples.js'

export const tarballs = Object.fromEntries(
  published
    .map(manifestOf)
    .map(({ name, version }) => [
      name,
      join(root, `tarballs/${name.slice(1).replace('/', '-')}-${version}.tgz`),
    ]),
)

// pnpm and vitest point these at the workspace, which a user's shell would not.
const env = Object.fromEntries(
  Object.entries(PLAIN_OUTPUT).filter(
    ([name]) => !/^(npm_(?!config_registry)|NODE_(PATH|ENV)$|VITEST)/.test(name),
  ),
)
export const USER_ENVIRONMENT = { ...env, NEXT_TELEMETRY_DISABLED: '1' }

const TESTED = manifestOf('docs').devDependencies

export const NPM_INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline']

export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'nigh-'))
  const run = (command, ...args) =>
    execFileSync(command, args, {
      cwd: folder,
      env: USER_ENVIRONMENT,
      encoding: 'utf8',
      stdio: 'pipe',
    })

  /** Makes these the project's only dependencies: Nigh's by name, and others with their ranges. */
  function install(names, others = {}) {
    const overrides = Object.fromEntries(
      Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]),
    )
    const dependencies = {
      ...Object.fromEntries(names.map((name) => [name, overrides[name] ?? TESTED[name]])),
      ...others,
    }
    writeFileSync(
      join(folder, 'package.json'),
      JSON.stringify({ type: 'module', dependencies, overrides }),
    )
    run('npm', ...NPM_INSTALL, '--ignore-scripts')
  }
  return { folder, run, install }
}

export function mnistErrors({ run }) {
  return JSON.parse(run('node_modules/.bin/nigh', 'mnist', '--k', '3', '--json')).results[0].errors
}
