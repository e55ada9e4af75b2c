import type { LabelledImages } from '@nigh/datasets'
import { encode } from 'fast-png'

/** Gives an image as a data URL: dark ink on white, over the range of values that the set has. */
export function pictures({ pixels, width, height }: LabelledImages): (image: number) => string {
  let [least, most] = [Infinity, -Infinity]
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] < least) least = pixels[i]
    if (pixels[i] > most) most = pixels[i]
  }
  const size = width * height
  return (image) => {
    const data = new Uint8ClampedArray(size).map(
      (_, i) => 255 * (1 - (pixels[image * size + i] - least) / (most - least || 1)),
    )
    const png = encode({ width, height, data, channels: 1 })
    return `data:image/png;base64,${Buffer.from(png).toString('base64')}`
  }
}
