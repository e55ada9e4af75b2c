// Fails if a package's source or run-time dependencies go against the direction of imports. It
// checks the workspace in the current folder.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import ts from 'typescript'
import { mayImport } from './import-rules.js'

const folders = ['packages', 'apps']
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
  .filter((folder) => existsSync(join(folder, 'package.json')))

/** @param {string} folder @returns {Generator<[file: string, specifier: string]>} */
function* importsOf(folder) {
  const manifest = join(folder, 'package.json')
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(manifest, 'utf8'))
  for (const name of Object.keys({ ...dependencies, ...peerDependencies })) yield [manifest, name]
  for (const part of ['src', 'assembly'].filter((name) => existsSync(join(folder, name)))) {
    for (const name of readdirSync(join(folder, part), { recursive: true, encoding: 'utf8' })) {
      if (!/\.[jt]sx?$/.test(name)) continue
      const file = join(folder, part, name)
      for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles)
        yield [file, fileName]
    }
  }
}

for (const folder of folders) {
  for (const [file, specifier] of importsOf(folder)) {
    const escapes =
      specifier.startsWith('.') && relative(folder, join(dirname(file), specifier)).startsWith('..')
    if (!escapes && mayImport(folder, specifier, folders)) continue
    console.error(`${file} may not import ${specifier}`)
    process.exitCode = 1
  }
}
if (!process.exitCode) console.log(`Imports point one way in all ${folders.length} packages.`)
