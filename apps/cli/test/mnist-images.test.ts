import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { folderWith, idx, SMALL_SET } from '../../../packages/datasets/test/idx-files.js'
import { draw, SHAPES } from '../../../packages/image/test/drawing.js'
import { nigh, withPeakMemory } from './nigh.js'

/** Four shapes as float32 from 0 to 1. The test images are moved too far for Euclidean distance. */
function shapesFolder() {
  const shapes = Object.values(SHAPES)
  const file = (change) => {
    const floats = Float32Array.from(
      shapes.flatMap((shape) => change.flatMap((each) => [...draw(shape, each)])),
      (level) => level / 255,
    )
    return idx([4 * change.length, 28, 28], Buffer.from(floats.buffer).swap32(), 13)
  }
  return folderWith({
    'train-images-idx3-ubyte': file([{}, { turn: 0.05 }, { turn: -0.05 }]),
    'train-labels-idx1-ubyte': idx([12], [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]),
    't10k-images-idx3-ubyte': file([{ dx: 5, dy: 3 }]),
    't10k-labels-idx1-ubyte': idx([4], [0, 1, 2, 3]),
  })
}

describe('nigh mnist with an image distance', () => {
  it.each([
    ['tangent', 110],
    ['distortion', 60],
    ['shape-context', 63],
  ])(
    'makes by %s at most %i errors, and fewer than its shortlist, within 1 GB',
    (distance, most) => {
      const { stdout, megabytes } = withPeakMemory(
        'mnist',
        '--distance',
        distance,
        '--json',
        '--threads',
        '2',
      )
      const { results } = JSON.parse(stdout)
      expect(results).toMatchObject([{ k: 3, total: 10_000 }])
      expect(results[0].errors).toBeLessThanOrEqual(most)
      expect(results[0].errors).toBeLessThan(results[0].shortlistErrors)
      expect(megabytes).toBeLessThan(1000)
    },
  )

  it('compares every distance, and shows what each fixes', () => {
    const folder = shapesFolder()
    const report = join(folder, 'report.html')
    const { results } = JSON.parse(
      nigh('mnist', '--compare', '--data', folder, '--report', report, '--json').stdout,
    )
    const [plain, ...others] = results
    expect([results.length, plain.errors > 0]).toEqual([7, true])
    expect(others.slice(-3)).toMatchObject(
      Array(3).fill({ errors: 0, fixed: plain.errors, broken: 0 }),
    )
    const fixed = others.reduce((sum, each) => sum + each.fixed, 0)
    expect(readFileSync(report, 'utf8').match(/<figure/g).length).toBe(fixed)
  })

  it('validates and reports', () => {
    const folder = shapesFolder()
    const flags = [
      '--distance',
      'distortion',
      '--validate',
      'loo',
      '--k',
      '1,3',
      '--shortlist',
      '6',
    ]
    const { stdout } = nigh(
      'mnist',
      '--data',
      folder,
      ...flags,
      '--report',
      join(folder, 'report.html'),
    )
    expect(stdout).toMatch(/picks k = 1, which gets 0 of the 4 [\s\S]*shortlist of 6/)
  })

  it.each([
    [['--shortlist', '5'], /no use with Euclidean/],
    [['--distance', 'shape-context', '--k', '21'], /at most the shortlist's length, 20/],
    [['--compare', '--k', '1'], /cannot be used with/],
  ])('refuses %j', (flags, cause) => {
    const { status, stderr } = nigh('mnist', '--data', folderWith(SMALL_SET), ...flags)
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)])
  })
})
