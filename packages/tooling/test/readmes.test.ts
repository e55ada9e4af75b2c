import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const packages = readdirSync(join(root, 'packages')).filter((name) => name !== 'tooling')
const folders = ['.', ...packages.map((name) => `packages/${name}`)]

it.each(folders)('the examples in %s/README.md print what their comments say', (folder) => {
  const examples = [
    ...readFileSync(join(root, folder, 'README.md'), 'utf8').matchAll(/```js\n(.*?)```/gs),
  ]
  expect(examples.length).toBeGreaterThan(0)
  for (const [, source] of examples) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', source], {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0', NO_COLOR: undefined },
    })
    const comments = [...source.matchAll(/\) \/\/ (.*\n)/g)].map(([, comment]) => comment)
    expect(printed).toBe(comments.join(''))
  }
})

it('every link between files leads somewhere', () => {
  const pages = readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)
  const broken = [...pages, ...folders.map((folder) => `${folder}/README.md`)].flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)]
      .map(([, link]) => join(page, '..', link))
      .filter((path) => !existsSync(join(root, path))),
  )
  expect(broken).toEqual([])
})
