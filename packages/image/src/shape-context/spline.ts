// The thin-plate spline that bends the query's outline towards its partners.
import { factorise } from '../cholesky.js'
import { meanDistance } from './contexts.js'
import { blankOutline, MOST_POINTS, type Outline, setDirection } from './outline.js'

/**
 * The affine part goes into the kernel with this weight. That leaves it all but free, and makes the
 * system positive definite even for points in a line.
 */
const AFFINE_WEIGHT = 1e6

const STRIDE = MOST_POINTS + 2
const system = /* @__PURE__ */ new Float64Array(STRIDE * STRIDE)

/** It works in units of the outline's mean distance, from its centre. */
export class Spline {
  /** The outline as last bent, and at each point the Jacobian, row by row. */
  readonly bent: Outline
  readonly jacobians: Float64Array
  /** The last fit's energy, as the mean of the two axes'. */
  bending = 0
  private readonly unit: number
  private readonly xs: Float64Array
  private readonly ys: Float64Array
  /** log r² for each pair, or 0 for a point and itself. */
  private readonly logs: Float64Array

  constructor(private readonly outline: Outline) {
    const { count } = outline
    const unit = meanDistance(outline)
    const [xs, ys] = [outline.xs, outline.ys].map((values) => {
      const centre = values.reduce((sum, value) => sum + value, 0) / count
      return values.map((value) => (value - centre) / unit)
    })
    this.logs = new Float64Array(count * count)
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < i; j++) {
        const log = Math.log((xs[i] - xs[j]) ** 2 + (ys[i] - ys[j]) ** 2)
        this.logs[i * count + j] = this.logs[j * count + i] = log
      }
    }
    this.unit = unit
    this.xs = xs
    this.ys = ys
    this.bent = blankOutline(count)
    this.jacobians = new Float64Array(4 * count)
  }

  /** A point with the partner −1 is carried along by the others. */
  fit(partners: Int32Array, target: Outline, stiffness: number): void {
    const { outline, unit, xs, ys, logs } = this
    const anchors = new Int32Array(outline.count).map((_, i) => i).filter((i) => partners[i] >= 0)
    const size = anchors.length
    const [acrossAt, downAt] = [size * STRIDE, (size + 1) * STRIDE]
    for (let a = 0; a < size; a++) {
      const i = anchors[a]
      for (let b = 0; b <= a; b++) {
        const j = anchors[b]
        const square = (xs[i] - xs[j]) * (xs[i] - xs[j]) + (ys[i] - ys[j]) * (ys[i] - ys[j])
        system[a * STRIDE + b] =
          square * logs[i * outline.count + j] + AFFINE_WEIGHT * (1 + xs[i] * xs[j] + ys[i] * ys[j])
      }
      system[a * STRIDE + a] += stiffness
      system[acrossAt + a] = (target.xs[partners[i]] - outline.xs[i]) / unit
      system[downAt + a] = (target.ys[partners[i]] - outline.ys[i]) / unit
    }
    factorise(system, STRIDE, size, size + 2)
    const [across, down] = [acrossAt, downAt].map((start) =>
      substitute(system.subarray(start, start + size)),
    )
    this.bend(anchors, across, down)
  }

  private bend(anchors: Int32Array, across: Float64Array, down: Float64Array): void {
    const { outline, bent, unit, xs, ys, logs, jacobians } = this
    const [u, v] = [across, down].map((weights) => this.affinePart(anchors, weights))
    let energy = 0
    for (let i = 0, next = 0; i < outline.count; i++) {
      let [moveX, moveY, xx, xy, yx, yy] = [0, 0, 0, 0, 0, 0]
      for (let a = 0; a < anchors.length; a++) {
        const j = anchors[a]
        const dx = xs[i] - xs[j]
        const dy = ys[i] - ys[j]
        const log = logs[i * outline.count + j]
        const height = (dx * dx + dy * dy) * log
        const slopeX = across[a] * (log + 1)
        const slopeY = down[a] * (log + 1)
        moveX += across[a] * height
        moveY += down[a] * height
        xx += slopeX * dx
        xy += slopeX * dy
        yx += slopeY * dx
        yy += slopeY * dy
      }
      if (anchors[next] === i) energy += across[next] * moveX + down[next++] * moveY
      bent.xs[i] = outline.xs[i] + unit * (moveX + u[0] + u[1] * xs[i] + u[2] * ys[i])
      bent.ys[i] = outline.ys[i] + unit * (moveY + v[0] + v[1] * xs[i] + v[2] * ys[i])
      const a = 1 + u[1] + 2 * xx
      const b = u[2] + 2 * xy
      const c = v[1] + 2 * yx
      const d = 1 + v[2] + 2 * yy
      jacobians.set([a, b, c, d], 4 * i)
      setDirection(
        bent,
        i,
        a * outline.dxs[i] + b * outline.dys[i],
        c * outline.dxs[i] + d * outline.dys[i],
      )
    }
    this.bending = Math.max(energy / 2, 0)
  }

  /** The factors of 1, x and y. */
  private affinePart(anchors: Int32Array, weights: Float64Array): Float64Array {
    const part = new Float64Array(3)
    for (let a = 0; a < anchors.length; a++) {
      const weight = AFFINE_WEIGHT * weights[a]
      part[0] += weight
      part[1] += weight * this.xs[anchors[a]]
      part[2] += weight * this.ys[anchors[a]]
    }
    return part
  }
}

/** Divides a right-hand side, in place, by the transpose of the system's factor. */
function substitute(values: Float64Array): Float64Array {
  for (let i = values.length - 1; i >= 0; i--) {
    const value = values[i] / system[i * STRIDE + i]
    values[i] = value
    for (let j = 0; j < i; j++) values[j] -= system[i * STRIDE + j] * value
  }
  return values
}
