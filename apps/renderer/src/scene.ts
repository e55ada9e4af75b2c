import { BLACK, type Color, WHITE } from './color.js'

/** The pixel in column x and row y is the point (x, y). */
export interface Example {
  readonly x: number
  readonly y: number
  readonly color: Color
}

export interface Size {
  readonly width: number
  readonly height: number
}

export const USUAL_SIDE = 500

// The first two black ones each have white nearer than the other, so k = 2 is black only between them.
const BLACKS = [
  [150, 190],
  [345, 215],
  [410, 425],
  [455, 370],
  [70, 435],
]
const WHITES = [
  [95, 150],
  [120, 255],
  [400, 165],
  [390, 275],
  [235, 45],
  [255, 370],
  [50, 60],
  [450, 55],
  [150, 400],
  [320, 455],
]

/** Five black examples and ten white, stretched to the size. */
export function defaultScene({ width, height }: Size): Example[] {
  return [...BLACKS, ...WHITES].map(([x, y], i) => ({
    x: (x * width) / USUAL_SIDE,
    y: (y * height) / USUAL_SIDE,
    color: i < BLACKS.length ? BLACK : WHITE,
  }))
}
