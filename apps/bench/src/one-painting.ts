// Paints several times in this process, which is new, and prints the seconds that each took.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { regressor } from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import { Painting, parseSettings, type Settings } from '@nigh/renderer'
import { euclidean, matrix } from '@nigh/vector'
import type { PaintingTrial } from './studies/painting.js'
import { timed } from './timed.js'

const { way, side, k, runs, steps, folder, examples }: PaintingTrial = JSON.parse(process.argv[2])
const scene = examples.map(([x, y, ...color]) => ({ x, y, color }))
const flags = { size: `${side}x${side}`, k: `${k}`, iterate: `${steps ?? 0}` }
const settings = (parseSettings(flags) as { right: Settings }).right
const grid = new Float32Array(2 * side * side).map((_, i) =>
  i % 2 ? Math.floor(i / 2 / side) : (i / 2) % side,
)

const WAYS = {
  renderer: async () => (await new Painting(scene, settings).paint()).data,
  async regressor() {
    const index = createIndex(
      euclidean,
      scene.map(({ x, y }) => [x, y]),
    )
    const means = new Float64Array(3 * side * side)
    await regressor(
      index,
      scene.map(({ color }) => color),
      { k },
    ).predictInto(means, matrix(grid, 2))
    return means
  },
  growth: () => new Painting(scene, settings).grow(),
}

const seconds: number[] = []
for (let run = 0; run < runs; run++) {
  const [milliseconds, channels] = await timed<unknown>(WAYS[way])
  seconds.push(milliseconds / 1000)
  if (channels && run === runs - 1) check(channels as ArrayLike<number>)
}
console.log(JSON.stringify(seconds))

function check(channels: ArrayLike<number>): void {
  const perPixel = channels.length / side ** 2
  const differs = (value: number, i: number): boolean =>
    value !== Math.round(channels[Math.floor(i / 3) * perPixel + (i % 3)])
  if (readFileSync(join(folder, 'pixels')).some(differs))
    throw new Error("A pixel differs from scikit-learn's")
}
