import { type Color, RED } from './color.js'
import type { Picture } from './picture.js'
import { type Example, type Size, USUAL_SIDE } from './scene.js'

/** The radii of an example's colour, and of the red border around it. */
export function markerRadii({ width, height }: Size): { inner: number; outer: number } {
  const scale = Math.max(Math.min(width, height) / USUAL_SIDE, 0.6)
  return { inner: 5 * scale, outer: 7.5 * scale }
}

export function drawMarkers(picture: Picture, examples: readonly Example[]): void {
  const { inner, outer } = markerRadii(picture)
  for (const example of examples) {
    drawDisc(picture, example, outer, RED)
    drawDisc(picture, example, inner, example.color)
  }
}

function drawDisc(
  { data, width, height }: Picture,
  { x, y }: Example,
  radius: number,
  color: Color,
): void {
  const [left, top] = [x, y].map((centre) => Math.max(Math.floor(centre - radius), 0))
  for (let row = top; row < Math.min(y + radius + 1, height); row++) {
    for (let column = left; column < Math.min(x + radius + 1, width); column++) {
      const cover = Math.min(radius + 0.5 - Math.sqrt((column - x) ** 2 + (row - y) ** 2), 1)
      const at = 4 * (row * width + column)
      for (let i = 0; i < 3 && cover > 0; i++) data[at + i] += cover * (color[i] - data[at + i])
    }
  }
}
