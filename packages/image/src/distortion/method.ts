// The image distortion model. Its sums are of whole numbers, so the kernel's are the definition's.
import { ROUNDING_ROOM } from '@nigh/metric-space'
import { Canvas } from '../canvas.js'
import { type Size, WHITE } from '../image.js'
import type { Gauge, Method } from '../method.js'

export interface DistortionSettings extends Size {
  readonly range: number
}

export function distortionMethod({ width, height, range }: DistortionSettings): Method {
  const size = { width, height }
  const shifts = (2 * range + 1) ** 2
  // This mirrors `assembly/distortion.ts`.
  const stride = 8 * Math.ceil((width + 2 * range + 12) / 8)
  return {
    size,
    cost: 500 + (shifts * width * height) / 3,
    workspaceSize: stride * (10 * (height + 2 * range + 6) + 8 * shifts + 8),
    definition: () => definition(size, range),
    kernel({ exports, bytes }, workspace) {
      let inbox = 0
      return {
        aim(query) {
          inbox = exports.useDistortion(workspace, width, height, range) >>> 0
          bytes.set(query, inbox)
          exports.aimDistortion()
        },
        measure(point, limit) {
          bytes.set(point, inbox)
          return Math.sqrt(exports.sumDistortion((limit * WHITE) ** 2 * ROUNDING_ROOM)) / WHITE
        },
      }
    },
  }
}

function definition(size: Size, range: number): Gauge {
  const canvas = new Canvas(size, range + 2)
  const { stride, origin } = canvas
  const box = [-stride, 0, stride].flatMap((row) => [row - 1, row, row + 1])
  let own: Int16Array[]

  function gradientsOf(image: Uint8Array): Int16Array[] {
    const { length } = canvas.draw(image).pixels
    const [xs, ys] = [0, 1].map(() => new Int16Array(length))
    for (let at = stride + 1; at < length - stride - 1; at++) {
      xs[at] = canvas.sobelX(at)
      ys[at] = canvas.sobelY(at)
    }
    return [xs, ys]
  }

  /** Between the gradients in the 3 × 3 box around a place, and those of the other image at its best shift. */
  function leastMismatch(at: number, [xs, ys]: Int16Array[]): number {
    const [ownXs, ownYs] = own
    let least = Infinity
    for (let down = -range; down <= range; down++) {
      for (let across = -range; across <= range; across++) {
        const shift = down * stride + across
        let sum = 0
        for (let i = 0; i < box.length && sum < least; i++) {
          const dx = ownXs[at + box[i]] - xs[at + box[i] + shift]
          const dy = ownYs[at + box[i]] - ys[at + box[i] + shift]
          sum += dx * dx + dy * dy
        }
        if (sum < least) least = sum
      }
    }
    return least
  }

  return {
    aim(query) {
      own = gradientsOf(query)
    },
    measure(point) {
      const other = gradientsOf(point)
      let total = 0
      for (let y = 0; y < size.height; y++) {
        for (let x = 0; x < size.width; x++) total += leastMismatch(origin + y * stride + x, other)
      }
      return Math.sqrt(total) / WHITE
    },
  }
}
