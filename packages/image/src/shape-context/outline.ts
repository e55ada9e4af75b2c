// Evenly spread points on the edge of an image's ink.
import type { Canvas } from '../canvas.js'
import type { Size } from '../image.js'

export const MOST_POINTS = 100

export interface Outline {
  readonly count: number
  readonly xs: Float64Array
  readonly ys: Float64Array
  /** Unit vectors along the edge, all with the ink on the same side. */
  readonly dxs: Float64Array
  readonly dys: Float64Array
}

/** The spacing of samples: 0.4 pixels in an image of 28, and the same share of a larger one. */
export function pitchOf({ width, height }: Size): number {
  return Math.max(width, height, 28) / 70
}

/** Has no points if the image is blank. */
export function outlineOf(canvas: Canvas): Outline {
  const [edgeXs, edgeYs] = crossings(canvas)
  const picked = spreadOut(edgeXs, edgeYs)
  const outline = blankOutline(picked.length)
  const reach = 1.25 * pitchOf(canvas.size)
  for (let i = 0; i < picked.length; i++) {
    const x = edgeXs[picked[i]]
    const y = edgeYs[picked[i]]
    outline.xs[i] = x
    outline.ys[i] = y
    const across = canvas.sample(x + reach, y) - canvas.sample(x - reach, y)
    setDirection(outline, i, canvas.sample(x, y - reach) - canvas.sample(x, y + reach), across)
  }
  return outline
}

export function blankOutline(count: number): Outline {
  const all = new Float64Array(4 * count)
  const [xs, ys, dxs, dys] = [0, 1, 2, 3].map((i) => all.subarray(i * count, (i + 1) * count))
  return { count, xs, ys, dxs, dys }
}

/** A vector of no length is taken to point right. */
export function setDirection({ dxs, dys }: Outline, point: number, dx: number, dy: number): void {
  const length = Math.sqrt(dx * dx + dy * dy)
  dxs[point] = length > 0 ? dx / length : 1
  dys[point] = length > 0 ? dy / length : 0
}

/** Where the lines of a fine grid cross half of the brightest pixel's level. */
function crossings(canvas: Canvas): number[][] {
  const { pixels, size } = canvas
  let brightest = 0
  for (let i = 0; i < pixels.length; i++) if (pixels[i] > brightest) brightest = pixels[i]
  const level = brightest / 2
  // The grid starts outside the image, and passes near enough to each pixel's centre to miss no ink.
  const pitch = pitchOf(size)
  const step = pitch < 1.5 ? Math.min(pitch, 0.5) : 1
  const [columns, rows] = [size.width, size.height].map((side) => Math.ceil((side + 1) / step) + 1)
  const [xs, ys]: number[][] = [[], []]
  const above = new Float64Array(columns).fill(-level)
  for (let row = 1; row < rows; row++) {
    const y = row * step - 1
    for (let column = 1, left = -level; column < columns; column++) {
      const x = column * step - 1
      const here = canvas.sample(x, y) - level
      if (here > 0 !== left > 0) {
        xs.push(x - (step * here) / (here - left))
        ys.push(y)
      }
      if (here > 0 !== above[column] > 0) {
        xs.push(x)
        ys.push(y - (step * here) / (here - above[column]))
      }
      left = above[column] = here
    }
  }
  return [xs, ys]
}

/** Keeps picking the point that is farthest from all those picked. */
function spreadOut(xs: readonly number[], ys: readonly number[]): number[] {
  const gaps = new Float64Array(xs.length).fill(Infinity)
  const picked: number[] = []
  for (let next = 0; picked.length < MOST_POINTS && gaps[next] > 1e-12;) {
    picked.push(next)
    const x = xs[next]
    const y = ys[next]
    for (let i = 0, widest = -1; i < gaps.length; i++) {
      const square = (xs[i] - x) * (xs[i] - x) + (ys[i] - y) * (ys[i] - y)
      if (square < gaps[i]) gaps[i] = square
      if (gaps[i] <= widest) continue
      widest = gaps[i]
      next = i
    }
  }
  return picked
}
