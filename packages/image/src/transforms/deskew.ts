import { Canvas } from '../canvas.js'
import type { Size } from '../image.js'
import type { Filter } from './filter.js'

/** Ink that leans further is more likely a level stroke than a slanted one. */
const STEEPEST_SHEAR = 2

export function deskewFilter(size: Size): Filter {
  const { width, height } = size
  const canvas = new Canvas(size, 1)
  return {
    length: width * height,
    apply(image, out) {
      let [ink, sumX, sumY, sumXY, sumYY] = [0, 0, 0, 0, 0]
      for (let y = 0, i = 0; y < height; y++) {
        let [rowInk, rowX] = [0, 0]
        for (let x = 0; x < width; x++, i++) {
          rowInk += image[i]
          rowX += x * image[i]
        }
        ink += rowInk
        sumX += rowX
        sumY += y * rowInk
        sumXY += y * rowX
        sumYY += y * y * rowInk
      }
      if (ink === 0) return
      const [centreX, centreY] = [sumX / ink, sumY / ink]
      const variance = sumYY / ink - centreY * centreY
      const lean = variance > 1e-6 ? (sumXY / ink - centreX * centreY) / variance : 0
      const shear = Math.max(-STEEPEST_SHEAR, Math.min(lean, STEEPEST_SHEAR))
      canvas.draw(image)
      for (let y = 0, i = 0; y < height; y++) {
        const down = y - (height - 1) / 2
        const left = centreX - (width - 1) / 2 + shear * down
        for (let x = 0; x < width; x++)
          out[i++] = (canvas.sample(left + x, centreY + down) + 0.5) | 0
      }
    },
  }
}
