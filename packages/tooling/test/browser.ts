// Builds a page, and opens it in Chromium.
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Browser, chromium } from 'playwright-core'
import { build, type InlineConfig, preview } from 'vite'
import { afterAll, beforeAll, onTestFinished } from 'vitest'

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

/** Call it in a `describe`. It returns a function that opens the page for the length of a test. */
export function usePage(folder: URL) {
  let browser: Browser
  let config: InlineConfig

  beforeAll(async () => {
    config = {
      root: fileURLToPath(folder),
      configFile: false,
      logLevel: 'error',
      build: { outDir: mkdtempSync(join(tmpdir(), 'nigh-')) },
    }
    await build(config)
    browser = await chromium.launch({ executablePath })
  })

  afterAll(async () => {
    await browser?.close()
    rmSync(config.build.outDir, { recursive: true })
  })

  return async (headers, options = {}) => {
    const server = await preview({ ...config, preview: { headers, host: '127.0.0.1', port: 0 } })
    const page = await browser.newPage(options)
    onTestFinished(() => page.close().then(() => server.close()))
    await page.goto(server.resolvedUrls.local[0])
    return page
  }
}
