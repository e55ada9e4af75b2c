// Finds the code samples in Markdown. A comment after a call is what that call prints.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../../..', import.meta.url))

const within = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`)

export const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'))

export const published = ['packages', 'apps']
  .flatMap(within)
  .filter((folder) => !manifestOf(folder).private)

export const pages = [
  'README.md',
  ...published.map((folder) => `${folder}/README.md`),
  ...['docs', 'docs/examples'].flatMap(within).filter((path) => path.endsWith('.md')),
]

/** A sample with a `[name]` is a file that the page's other samples use. */
export function samplesIn(page) {
  const blocks = readFileSync(join(root, page), 'utf8').matchAll(
    /^```(js|ts|sh)(?: \[(.+?)\])?\n(.*?)^```/gms,
  )
  return Array.from(blocks, ([, language, name, source]) => ({
    language,
    name,
    source,
    prints: Array.from(source.matchAll(/console\.log\(.*\) \/\/ (.*\n)/g), ([, line]) => line).join(
      '',
    ),
  }))
}

export const PLAIN_OUTPUT = { ...process.env, FORCE_COLOR: '0', NO_COLOR: undefined }
