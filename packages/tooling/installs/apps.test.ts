// The apps in docs/samples, on the tarballs.
import { spawn } from 'node:child_process'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { hasBrowser, ISOLATED, useBrowser, useStaticSite } from '../test/browser.js'
import { root } from '../test/samples.js'
import { createProject, USER_ENVIRONMENT } from './project.js'

function useSample(name, others = {}) {
  const project = createProject()
  beforeAll(() => {
    cpSync(join(root, 'docs/samples', name), project.folder, { recursive: true })
    project.install(
      ['vector', 'edit-distance', 'indexes', 'estimators'].map((each) => `@nigh/${each}`),
      others,
    )
  })
  afterAll(() => rmSync(project.folder, { recursive: true }))
  return project
}

describe.runIf(hasBrowser)('a Vite app', () => {
  const { folder, run } = useSample('vite', { vite: '~7.3.8', 'idb-keyval': '^6.3.0' })
  beforeAll(() => void run('node_modules/.bin/vite', 'build'))
  const open = useStaticSite(() => join(folder, 'dist'))

  const dimensions = 32
  const wave = (count, phase) =>
    Array.from({ length: count * dimensions }, (_, i) => Math.round(99 * Math.sin(i * i + phase)))
  const job = { points: wave(5000, 0), queries: wave(1000, 1), dimensions }
  const expected = Array.from({ length: 1000 }, (_, query) =>
    Array.from({ length: 5000 }, (_, id) => {
      let sum = 0
      for (let j = 0; j < dimensions; j++)
        sum += (job.queries[query * dimensions + j] - job.points[id * dimensions + j]) ** 2
      return { id, distance: Math.sqrt(sum) }
    })
      .sort((a, b) => a.distance - b.distance || a.id - b.id)
      .slice(0, 5),
  )

  it.each([
    ['isolation', ISOLATED, { isolated: true, wasm: true }],
    ['no isolation', {}, { isolated: false, wasm: true }],
    [
      'Wasm forbidden',
      { 'Content-Security-Policy': "script-src 'self'" },
      { isolated: false, wasm: false },
    ],
  ])(
    'gives a plain scan’s answers with %s, in the page and in its own worker',
    async (_, headers, page) => {
      const tab = await open('', headers)
      const workers = []
      tab.on('worker', (worker) => workers.push(worker.url()))
      const found = await tab.evaluate(async (text) => {
        // From a timer, so that the page's own policy applies and not the debugger's.
        await new Promise((resolve) => setTimeout(resolve))
        const wasm = await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).then(
          Boolean,
          () => false,
        )
        const rows = [
          await app.onMainThread(JSON.parse(text)),
          await app.inWorker(JSON.parse(text)),
        ]
        return JSON.stringify({ isolated: crossOriginIsolated, wasm, rows })
      }, JSON.stringify(job))
      expect(JSON.parse(found)).toEqual({ ...page, rows: [expected, expected] })
      expect(workers.some((url) => url.startsWith('blob:'))).toBe(page.isolated)
    },
  )

  it('finds its model in IndexedDB after a reload', async () => {
    const tab = await open('')
    await tab.evaluate(() => app.remember())
    await tab.reload()
    expect(await tab.evaluate(() => app.recall())).toBe('large')
  })
})

describe.runIf(hasBrowser)('a page with no bundler', () => {
  const { folder } = useSample('plain')
  const open = useStaticSite(() => folder)

  it('predicts', async () => {
    expect(await (await open('')).locator('body').innerText()).toBe('British')
  })
})

describe.runIf(hasBrowser)('a Next.js production build', () => {
  const { folder, run } = useSample('next', {
    next: '~16.5.0',
    react: '^19.0.0',
    'react-dom': '^19.0.0',
  })
  const open = useBrowser()

  it('searches on the server and in the page', async () => {
    run('node_modules/.bin/next', 'build')
    const server = spawn('node_modules/.bin/next', ['start', '-H', '127.0.0.1', '-p', '0'], {
      cwd: folder,
      env: USER_ENVIRONMENT,
    })
    onTestFinished(() => void server.kill())
    let printed = ''
    server.stdout.on('data', (text) => {
      printed += text
    })
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/Ready/)
    const page = await open(/http:\/\/127\.0\.0\.1:\d+/.exec(printed)[0])
    for (const place of ['#server', '#browser'])
      expect(await page.locator(place).innerText()).toBe('3000')
  })
})
