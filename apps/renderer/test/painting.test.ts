import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { defaultScene, Painting, parseSettings } from '../src/index.js'

const settingsOf = (flags) => parseSettings({ markers: false, ...flags }).right
function paint(flags, examples?) {
  const settings = settingsOf(flags)
  return new Painting(examples ?? defaultScene(settings), settings).finish()
}
const at = ({ data, width }, x, y) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3),
]
const differences = (a, b) => a.data.filter((value, i) => i % 4 === 0 && value !== b.data[i]).length

const METRICS = {
  euclidean: (dx, dy) => Math.sqrt(dx * dx + dy * dy),
  manhattan: (dx, dy) => Math.abs(dx) + Math.abs(dy),
  chebyshev: (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)),
}

/** The formula, with nothing left out. */
function meanAt(examples, x, y, { k = 'all', metric = 'euclidean' }, weigh) {
  const near = examples
    .map((example) => ({ ...example, d: METRICS[metric](x - example.x, y - example.y) }))
    .sort((a, b) => a.d - b.d)
    .slice(0, k === 'all' ? undefined : +k)
  let weights = near.map(({ d }, i) => weigh(d, i + 1))
  if (weights.includes(Infinity)) weights = weights.map((weight) => Number(weight === Infinity))
  const total = (of) => near.reduce((sum, { color }, i) => sum + weights[i] * of(color), 0)
  return [0, 1, 2].map((channel) => total((color) => color[channel]) / total(() => 1))
}

const scenes = (maxLength) =>
  fc.array(
    fc.record({
      x: fc.integer({ min: -20, max: 150 }).map((x) => x / 2),
      y: fc.integer({ min: -9, max: 60 }),
      color: fc.array(fc.nat(255), { minLength: 3, maxLength: 3 }),
    }),
    { minLength: 1, maxLength, size: 'max' },
  )
const sizes = fc.tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 50 }))

async function expectPixels(flags, examples, [width, height], isRight) {
  const picture = await paint({ ...flags, size: `${width}x${height}` }, examples)
  const wrong = []
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (!isRight(at(picture, x, y), x, y)) wrong.push([x, y])
  expect(wrong).toEqual([])
}

describe('a painting', () => {
  it('is the rounded mean of the k nearest, ties and all', async () => {
    const ks = fc.constantFrom('1', '2', '3', '6', 'all')
    const metrics = fc.constantFrom('euclidean', ...Object.keys(METRICS), 'euclidean')
    const check = (examples, size, k, metric) =>
      expectPixels(
        { k, metric },
        examples,
        size,
        (color, x, y) =>
          `${color}` === `${meanAt(examples, x, y, { k, metric }, () => 1).map(Math.round)}`,
      )
    await fc.assert(fc.property(fc.oneof(scenes(8), scenes(70)), sizes, ks, metrics, check), {
      seed: 1,
      numRuns: 80,
    })
  })

  it.each([
    [{ weights: 'rank' }, (_, rank) => 1 / rank ** 2],
    [{ weights: 'inverse' }, (d) => 1 / d ** 8],
    [{ weights: 'inverse', alpha: '0.5', k: '4' }, (d) => 1 / d ** 0.5],
    [{ weights: 'softened' }, (d) => 1 / (100 + d) ** 32],
    [{ weights: 'gaussian', offset: '20' }, (d) => Math.exp(-(d ** 2) / 800)],
  ])('follows the formula for %o', async (flags, weigh) => {
    const check = (examples, size) =>
      expectPixels(flags, examples, size, (color, x, y) =>
        meanAt(examples, x, y, flags, weigh).every(
          (mean, i) => Math.abs(mean - color[i]) <= 0.5 + 1e-8,
        ),
      )
    await fc.assert(fc.property(scenes(15), sizes, check), { seed: 1, numRuns: 8 })
  })

  it.each([{ k: '3' }, { weights: 'inverse', k: '3' }])(
    'is coerced to the nearest of a palette, with %o',
    async (flags) => {
      const palette = [
        [255, 0, 0],
        [0, 128, 128],
        [255, 255, 255],
      ]
      const examples = defaultScene({ width: 61, height: 47 })
      await expectPixels(
        { ...flags, palette: 'red, rgb(0, 128, 128) #FFF' },
        examples,
        [61, 47],
        (color, x, y) => {
          const mean = meanAt(examples, x, y, flags, (d) => (flags.weights ? d ** -8 : 1))
          const gaps = palette.map((choice) =>
            Math.hypot(...choice.map((value, i) => value - mean[i])),
          )
          return `${color}` === `${palette[gaps.indexOf(Math.min(...gaps))]}`
        },
      )
    },
  )

  it.each([
    [undefined, 128],
    ['end', 0],
  ])('settles an exact tie the same way all along it, with coercion %s', async (coerce, level) => {
    const examples = [
      [20, 20],
      [20, 80],
      [80, 20],
      [80, 80],
    ].map(([x, y]) => ({ x, y, color: Array(3).fill(x < 50 ? 0 : 255) }))
    const picture = await paint({ weights: 'inverse', size: '101x100', coerce }, examples)
    expect(new Set(Array.from({ length: 100 }, (_, y) => at(picture, 50, y)[0]))).toEqual(
      new Set([level]),
    )
  })

  it('has no seams between its bands', async () => {
    const [cells, each] = await Promise.all(
      [{}, { weights: 'rank', alpha: '0' }].map((flags) =>
        paint({ ...flags, k: '3', size: '2100x300' }),
      ),
    )
    expect(differences(cells, each)).toBe(0)
  })

  it('draws each example in its colour, with a red border', async () => {
    const picture = await paint({ k: '2', markers: true })
    for (const { x, y, color } of defaultScene(picture))
      expect([at(picture, x, y), at(picture, x + 6, y)]).toEqual([color, [255, 0, 0]])
  })
})

