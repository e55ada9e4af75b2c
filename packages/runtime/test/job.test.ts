import { describe, expect, it } from 'vitest'
import { built, runScript } from '../../tooling/test/workspace.js'
import { runJob } from '../src/index.js'

// Each item takes a millisecond. A worker does `fault` first.
const source = `
export function slow({ tag, fault }, { thread }) {
  return (from, to) => {
    if (thread > 0 && fault === 'throw') throw new RangeError('from a task')
    if (thread > 0 && fault === 'exit') process.exit(3)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, to - from)
    return { tag, thread }
  }
}`
const recipeBook = (text) => (name, data) => ({
  module: `data:text/javascript,${encodeURIComponent(text)}`,
  name,
  data,
})
const recipe = recipeBook(source)
const { slow } = await import(recipe('slow', {}).module)

function job(count, data = {}) {
  return { count, grain: 1, task: slow(data, { thread: 0 }), recipe: recipe('slow', data) }
}

const itemsOf = (chunks) =>
  chunks.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, i) => from + i))
const threadsOf = (chunks) => [...new Set(chunks.map(({ result }) => result.thread))].sort()

describe('runJob', () => {
  it('does each item once, on the calling thread and workers, and reports progress', async () => {
    const progress = []
    const chunks = await runJob(job(4000), {
      threads: 3,
      onProgress: (...step) => progress.push(step),
    })
    expect(itemsOf(chunks)).toEqual([...Array(4000).keys()])
    expect(threadsOf(chunks)).toEqual([0, 1, 2])
    expect(progress.length).toBe(chunks.length)
    expect(progress).toEqual(progress.toSorted(([a], [b]) => a - b))
    expect(progress.at(-1)).toEqual([4000, 4000])
  })

  it('keeps to the calling thread when asked, and lets the event loop turn', async () => {
    let turns = 0
    const timer = setInterval(() => turns++, 1)
    const chunks = await runJob(job(200), { threads: 1 })
    clearInterval(timer)
    expect(threadsOf(chunks)).toEqual([0])
    expect(turns).toBeGreaterThan(4)
  })

  it('hands over to workers when its chunks would freeze the event loop', async () => {
    const chunks = await runJob({ ...job(4800), grain: 60 }, { threads: 2 })
    expect(threadsOf(chunks.slice(-20))).toEqual([1, 2])
  })

  it('finishes a job of no items', async () => {
    expect(await runJob(job(0))).toEqual([])
  })

  it('keeps overlapping jobs apart, also when one is aborted', async () => {
    const controller = new AbortController()
    const options = {
      threads: 2,
      signal: controller.signal,
      onProgress: () => controller.abort('enough'),
    }
    const [aborted, ...rest] = await Promise.allSettled([
      runJob(job(1e6), options),
      runJob(job(300, { tag: 'a' }), { threads: 2 }),
      runJob(job(300, { tag: 'b' }), { threads: 2 }),
    ])
    expect(aborted.reason).toBe('enough')
    for (const [i, { value }] of rest.entries()) {
      expect(itemsOf(value)).toEqual([...Array(300).keys()])
      expect(value.every(({ result }) => result.tag === 'ab'[i])).toBe(true)
    }
  })

  it('does nothing for a signal that is already aborted', async () => {
    const task = () => expect.unreachable()
    await expect(runJob({ ...job(9), task }, { signal: AbortSignal.abort('no') })).rejects.toBe(
      'no',
    )
  })

  it("rejects with the error of a worker's task, or of the progress callback", async () => {
    await expect(runJob(job(1e6, { fault: 'throw' }), { threads: 2 })).rejects.toThrow(
      'from a task',
    )
    const onProgress = () => {
      throw new Error('from a callback')
    }
    await expect(runJob(job(1e6), { threads: 2, onProgress })).rejects.toThrow('from a callback')
  })

  it('rejects all pending work when a worker dies, and then starts a new one', async () => {
    const pending = [job(1e6, { fault: 'exit' }), job(1e6)].map((each) =>
      runJob(each, { threads: 2 }),
    )
    for (const { reason } of await Promise.allSettled(pending))
      expect(reason.message).toMatch(/worker thread died/)
    expect(threadsOf(await runJob(job(2000), { threads: 2 }))).toEqual([0, 1])
  })

  it('goes on alone when workers cannot import the recipe', async () => {
    const broken = { ...job(300), recipe: recipeBook('not a module')('slow', {}) }
    const chunks = await runJob(broken, { threads: 2 })
    expect([itemsOf(chunks).length, threadsOf(chunks)]).toEqual([300, [0]])
  })

  it('lets the process exit', () => {
    const usedWorker = runScript(`
      import { runJob } from ${built('runtime')}
      const recipe = ${JSON.stringify(recipe('slow', {}))}
      const task = (await import(recipe.module)).slow({}, { thread: 0 })
      const chunks = await runJob({ count: 2000, grain: 1, task, recipe }, { threads: 2 })
      console.log(chunks.some(({ result }) => result.thread > 0))`)
    expect(usedWorker).toBe(true)
  })
})
