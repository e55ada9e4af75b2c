import { once } from 'node:events'
import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { build } from 'esbuild'
import { chromium, type Page } from 'playwright-core'
import { besideThis } from './processes.js'
import type { Trial } from './workloads.js'

/** A new browser is busy with itself for a while. */
const SETTLING_MILLISECONDS = 2000

/** Runs one trial in a new page, and returns its seconds. */
export function runInChromium(trial: Trial, executablePath: string): Promise<number> {
  return withPage(besideThis('in-page.js'), trial.folder, executablePath, (page) =>
    page.evaluate<number>(`bench.run(${JSON.stringify(trial)})`),
  )
}

/** Opens a cross-origin isolated page in a new browser, with a module's exports as `bench`. */
export async function withPage<Result>(
  module: string,
  folder: string,
  executablePath: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const { outputFiles } = await build({
    entryPoints: [module],
    bundle: true,
    globalName: 'bench',
    write: false,
  })
  const server = createServer(async (request, response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin')
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp')
    if (request.url === '/rows') return void createReadStream(join(folder, 'rows')).pipe(response)
    if (request.url === '/answers') await writeFile(join(folder, 'answers'), request)
    response.setHeader('Content-Type', 'text/html').end()
  })
  const browser = await chromium.launch({ executablePath })
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const page = await browser.newPage()
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)
    await page.addScriptTag({ content: outputFiles[0].text })
    await setTimeout(SETTLING_MILLISECONDS)
    return await use(page)
  } finally {
    await browser.close()
    server.close()
  }
}
