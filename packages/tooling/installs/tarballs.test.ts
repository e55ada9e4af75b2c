import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { publint } from 'publint'
import { expect, it, onTestFinished } from 'vitest'
import { manifestOf, published, root, samplesIn } from '../test/samples.js'
import { createProject, mnistErrors, tarballs } from './project.js'

const packages = published.map((folder) => ({ folder, ...manifestOf(folder) }))
const libraries = packages.filter(({ exports }) => exports)
const IMPORT = /^import (?:\* as )?(.*?) from '(.*?)'/gms

function temporaryProject() {
  const project = createProject()
  onTestFinished(() => rmSync(project.folder, { recursive: true }))
  return project
}

it.each(packages)(
  '$name is clean under publint and attw',
  async ({ name, exports, sideEffects }) => {
    const tarball = new Uint8Array(readFileSync(tarballs[name])).buffer
    expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([])
    if (!exports) return
    expect(sideEffects).toBe(false)
    const attw = join(root, 'packages/tooling/node_modules/.bin/attw')
    execFileSync(attw, [tarballs[name], '--profile', 'esm-only'], { encoding: 'utf8' })
  },
)

it.each(libraries)(
  '$name installs alone, and runs its example by import and by require',
  ({ name, folder, exports }) => {
    const project = temporaryProject()
    function run(file, source) {
      writeFileSync(join(project.folder, file), source)
      return project.run(process.execPath, file)
    }
    project.install([name])
    const entries = Object.keys(exports).map((path) => name + path.slice(1))
    expect(run('alone.mjs', entries.map((entry) => `import '${entry}'\n`).join(''))).toBe('')
    for (const file of ['README.md', 'LICENSE'])
      expect(existsSync(join(project.folder, 'node_modules', name, file))).toBe(true)

    const { source, prints } = samplesIn(`${folder}/README.md`).find(
      ({ language }) => language === 'js',
    )
    const named = Array.from(source.matchAll(IMPORT), ([, , specifier]) => specifier)
    if (named.some((each) => each !== name)) project.install([name, ...named])
    expect(run('example.mjs', source)).toBe(prints)
    expect(
      run('example.cjs', `(async () => {${source.replace(IMPORT, "const $1 = require('$2')")}})()`),
    ).toBe(prints)
  },
)

it('the command evaluates MNIST from its tarball', () => {
  const project = temporaryProject()
  project.install(['@nigh/cli'])
  expect(mnistErrors(project)).toBe(283)
})
