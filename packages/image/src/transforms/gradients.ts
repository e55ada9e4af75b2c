import { Canvas } from '../canvas.js'
import type { Size } from '../image.js'
import { bell, type Filter } from './filter.js'

const [PLACES, DIRECTIONS] = [7, 8]
const ROW = PLACES * DIRECTIONS

/** For each pixel along a side: its weight at each place, and the range of places where that is not 0. */
interface Pooling {
  readonly weights: Float64Array
  readonly firsts: Int32Array
  readonly ends: Int32Array
}

export function gradientFilter(size: Size): Filter {
  const canvas = new Canvas(size, 1)
  const [across, down] = [size.width, size.height].map(poolingOver)
  const row = new Float64Array(ROW)
  const sums = new Float64Array(PLACES * ROW)

  /** Returns whether the row has any edge. */
  function poolRow(y: number): boolean {
    const { weights, firsts, ends } = across
    let hasEdge = false
    row.fill(0)
    for (let x = 0, at = canvas.origin + y * canvas.stride; x < size.width; x++, at++) {
      const gx = canvas.sobelX(at)
      const gy = canvas.sobelY(at)
      if ((gx | gy) === 0) continue
      hasEdge = true
      // The gradient is the sum of a part along the nearest axis and a part along the nearest diagonal.
      const isSteep = +(Math.abs(gy) > Math.abs(gx))
      const axis = 2 * isSteep + 4 * +(gx + isSteep * (gy - gx) < 0)
      const diagonal = 1 + 4 * +(gy < 0) + 2 * (+(gx < 0) ^ +(gy < 0))
      const straight = Math.abs(Math.abs(gx) - Math.abs(gy))
      const slanted = (Math.abs(gx) + Math.abs(gy) - straight) * Math.SQRT1_2
      for (let place = firsts[x]; place < ends[x]; place++) {
        const weight = weights[x * PLACES + place]
        row[place * DIRECTIONS + axis] += weight * straight
        row[place * DIRECTIONS + diagonal] += weight * slanted
      }
    }
    return hasEdge
  }

  return {
    length: sums.length,
    apply(image, out) {
      canvas.draw(image)
      sums.fill(0)
      for (let y = 0; y < size.height; y++) {
        if (!poolRow(y)) continue
        for (let place = down.firsts[y]; place < down.ends[y]; place++) {
          const weight = down.weights[y * PLACES + place]
          for (let i = 0; i < ROW; i++) sums[place * ROW + i] += weight * row[i]
        }
      }
      let total = 0
      for (let i = 0; i < sums.length; i++) total += sums[i]
      for (let i = 0, scale = 1 / (total || 1); i < sums.length; i++)
        out[i] = Math.sqrt(sums[i] * scale)
    },
  }
}

/** A Gaussian around each place, whose deviation is half the way to the next. */
function poolingOver(side: number): Pooling {
  const spacing = side / PLACES
  const weights = new Float64Array(side * PLACES).map((_, i) =>
    bell(Math.floor(i / PLACES) + 0.5 - ((i % PLACES) + 0.5) * spacing, spacing / 2),
  )
  const rows = Array.from({ length: side }, (_, pixel) =>
    weights.subarray(pixel * PLACES, (pixel + 1) * PLACES),
  )
  return {
    weights,
    firsts: Int32Array.from(rows, (row) => row.findIndex((weight) => weight > 0)),
    ends: Int32Array.from(rows, (row) => row.findLastIndex((weight) => weight > 0) + 1),
  }
}
