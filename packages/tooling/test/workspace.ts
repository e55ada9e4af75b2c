import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nigh-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

/** The URL of a built package, for a script in another process to import. */
export function built(name) {
  return JSON.stringify(new URL(`../../${name}/dist/index.js`, import.meta.url))
}

/** Runs a module in a fresh process, which must exit by itself, and parses what it prints. */
export function runScript(source) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', source],
    {
      encoding: 'utf8',
      timeout: 100_000,
    },
  )
  if (status !== 0 || stderr) throw new Error(`The script ended with status ${status}: ${stderr}`)
  return JSON.parse(stdout)
}
