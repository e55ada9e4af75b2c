import type { Size } from './scene.js'

/** Red, green, blue and alpha for each pixel, row by row, as in a canvas. */
export interface Picture extends Size {
  readonly data: Uint8ClampedArray<ArrayBuffer>
}

export function blankPicture({ width, height }: Size): Picture {
  return { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) }
}

/** Rounds three channels a pixel into the rows from `top` on. The array alone would round halves to even. */
export function writePixels({ data, width }: Picture, top: number, colors: Float64Array): void {
  for (let i = 0, at = 4 * top * width; i < colors.length; i += 3, at += 4) {
    data[at] = (colors[i] + 0.5) | 0
    data[at + 1] = (colors[i + 1] + 0.5) | 0
    data[at + 2] = (colors[i + 2] + 0.5) | 0
  }
}
