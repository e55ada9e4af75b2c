import { rgb } from 'culori'
import { toUndefined, tryCatch } from 'fp-ts/lib/Option.js'

/** Red, green and blue, each from 0 to 255. */
export type Color = readonly number[]

export const [BLACK, WHITE, RED]: Color[] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
]

/** Undefined unless the text is an opaque CSS colour. */
export function parseColor(text: string): Color | undefined {
  // The parser would take a stray number for hex digits, and it throws on some typos.
  const color = /^[\da-f]+$/i.test(text)
    ? undefined
    : toUndefined(tryCatch(() => rgb(text.toLowerCase())))
  if (color?.mode !== 'rgb' || (color.alpha ?? 1) < 1) return undefined
  return [color.r, color.g, color.b].map((share = 0) =>
    Math.round(255 * Math.min(Math.max(share, 0), 1)),
  )
}

/** A mean that should be exactly a half may fall a little short of it. */
export const HALF = 0.5 + 1e-9

export function hexOf(color: Color): string {
  return `#${color.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`
}
