import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'
import shared from '../../tsup.config.js'

// Each file that Node loads costs a small job most of a millisecond, so these two are bundled.
const BUNDLED = ['crc', 'pure-rand']

const notices = BUNDLED.map(
  (name) => `/*! Includes part of ${name}.\n${readFileSync(`node_modules/${name}/LICENSE`)}*/`,
)

export default defineConfig({ ...shared, footer: { js: notices.join('\n') } })