describe('the default scene', () => {
  const examples = defaultScene({ width: 500, height: 500 })

  it('has a black island for k = 2, far from every example', async () => {
    const picture = await paint({ k: '2' })
    const island = new Set([200 * 500 + 250])
    for (const pixel of island) {
      for (const next of [pixel - 1, pixel + 1, pixel - 500, pixel + 500])
        if (picture.data[4 * next] === 0) island.add(next)
    }
    const gaps = [...island].flatMap((pixel) =>
      examples.map(({ x, y }) => Math.hypot((pixel % 500) - x, pixel / 500 - y)),
    )
    expect(island.size).toBeGreaterThan(2000)
    expect(gaps.reduce((a, b) => Math.min(a, b))).toBeGreaterThan(60)
  })

  it('tends to the picture for k = 1 as α grows', async () => {
    const nearest = await paint({ k: '1', size: '100x100' })
    const counts = []
    for (const alpha of ['2', '8', '64', '1e6'])
      counts.push(differences(nearest, await paint({ weights: 'inverse', alpha, size: '100x100' })))
    expect(counts).toEqual(counts.toSorted((a, b) => b - a))
    expect([counts[0] > 9000, counts[3] < 20]).toEqual([true, true])
  })

  it('gives a far pixel the majority colour for a small α, though black is nearest', async () => {
    const corners = []
    for (const alpha of ['0.5', '1', '8'])
      corners.push(at(await paint({ weights: 'inverse', alpha, coerce: 'end' }), 0, 499)[0])
    expect(corners).toEqual([255, 255, 0])
  })
})

describe('iterative painting', () => {
  it('repeats with a seed, and differs with another', async () => {
    const [a, b, c] = await Promise.all(
      ['1', '1', '2'].map((seed) => paint({ k: '1', iterate: '2000', seed, size: '80x80' })),
    )
    expect(differences(a, b)).toBe(0)
    expect(differences(a, c)).toBeGreaterThan(300)
  })

  it.each([undefined, 'end', 'running'])(
    'predicts each point from those before it, with coercion %s',
    async (coerce) => {
      const settings = settingsOf({ k: '3', iterate: '400', size: '40x30', coerce })
      const grown = defaultScene(settings)
      const painting = new Painting([...grown], settings)
      const picture = await painting.finish()
      const snap = (color) => color.map((value) => (value > 127.5 ? 255 : 0))
      const predict = (x, y) => meanAt(grown, x, y, { k: 3 }, () => 1)
      while (grown.length < 415) {
        const [x, y] = painting.placeOf(grown.length)
        grown.push({ x, y, color: coerce === 'running' ? snap(predict(x, y)) : predict(x, y) })
      }
      for (let y = 0; y < 30; y++)
        for (let x = 0; x < 40; x++)
          expect(at(picture, x, y)).toEqual(
            coerce ? snap(predict(x, y)) : predict(x, y).map(Math.round),
          )
    },
  )
})
