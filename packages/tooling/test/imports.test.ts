import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { temporaryFolder } from './workspace.js'

const script = fileURLToPath(new URL('../src/check-imports.js', import.meta.url))
const folders = ['runtime', 'metric-space', 'vector', 'indexes'].map((name) => `packages/${name}`)

function check(from, source, dependencies = {}) {
  const cwd = temporaryFolder()
  for (const folder of [...folders, 'apps/cli', 'apps/mnist']) {
    mkdirSync(join(cwd, folder, 'src'), { recursive: true })
    writeFileSync(
      join(cwd, folder, 'package.json'),
      JSON.stringify(folder === from ? { dependencies } : {}),
    )
  }
  writeFileSync(join(cwd, from, 'src/index.ts'), source)
  return spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' })
}

it.each([
  ['packages/indexes', "import { runJob } from '@nigh/runtime'"],
  ['apps/mnist', "import { euclidean } from '@nigh/vector'"],
  ['apps/cli', "import { mnistCommand } from '@nigh/mnist'"],
])('lets %s %s', (from, source) => {
  expect(check(from, source).status).toBe(0)
})

it.each([
  ['packages/indexes', "import type { Vector } from '@nigh/vector'"],
  ['packages/indexes', "export * from '../../vector/src/index.js'"],
  ['packages/runtime', "await import('@nigh/metric-space')"],
  ['packages/vector', "import '@nigh/mnist'"],
  ['apps/mnist', "import '@nigh/cli'"],
])('does not let %s %s', (from, source) => {
  expect(check(from, source)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/index.ts may not/),
  })
})

it('checks manifests too', () => {
  expect(check('packages/indexes', '', { '@nigh/vector': '*' }).stderr).toMatch(
    /package.json may not/,
  )
})
