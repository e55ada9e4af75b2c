import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { laws } from '@nigh/laws'
import { flip, metric } from '@nigh/metric-space'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { dtw } from '../../metric-space/examples/dtw.js'
import { expectExactSearches, expectToTravel } from '../../tooling/test/searches.js'
import { built, temporaryFolder } from '../../tooling/test/workspace.js'
import { bruteForce } from '../src/index.js'

const series = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 12 })
const count = (length) => Array.from({ length }, (_, i) => i)

describe.each([0, 2, Infinity])('dynamic time warping with a window of %d', (window) => {
  for (const law of laws(dtw({ window }), series, { runs: 60 })) it(law.name, law.check)

  it('is the best of all the paths in the window', async () => {
    function best(a, b, i, j) {
      const extra = b.length - a.length
      if (i < 0 || j < 0) return i === j ? 0 : Infinity
      if (j - i > window + Math.max(extra, 0) || j - i < Math.min(extra, 0) - window)
        return Infinity
      return (
        (a[i] - b[j]) ** 2 +
        Math.min(best(a, b, i - 1, j), best(a, b, i, j - 1), best(a, b, i - 1, j - 1))
      )
    }
    const short = series.map((each) => each.slice(0, 6))
    const property = fc.property(
      short,
      short,
      (a, b) => dtw({ window })(a, b) === Math.sqrt(best(a, b, a.length - 1, b.length - 1)),
    )
    await fc.assert(property, { seed: 1, numRuns: 300 })
  })

  it('gives exact answers, on workers too', async () => {
    const points = await fc.sample(series, { numRuns: 1500, seed: 2 })
    const queries = points.splice(0, 6)
    await expectExactSearches(bruteForce(dtw({ window }), points), dtw({ window }), points, queries)
    await expectToTravel(dtw({ window }), points, queries)
  })
})

/** A module whose distance takes 50 µs, and is 1 more on a worker where not 0, so that tests can tell. */
async function plugin(exported = 'export const slow = make()') {
  const path = join(temporaryFolder(), 'slow.mjs')
  writeFileSync(
    path,
    `import { isMainThread } from 'node:worker_threads'
    import { distance } from ${built('metric-space')}
    export const make = () => distance('slow', (a, b) => {
      for (const end = performance.now() + 0.05; performance.now() < end; );
      return Math.max(b - a, 0) + (isMainThread || a === b ? 0 : 1)
    }, { module: import.meta.url })
    ${exported}`,
  )
  return (await import(/* @vite-ignore */ pathToFileURL(path).href)).make()
}

async function nearestDistances(each, points, queries) {
  const rows = await bruteForce(each, points).nearestAll(queries, 1, { threads: 2 })
  return new Set(Array.from(rows, ([{ distance }]) => distance))
}

describe('a distance that names its module', () => {
  it('is measured on workers, flipped or not', async () => {
    const slow = await plugin()
    expect(await nearestDistances(slow, Array(100).fill(5), Array(200).fill(0))).toContain(6)
    expect(await nearestDistances(flip(slow), Array(100).fill(0), Array(200).fill(5))).toContain(6)
  })

  it('stays on this thread for points that would lose their class', async () => {
    class Level {
      valueOf() {
        return 5
      }
    }
    const points = count(100).map(() => new Level())
    expect(await nearestDistances(await plugin(), points, Array(100).fill(0))).toEqual(new Set([5]))
  })

  it('still answers if the module does not export it, and says so once', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => warn.mockRestore())
    const hidden = await plugin('')
    for (const _ of count(2))
      expect(await nearestDistances(hidden, Array(100).fill(5), Array(100).fill(0))).toEqual(
        new Set([5]),
      )
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/cannot get slow from .*slow.mjs: it exports neither/)],
    ])
  })

  it('stays on this thread if a worker would measure otherwise', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => warn.mockRestore())
    const points = count(100).map((i) => 5 + i)
    expect(await nearestDistances(await plugin(), points, Array(100).fill(0))).toEqual(new Set([5]))
    expect(warn.mock.calls).toEqual([
      [expect.stringContaining('slow gives other values on a worker')],
    ])
  })

  it('may not name the main script, or a mere path', () => {
    const declare = (module) => () => metric('gap', () => 0, { module })
    expect(declare(pathToFileURL(process.argv[1]))).toThrow('Move gap to a module of its own')
    expect(declare('./gap.js')).toThrow('must be a whole URL')
  })
})

describe('a slow distance that names no module', () => {
  function spying(onCall) {
    return metric('slow', (a, b) => {
      onCall()
      for (const end = performance.now() + 0.05; performance.now() < end;);
      return Math.abs(a - b)
    })
  }

  it('lets the event loop turn within one query, and reports progress', async () => {
    let [calls, most] = [0, 0]
    const timer = setInterval(() => {
      most = Math.max(most, calls)
      calls = 0
    })
    onTestFinished(() => clearInterval(timer))
    const progress = []
    const index = bruteForce(
      spying(() => calls++),
      count(4000),
    )
    const rows = await index.nearestAll([7, 9], 1, { onProgress: (done) => progress.push(done) })
    expect([[...rows].map(([{ id }]) => id), progress]).toEqual([
      [7, 9],
      [1, 2],
    ])
    expect(Math.max(most, calls)).toBeLessThan(1000)
  })

  it('can be aborted within one query', async () => {
    const controller = new AbortController()
    let calls = 0
    const index = bruteForce(
      spying(() => ++calls === 100 && controller.abort(new Error('enough'))),
      count(100_000),
    )
    await expect(index.nearestAll([7], 1, controller)).rejects.toThrow('enough')
    expect(calls).toBeLessThan(1000)
  })
})
