import type { Size } from './scene.js'

/** Red, green, blue and alpha for each pixel, row by row, as in a canvas. */
export interface Picture extends Size {
  readonly data: Uint8ClampedArray<ArrayBuffer>
}

export function blankPicture({ width, height }: Size): Picture {
  return { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) }
}
