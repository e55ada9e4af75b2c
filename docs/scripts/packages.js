// Makes a page of each package's README, so that npm and the site show one text.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { PACKAGES } from '../.vitepress/pages.js'

/**
 * The site has no source files, so a link to one becomes its text alone.
 * @param {string} folder @param {string} text @param {string} target
 */
function relink(folder, text, target) {
  const [file, anchor] = target.split('#')
  const path = posix.join(folder, file)
  const [, name] = /^packages\/([^/]+)(?:\/README\.md)?$/.exec(path) ?? []
  const page = name ? `./${name}.md` : path.startsWith('docs/') && `../${path.slice(5)}`
  return page ? `[${text}](${page}${anchor ? `#${anchor}` : ''})` : text
}

rmSync('packages', { recursive: true, force: true })
mkdirSync('packages')
for (const name of Object.keys(PACKAGES)) {
  const folder = `packages/${name}`
  const page = readFileSync(`../${folder}/README.md`, 'utf8').replace(
    /\[([^\][]+)\]\((?!https?:|#)([\w./#-]+)\)/g,
    (_, text, target) => relink(folder, text, target),
  )
  writeFileSync(`${folder}.md`, page)
}
