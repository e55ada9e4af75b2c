// Holds bundles to the budgets that the docs state.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, it } from 'vitest'
import { root } from '../../packages/tooling/test/samples.js'

const PACKAGES = ['vector', 'edit-distance', 'divergence', 'image', 'indexes', 'estimators']
const modules = await Promise.all(
  PACKAGES.map((name) => import(`../../packages/${name}/dist/index.js`)),
)
const packageOf = (name) => PACKAGES[modules.findIndex((module) => name in module)]

async function bundle(names) {
  const imports = names.map((name) => `import { ${name} } from '@nigh/${packageOf(name)}'\n`)
  const entry = join(root, 'entry.js')
  const own = (id) => (id === entry ? id : undefined)
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: own,
        load: (id) => own(id) && `${imports.join('')}console.log(${names})`,
      },
    ],
    build: { write: false, modulePreload: false, rollupOptions: { input: entry } },
  })
  expect(output).toHaveLength(1)
  return output[0]
}

const budgets = Array.from(
  readFileSync(join(root, 'docs/browsers.md'), 'utf8').matchAll(/^\| (`.*?) *\| +(\d+) KB \|/gm),
  ([, names, kilobytes]) => [names.match(/\w+/g), Number(kilobytes)],
)

it('every row of the table is a budget', () => {
  const [, section] = readFileSync(join(root, 'docs/browsers.md'), 'utf8').split('## Size')
  expect(budgets).toHaveLength(section.match(/^\|/gm).length - 2)
})

it.each(budgets)('%j takes at most %i KB gzipped', async (names, kilobytes) => {
  const { code } = await bundle(names)
  expect(gzipSync(code).length / 1000).toBeLessThanOrEqual(kilobytes)
})

const kernels = ['vector', 'edit-distance', 'image'].map((name) => ({
  name,
  wasm: /"(.*)"/.exec(
    readFileSync(join(root, `packages/${name}/src/generated/kernel.ts`), 'utf8'),
  )[1],
}))

it.each([
  ['euclidean', 'vector'],
  ['kl', 'vector'],
  ['levenshtein', 'edit-distance'],
  ['tangentDistance', 'image'],
])('%s brings one copy of the kernel of %s, no other, and no fp-ts', async (name, owner) => {
  const { code, moduleIds } = await bundle([name, 'createIndex', 'classifier'])
  const copies = kernels.flatMap(({ name, wasm }) =>
    code
      .split(wasm)
      .slice(1)
      .map(() => name),
  )
  expect(copies).toEqual([owner])
  expect(moduleIds.filter((id) => id.includes('fp-ts'))).toEqual([])
})
