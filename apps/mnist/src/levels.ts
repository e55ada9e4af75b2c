import type { LabelledImages } from '@nigh/datasets'

type Pixels = LabelledImages['pixels']

/** Turns pixels into bytes, so that this set's range becomes 0 to 255. */
export function greyLevels({ pixels }: LabelledImages): (values: Pixels) => Uint8Array {
  const mostSpan = pixels instanceof Uint8Array ? 255 : Infinity
  let [least, most] = [Infinity, -Infinity]
  for (let i = 0; i < pixels.length && most - least < mostSpan; i++) {
    if (pixels[i] < least) least = pixels[i]
    if (pixels[i] > most) most = pixels[i]
  }
  return (values) => {
    if (values instanceof Uint8Array && least === 0 && most === 255) return values
    const levels = new Uint8ClampedArray(values.length)
    for (let i = 0; i < values.length; i++)
      levels[i] = (255 * (values[i] - least)) / (most - least || 1)
    return new Uint8Array(levels.buffer)
  }
}
