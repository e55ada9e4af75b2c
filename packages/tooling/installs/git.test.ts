import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it, onTestFinished } from 'vitest'
import { root } from '../test/samples.js'
import { createProject, mnistErrors, NPM_INSTALL } from './project.js'

it('the command installs from the last commit, and evaluates MNIST', () => {
  const project = createProject()
  const { folder, run } = project
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'package.json'), '{}')
  const commit = run('git', '-C', root, 'rev-parse', 'HEAD').trim()
  run('npm', ...NPM_INSTALL, `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${commit}`)
  expect(mnistErrors(project)).toBe(283)

  // A report loads the libraries that the bundle keeps in other files.
  writeFileSync(join(folder, 'sizes.csv'), `cm,size\n${'1,small\n9,large\n'.repeat(20)}`)
  run(
    'node_modules/.bin/nigh',
    'evaluate',
    'sizes.csv',
    '--target',
    'size',
    '--report',
    'sizes.html',
  )
  expect(readFileSync(join(folder, 'sizes.html'), 'utf8')).toContain('<svg')
})
