import { readFileSync } from 'node:fs'
import { type DefaultTheme, defineConfig, type MarkdownRenderer } from 'vitepress'
import { EXAMPLES, GUIDES, INTERNALS, PACKAGES } from './pages.js'

function section(
  text: string,
  folder: string,
  pages: Record<string, string>,
): DefaultTheme.SidebarItem {
  const items = Object.entries(pages).map(([name, title]) => ({ text: title, link: folder + name }))
  return { text, items, collapsed: false }
}

/** Pages link to READMEs by their places in the repository, so that they can be read there too. */
function linkToPackagePages(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('readmes', ({ tokens }) => {
    for (const link of tokens.flatMap(({ children }) => children ?? [])) {
      const [, name, anchor = ''] =
        /\.\.\/packages\/([\w-]+)(?:\/README\.md)?(#.*)?$/.exec(link.attrGet('href') ?? '') ?? []
      if (name) link.attrSet('href', `/packages/${name}.md${anchor}`)
    }
  })
}

/** Other samples import one that has a file's name, and VitePress shows that only in a group. */
function showFileNames(markdown: MarkdownRenderer): void {
  const { fence } = markdown.renderer.rules
  markdown.renderer.rules.fence = (tokens, at, ...rest) => {
    const name = /\[([\w.-]+)\]/.exec(tokens[at].info)?.[1]
    return (name ? `<p class="file-name">${name}</p>` : '') + fence?.(tokens, at, ...rest)
  }
}

const api = JSON.parse(
  readFileSync(new URL('../api/typedoc-sidebar.json', import.meta.url), 'utf8'),
)
const base = process.env.NIGH_DOCS_BASE ?? '/'

export default defineConfig({
  title: 'Nigh',
  description: 'Nearest-neighbour search and learning in any metric space, for TypeScript',
  lang: 'en-GB',
  base,
  head: [['link', { rel: 'icon', href: `${base}logo.svg` }]],
  srcExclude: ['scripts/**', 'try.*/**'],
  markdown: { config: (markdown) => void markdown.use(linkToPackagePages).use(showFileNames) },
  vite: {
    // Otherwise the dev server finds these one page at a time, and reloads for each.
    optimizeDeps: { entries: ['live/*.tsx'] },
    esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
    build: { target: 'esnext', chunkSizeWarningLimit: 1500 },
  },
  themeConfig: {
    logo: '/logo.svg',
    search: { provider: 'local' },
    outline: [2, 3],
    nav: [
      { text: 'Guide', link: '/getting-started' },
      { text: 'Examples', link: '/examples/digits', activeMatch: '^/examples/' },
      { text: 'Packages', link: '/packages/vector', activeMatch: '^/packages/' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
    ],
    sidebar: {
      '/': [
        section('Guide', '/', GUIDES),
        section('Live examples', '/examples/', EXAMPLES),
        section('Packages', '/packages/', PACKAGES),
        section('For contributors', '/', INTERNALS),
      ],
      '/api/': [{ text: 'API reference', link: '/api/', items: api }],
    },
    footer: { message: 'Released under the MIT licence.' },
  },
})
