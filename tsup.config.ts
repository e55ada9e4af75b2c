import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'

// Each file that Node loads costs a small job most of a millisecond, and a page with no bundler
// cannot load CommonJS. So a package that has one of these as a dev dependency gets it bundled, and
// has to carry its licence.
const BUNDLED = {
  crc: 'LICENSE',
  'pure-rand': 'LICENSE',
  'fast-levenshtein': 'LICENSE.md',
  'fastest-levenshtein': 'LICENSE.md',
}

const { exports, devDependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8'))
const notices = Object.entries(BUNDLED)
  .filter(([name]) => name in devDependencies)
  .map(
    ([name, file]) =>
      `/*! Includes part of ${name}.\n${readFileSync(`node_modules/${name}/${file}`)}*/`,
  )

// Every package builds with this file; tsup finds it by looking upwards.
export default defineConfig({
  format: 'esm',
  target: 'es2025',
  clean: true,
  // Declarations are most of a build's time, and an install of the command from git needs none.
  dts: exports !== undefined && !process.env.NIGH_NO_TYPES,
  // Parsing is half of a small job's time. Names stay for stack traces, and marks for tree shaking.
  minify: exports === undefined || process.env.NIGH_PROFILE ? false : 'terser',
  terserOptions: {
    module: true,
    compress: false,
    keep_classnames: true,
    keep_fnames: true,
    format: { ascii_only: true, preserve_annotations: true, max_line_len: 200 },
  },
  removeNodeProtocol: false,
  footer: { js: notices.join('\n') },
})
