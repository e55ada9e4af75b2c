import { laws } from '@nigh/laws'
import { euclidean } from '@nigh/vector'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sample } from '../../tooling/test/sample.js'
import { expectToTravel } from '../../tooling/test/searches.js'
import { distortionModel, matchShapes, shapeContext, tangentDistance } from '../src/index.js'
import { draw, oddImages, SHAPES, SIZE } from './drawing.js'

const MAKERS = {
  'two-sided tangent distance': tangentDistance,
  'one-sided tangent distance': (size) => tangentDistance(size, { sides: 1 }),
  'the distortion model': distortionModel,
  'shape context': shapeContext,
}
/** Each moves the edges by about a pixel. */
const CHANGES = { shift: { dx: 1, dy: -1 }, turn: { turn: 0.15 }, thickening: { weight: 2.3 } }

/** What the kernel gives, once enough work has been announced for it to be compiled. */
function byKernel(distance, query, points) {
  const scanner = distance.kernel.pack(points, 0).scanner(1e9)
  expect(scanner.recipe.data.program).toBeDefined()
  scanner.value.aim(query)
  return points.map((_, slot) => scanner.value.measure(slot, Infinity))
}

describe.each(Object.entries(MAKERS))('%s', (_, make) => {
  it.each(Object.entries(CHANGES))(
    'is moved far less than Euclidean distance by a small %s',
    (_, change) => {
      const shapes = Object.values(SHAPES)
      // As a share of the distance between different shapes, since each has its own units.
      function effect(distance) {
        const total = (other) =>
          shapes.reduce((sum, shape, i) => sum + distance(draw(shape), other(shape, i)), 0)
        return total((shape) => draw(shape, change)) / total((_, i) => draw(shapes[(i + 2) % 4]))
      }
      expect(effect(make(SIZE))).toBeLessThan(0.7 * effect(euclidean))
    },
  )

  it.each([
    [1, 1],
    [1, 9],
    [8, 2],
    [13, 21],
    [28, 28],
    [97, 64],
  ])('is finite on odd images of %i × %i, and the same by its kernel', (width, height) => {
    const size = { width, height }
    const distance = make(size)
    const noise = Uint8Array.from(sample(fc.constantFrom(0, 255, 255, 0, 77), width * height))
    const images = [...oddImages(size), noise, draw(SHAPES.cup, {}, size)]
    for (const [i, query] of images.entries()) {
      const values = images.map((point) => distance(query, point))
      expect(values.filter((value) => !(value >= 0 && value < Infinity))).toEqual([])
      expect(values[i]).toBe(0)
      expect(byKernel(distance, query, images)).toEqual(values)
    }
  })

  it('answers the same in a worker', async () => {
    const images = Object.values(SHAPES).map((shape) => draw(shape))
    await expectToTravel(make(SIZE), images, [draw(SHAPES.zed, CHANGES.turn)])
  })

  it('names what is not an image of its size', () => {
    const distance = make({ width: 2, height: 1 })
    expect(distance([0, 255], Float32Array.of(0, 255))).toBe(0)
    expect(() => distance([0, 0], [0])).toThrow('The second image is of length 1, not 2 × 1')
    expect(() =>
      distance.kernel.pack(
        [
          [0, 0],
          [0, 0.5],
        ],
        0,
      ),
    ).toThrow(/^Row 1, pixel 1 is 0.5/)
    expect(() => make(28)).toThrow(/takes { width, height }/)
  })
})

describe('laws', () => {
  const size = { width: 5, height: 4 }
  const images = fc.uint8Array({ minLength: 20, maxLength: 20 })
  const distances = [
    ...Object.values(MAKERS)
      .slice(0, 3)
      .map((make) => make(size)),
    ...[0, 4].map((range) => distortionModel(size, { range })),
  ]
  for (const distance of distances)
    for (const law of laws(distance, images, { runs: 10 })) it(law.name, law.check)

  it('claims symmetry only where it holds, and no triangle', () => {
    const [a, b] = [SHAPES.seven, SHAPES.cup].map((shape) => draw(shape))
    for (const distance of Object.values(MAKERS).map((make) => make(SIZE)))
      expect([distance.symmetric, distance.triangle]).toEqual([
        distance(a, b) === distance(b, a),
        false,
      ])
  })
})

describe('the distortion model', () => {
  it('forgives a shift within its range entirely, and no larger one', () => {
    const moved = (dx) => distortionModel(SIZE)(draw(SHAPES.ell), draw(SHAPES.ell, { dx }))
    expect([moved(2), moved(3) > 1]).toEqual([0, true])
  })
})

describe('matchShapes', () => {
  it('matches each point with its place on a moved copy, at any size', () => {
    for (const scale of [1, 4]) {
      const size = { width: 28 * scale, height: 28 * scale }
      const [a, b] = [{}, { dx: 2, turn: 0.1 }].map((change) => draw(SHAPES.zed, change, size))
      const { distance, query, point, bent, matches } = matchShapes(size, a, b)
      expect([distance, query.length]).toEqual([shapeContext(size)(a, b), 100])
      expect(new Set(matches.map(([, j]) => j)).size).toBe(matches.length)
      expect(matches.length).toBeGreaterThan(85)
      const meanGap = (places) =>
        matches.reduce((sum, [i, j]) => sum + euclidean(places[i], point[j]), 0) /
        matches.length /
        scale
      expect([meanGap(query) > 1.8, meanGap(bent) < 0.6]).toEqual([true, true])
    }
  })

  it('finds an image no distance from itself, though one speck is far from the rest', () => {
    const size = { width: 100, height: 28 }
    const image = draw(SHAPES.zed, { dx: -35 }, size).fill(255, 99, 100)
    expect(matchShapes(size, image, image).distance).toBe(0)
  })

  it('matches nothing with a blank image', () => {
    expect(matchShapes(SIZE, draw(SHAPES.ell), new Uint8Array(784))).toMatchObject({
      distance: 2.6,
      matches: [],
    })
  })
})
