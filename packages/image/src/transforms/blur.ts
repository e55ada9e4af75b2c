import type { Size } from '../image.js'
import { bell, type Filter } from './filter.js'

export function blurFilter({ width, height, sigma }: Size & { readonly sigma: number }): Filter {
  const reach = Math.ceil(3 * sigma)
  const heights = Float64Array.from({ length: 2 * reach + 1 }, (_, i) => bell(i - reach, sigma))
  const total = heights.reduce((a, b) => a + b)
  const taps = heights.map((value) => value / total)
  const stride = width + 2 * reach
  const row = new Float64Array(stride)
  const sums = new Float64Array(width * (height + 2 * reach))
  return {
    length: width * height,
    // Spreading each pixel out, rather than gathering, lets it pass over the background.
    apply(image, out) {
      sums.fill(0)
      for (let y = 0; y < height; y++) {
        row.fill(0)
        for (let x = 0; x < width; x++) {
          const level = image[y * width + x]
          for (let i = 0; level > 0 && i < taps.length; i++) row[x + i] += taps[i] * level
        }
        for (let x = 0; x < width; x++) {
          const level = row[x + reach]
          for (let i = 0; level > 0 && i < taps.length; i++)
            sums[(y + i) * width + x] += taps[i] * level
        }
      }
      for (let i = 0; i < out.length; i++) out[i] = (sums[reach * width + i] + 0.5) | 0
    },
  }
}
