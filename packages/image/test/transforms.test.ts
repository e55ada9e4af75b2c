import { euclidean, euclideanNorm } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import { blur, deskew, gradientFeatures } from '../src/index.js'
import { draw, oddImages, SHAPES, SIZE } from './drawing.js'

describe('transforms', () => {
  it('deskew stands a slanted stroke upright in the centre', () => {
    const [upright, slanted] = [
      [
        [0, -9],
        [0, 9],
      ],
      [
        [7, -10],
        [-1, 8],
      ],
    ].map((shape) => draw(shape))
    expect(euclidean(deskew(SIZE)(slanted), upright)).toBeLessThan(euclidean(slanted, upright) / 6)
  })

  it('blur spreads a pixel into a Gaussian', () => {
    const out = blur({ width: 9, height: 7 }, 1)(new Uint8Array(63).fill(255, 30, 31))
    const height = (i) => Math.exp(-(((i % 9) - 3) ** 2 + (Math.floor(i / 9) - 3) ** 2) / 2)
    expect([...out]).toEqual([...out].map((_, i) => Math.round((255 * height(i)) / (2 * Math.PI))))
  })

  it.each([
    [1, 0, 0],
    [1, 1, 1],
    [0, 1, 2],
    [-1, 1, 3],
    [-1, 0, 4],
    [-1, -1, 5],
    [0, -1, 6],
    [1, -1, 7],
  ])('gradient features put a slope of (%i, %i) in direction %i', (dx, dy, direction) => {
    const ramp = new Uint8Array(784).map(
      (_, i) => 128 + 4 * (dx * ((i % 28) - 14) + dy * (Math.floor(i / 28) - 14)),
    )
    const features = gradientFeatures(SIZE)(ramp)
    const middle = [...features.subarray(24 * 8, 25 * 8)]
    expect(middle.map((value) => value > 0)).toEqual(middle.map((_, i) => i === direction))
    expect(euclideanNorm(features)).toBeCloseTo(1, 6)
  })

  describe.each([deskew, blur, gradientFeatures])('%o', (make) => {
    it.each([
      [2, 1],
      [30, 3],
      [5, 70],
    ])('takes odd images of %i × %i, and keeps a blank one blank', (width, height) => {
      const results = oddImages({ width, height }).map((image) => make({ width, height })(image))
      expect(results.map((result) => result.every(Number.isFinite))).not.toContain(false)
      expect([results[0], results[1]].map((result) => result.some(Boolean))).toEqual([false, true])
    })

    it('does a batch on two threads as it does each alone', async () => {
      const images = Object.values(SHAPES).map((shape) => draw(shape, { turn: 0.3 }))
      const transform = make(SIZE)
      const all = await transform.all(Array(4000).fill(images).flat(), { threads: 2 })
      const expected = images.map((image) => transform(image).join())
      for (let i = 0; i < all.length; i += 37) expect(all.at(i).join()).toBe(expected[i % 4])
    })
  })
})
