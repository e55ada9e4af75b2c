// Builds a page, and opens it in Chromium.
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Browser, chromium } from 'playwright-core'
import { build, preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync)

export const hasBrowser = executablePath || process.env.NIGH_REQUIRE_BROWSER

export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}

/**
 * Call it in a `describe`. It returns a function that opens a URL for the length of a test, which
 * fails if the page logs or throws any error but a security policy's refusal.
 */
export function useBrowser() {
  let browser: Browser
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath })
  })
  afterAll(() => browser?.close())

  return async (url, options = {}) => {
    const page = await browser.newPage(options)
    const errors = []
    page.on('pageerror', (error) => errors.push(String(error)))
    page.on('console', (message) => {
      const isIcon = message.location().url.endsWith('favicon.ico')
      if (message.type() === 'error' && !isIcon) errors.push(message.text())
    })
    onTestFinished(async () => {
      await page.close()
      expect(errors.filter((text) => !text.includes('Content Security Policy'))).toEqual([])
    })
    await page.goto(url)
    return page
  }
}

/** The same for a path in a folder, which is served as it is. */
export function useStaticSite(folder: () => string) {
  const open = useBrowser()
  return async (path, headers = {}, options = {}) => {
    const server = await preview({
      configFile: false,
      appType: 'mpa',
      build: { outDir: folder() },
      preview: { headers, host: '127.0.0.1', port: 0 },
    })
    onTestFinished(() => server.close())
    return open(server.resolvedUrls.local[0] + path, options)
  }
}

/** The same for a page that is first bundled. */
export function usePage(folder: URL) {
  let outDir: string
  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'nigh-'))
    await build({
      root: fileURLToPath(folder),
      configFile: false,
      logLevel: 'error',
      build: { outDir },
    })
  })
  afterAll(() => rmSync(outDir, { recursive: true }))
  const open = useStaticSite(() => outDir)
  return (headers, options = {}) => open('', headers, options)
}
