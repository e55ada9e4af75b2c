import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'

// Each file that Node loads costs a small job most of a millisecond. So a package that has one of
// these as a dev dependency gets it bundled, and has to carry its licence.
const BUNDLED = ['crc', 'pure-rand']

const { devDependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8'))
const notices = BUNDLED.filter((name) => name in devDependencies).map(
  (name) => `/*! Includes part of ${name}.\n${readFileSync(`node_modules/${name}/LICENSE`)}*/`,
)

// Every package builds with this file; tsup finds it by looking upwards.
export default defineConfig({
  format: 'esm',
  target: 'es2022',
  clean: true,
  removeNodeProtocol: false,
  footer: { js: notices.join('\n') },
})
