import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { describe, expect, it } from 'vitest'
import { folderWith, idx, SMALL_SET } from '../../../packages/datasets/test/idx-files.js'
import { main, nigh, withPeakMemory } from './nigh.js'

describe('nigh mnist', () => {
  // From an independent exact computation, with neighbours ordered by distance and then id.
  it.each([
    [[], [309, 283, 307, 301, 331, 327]],
    [
      ['--ties', 'lowest', '--threads', '1'],
      [309, 295, 312, 306, 341, 332],
    ],
  ])('reproduces the known test errors with %o', (flags, errors) => {
    const { status, stdout, stderr } = nigh('mnist', '--json', ...flags)
    expect([status, stderr]).toEqual([0, ''])
    expect(JSON.parse(stdout).results).toMatchObject(
      [1, 3, 5, 7, 9, 11].map((k, i) => ({ k, errors: errors[i], total: 10_000 })),
    )
  })

  it.each([
    ['manhattan', 'Manhattan', 1],
    ['euclidean', 'Euclidean', 2],
    ['L3', 'l3', 3],
    ['cosine', 'cosine', 4],
  ])('classifies by %s distance', (name, title, label) => {
    // Each training image is the nearest to the test image by just one of the distances.
    const folder = folderWith({
      'train-images-idx3-ubyte': idx(
        [4, 1, 3],
        [130, 100, 100, 124, 112, 100, 116, 116, 117, 200, 200, 200],
      ),
      'train-labels-idx1-ubyte': idx([4], [1, 2, 3, 4]),
      't10k-images-idx3-ubyte': idx([1, 1, 3], [100, 100, 100]),
      't10k-labels-idx1-ubyte': idx([1], [label]),
    })
    const { stdout } = nigh('mnist', '--data', folder, '--k', '1', '--distance', name)
    expect(stdout).toMatch(new RegExp(`by ${title} distance[^]* 1 │ +0 │`))
  })

  it('prints a table beside the published errors, within 400 MB', () => {
    const { stdout, megabytes } = withPeakMemory('mnist', '--k', '3,4', '--threads', '2')
    expect(stdout).toMatch(/ 3 │ +283 │ +2\.83% │ +294 │\n│ 4 │ +\d+ │ +[\d.]+% │ +│/)
    expect(megabytes).toBeLessThan(400)
  })

  it('gives the recall of an index on the first test images', () => {
    const [exact, hasty] = ['auto', 'defeatist'].map((index) =>
      JSON.parse(nigh('mnist', '--index', index, '--limit', '300', '--k', '1', '--json').stdout),
    )
    expect(exact).toMatchObject({ index: 'auto', recall: 1, results: [{ total: 300 }] })
    expect(hasty.recall).toBeLessThan(0.5)
    expect(hasty.results[0].errors).toBeGreaterThan(exact.results[0].errors)
    expect(nigh('mnist', '--index', 'ball-tree', '--distance', 'cosine').stderr).toMatch(
      /cannot search by cosine/,
    )
  })

  it.each(['lsh', 'hnsw'])('gives the recall of %s', (index) => {
    const { stdout } = nigh('mnist', '--index', index, '--limit', '500', '--k', '1', '--json')
    const { recall, results } = JSON.parse(stdout)
    expect(recall).toBeGreaterThan(0.9)
    expect(results[0].errors).toBeLessThan(30)
  })

  it('evaluates another folder, with no published errors', () => {
    const { stdout } = nigh('mnist', '--data', folderWith(SMALL_SET), '--k', '1', '--json')
    expect(JSON.parse(stdout).results).toEqual([{ k: 1, errors: 1, total: 2 }])
  })

  it.each([
    ['no such file', undefined],
    ['cut short', SMALL_SET['t10k-labels-idx1-ubyte'].subarray(0, -1)],
    ['3 labels, but', idx([3], [1, 2, 3])],
  ])('exits with 2 and one line that says: %s', (cause, bytes) => {
    const folder = folderWith({ ...SMALL_SET, 't10k-labels-idx1-ubyte': bytes })
    const { status, stdout, stderr } = nigh('mnist', '--data', folder)
    expect([status, stdout]).toEqual([2, ''])
    expect(stderr).toMatch(new RegExp(`^error: .*t10k-labels-idx1-ubyte: ${cause}.*\n$`))
  })

  it('is quiet when its reader has gone', async () => {
    const child = spawn(process.execPath, [
      main,
      'mnist',
      '--data',
      folderWith(SMALL_SET),
      '--k',
      '1',
    ])
    child.stdout.destroy()
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]])
  })

  it('reports every bad flag at once', () => {
    const { status, stderr } = nigh(
      'mnist',
      '--k',
      '1,0',
      '--distance',
      'l0',
      '--ties',
      'coin',
      '--threads',
      '1.5',
    )
    expect(status).toBe(2)
    expect(stderr).toMatch(
      /^error: --k .*\nerror: --distance .*\nerror: --ties .*\nerror: --threads .*\n$/,
    )
  })

  it('exits with 2 for bad usage and 0 for help', () => {
    const calls = [[], ['nothing'], ['mnist', '--bogus'], ['mnist', 'extra'], ['mnist', '--help']]
    expect(calls.map((args) => nigh(...args).status)).toEqual([2, 2, 2, 2, 0])
  })
})
