// Compares the grey levels in small windows around points of two outlines.
import type { Canvas } from '../canvas.js'
import { WHITE } from '../image.js'
import { MOST_POINTS, type Outline, pitchOf } from './outline.js'

const [REACH, SIDE] = [4, 9]
const AREA = SIDE * SIDE

/** A Gaussian with σ = 2 samples, which sums to 1. */
const WEIGHTS = /* @__PURE__ */ (() => {
  const heights = new Float64Array(AREA).map((_, i) =>
    Math.exp(-(((i % SIDE) - REACH) ** 2 + (Math.floor(i / SIDE) - REACH) ** 2) / 8),
  )
  const total = heights.reduce((a, b) => a + b)
  return heights.map((height) => height / total)
})()

const UNBENT = /* @__PURE__ */ Float64Array.of(1, 0, 0, 1)

export class Windows {
  private readonly levels = new Float64Array(MOST_POINTS * AREA)

  /** With Jacobians, each window is as it would look once the image was bent. */
  sample(canvas: Canvas, { count, xs, ys }: Outline, jacobians?: Float64Array): void {
    const { levels } = this
    const pitch = pitchOf(canvas.size)
    for (let i = 0, out = 0; i < count; i++) {
      const [a, b, c, d] = jacobians?.subarray(4 * i, 4 * i + 4) ?? UNBENT
      const scale = pitch / (a * d - b * c)
      for (let down = -REACH; down <= REACH; down++) {
        const x = xs[i] - b * scale * down
        const y = ys[i] + a * scale * down
        for (let across = -REACH; across <= REACH; across++)
          levels[out++] = canvas.sample(x + d * scale * across, y - c * scale * across)
      }
    }
  }

  /** The mean difference between each window and that of its partner, as a share of white. */
  differenceFrom(others: Windows, partners: Int32Array): number {
    let total = 0
    for (let i = 0; i < partners.length; i++) {
      const [own, other] = [i * AREA, partners[i] * AREA]
      let sum = 0
      for (let at = 0; at < AREA; at++) {
        const gap = this.levels[own + at] - others.levels[other + at]
        sum += WEIGHTS[at] * gap * gap
      }
      total += Math.sqrt(sum)
    }
    return total / partners.length / WHITE
  }
}
