import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { hasBrowser, ISOLATED, usePage } from '../../tooling/test/browser.js'

const withPolicy = (policy) => ({ ...ISOLATED, 'Content-Security-Policy': policy })

describe.runIf(hasBrowser)('a bundled page in Chromium', () => {
  const open = usePage(new URL('page', import.meta.url))

  async function run(headers, scenario, argument) {
    const page = await open(headers)
    // From a timer, so that the page's own policy applies and not the debugger's.
    return page.evaluate(
      ([name, value]) =>
        new Promise((resolve) => setTimeout(resolve)).then(() => scenarios[name](value)),
      [scenario, argument],
    )
  }

  it.each([
    ['isolation', ISOLATED, { wasm: true, workers: true }],
    ['no isolation', {}, { wasm: true, workers: false }],
    ['workers forbidden', withPolicy("worker-src 'none'"), { wasm: true, workers: false }],
    [
      'imports forbidden',
      withPolicy("script-src 'self' 'wasm-unsafe-eval'; worker-src blob:"),
      { wasm: true, workers: false },
    ],
    ['Wasm forbidden', withPolicy("script-src 'self'"), { wasm: false, workers: false }],
  ])('answers exactly with %s', async (_, headers, uses) => {
    const { found, expected, instances, chunksFromWorkers } = await run(
      headers,
      'batch',
      uses.wasm ? 60_000 : 200,
    )
    expect(found).toEqual(expected)
    expect({ wasm: instances > 0, workers: chunksFromWorkers > 0 }).toEqual(uses)
  })

  it.each([
    ['isolation', ISOLATED],
    ['Wasm forbidden', withPolicy("script-src 'self'")],
  ])('saves, loads and searches a tree of strings with %s', async (_, headers) => {
    expect(await run(headers, 'words')).toMatchObject({ wrong: 0 })
  })

  it.each([
    ['isolation', ISOLATED],
    ['no isolation', {}],
    ['Wasm forbidden', withPolicy("script-src 'self'")],
  ])('builds, loads and searches a graph and hash tables with %s', async (_, headers) => {
    expect(await run(headers, 'approximate')).toBeGreaterThan(0.9)
  })

  it('loads what Node saved, and saves the same bytes', async () => {
    const bytes = [...readFileSync(new URL('fixtures/format-1/hnsw.nigh', import.meta.url))]
    expect(await run({}, 'resave', bytes)).toEqual([bytes, bytes])
  })

  it.each([
    ['1,000 small indexes', { indexCount: 1000, pointCount: 1000 }],
    ['more large indexes than it has Wasm memories for', { indexCount: 135, pointCount: 17_000 }],
  ])('keeps %s alive at once', async (_, sizes) => {
    const { found, instances } = await run(ISOLATED, 'crowd', sizes)
    expect(found).toEqual([...Array(sizes.indexCount).keys()])
    expect(instances).toBeGreaterThan(0)
  })
})
