// Resamples images with a canvas.
import type { Vector } from '@nigh/vector'
import { PIXELS, SIDE } from '../subset.js'
import { inked } from './raster.js'

/** MNIST's digits were scaled to fit a box this wide, and then centred by their mass. */
const BOX = 20

function inkOf(context: OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D): Uint8Array {
  const { width, height } = context.canvas
  const { data } = context.getImageData(0, 0, width, height)
  return new Uint8Array(width * height).map((_, i) => data[4 * i + 3])
}

function resample(source: CanvasImageSource, transform: DOMMatrix): Uint8Array {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D
  context.imageSmoothingQuality = 'high'
  context.setTransform(transform)
  context.drawImage(source, 0, 0)
  return inkOf(context)
}

export function canvasOf(image: Vector): OffscreenCanvas {
  const canvas = new OffscreenCanvas(SIDE, SIDE)
  canvas.getContext('2d')?.putImageData(new ImageData(inked(image).data, SIDE), 0, 0)
  return canvas
}

/** Turned about its centre, and then shifted to the right. */
export function deform(image: Vector, shift: number, degrees: number): Uint8Array {
  const middle = SIDE / 2
  const transform = new DOMMatrix()
    .translate(middle + shift, middle)
    .rotate(degrees)
    .translate(-middle, -middle)
  return resample(canvasOf(image), transform)
}

/** A drawing as MNIST would hold it. */
export function normalise(context: CanvasRenderingContext2D): Uint8Array {
  const { width, height } = context.canvas
  let [mass, sumX, sumY, left, right, top, bottom] = [0, 0, 0, width, 0, height, 0]
  for (const [i, ink] of inkOf(context).entries()) {
    if (ink === 0) continue
    const [x, y] = [i % width, Math.floor(i / width)]
    mass += ink
    sumX += ink * x
    sumY += ink * y
    left = Math.min(left, x)
    right = Math.max(right, x)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
  }
  if (mass === 0) return new Uint8Array(PIXELS)
  const scale = BOX / (Math.max(right - left, bottom - top) + 1)
  const middle = (SIDE + 1) / 2
  return resample(
    context.canvas,
    new DOMMatrix()
      .translate(middle, middle)
      .scale(scale)
      .translate(-sumX / mass, -sumY / mass),
  )
}
