// What is left of the difference between two images once their tangents have explained all they can.
import { factorise } from '../cholesky.js'
import { WHITE } from '../image.js'

/** Products are between the query's tangents, the point's tangents and the difference, in that order. */
export const TANGENTS = 7
export const DIFFERENCE = 2 * TANGENTS
export const VECTORS = DIFFERENCE + 1

/** A slight price on each tangent, without which two that are nearly parallel could explain anything. */
const STIFFNESS = 1.0001

const matrix = /* @__PURE__ */ new Float64Array(VECTORS * VECTORS)

/** In units of a white pixel. It reads the lower triangle of the products. */
export function residual(products: Float64Array, sides: number): number {
  const size = sides * TANGENTS
  // The same side goes first whichever image is the query, so that rounding cannot break the symmetry.
  const turn = sides === 2 && isPointFirst(products) ? TANGENTS : 0
  for (let i = 0; i < size; i++) {
    const a = i < TANGENTS ? i + turn : i - turn
    for (let j = 0; j <= i; j++) {
      const b = j < TANGENTS ? j + turn : j - turn
      matrix[i * VECTORS + j] = a > b ? products[a * VECTORS + b] : products[b * VECTORS + a]
    }
    matrix[i * VECTORS + i] *= STIFFNESS
    matrix[size * VECTORS + i] = products[DIFFERENCE * VECTORS + a]
  }
  matrix[size * VECTORS + size] = products[DIFFERENCE * VECTORS + DIFFERENCE]
  factorise(matrix, VECTORS, size + 1)
  return matrix[size * VECTORS + size] / (4 * WHITE)
}

function isPointFirst(products: Float64Array): boolean {
  for (let i = 0; i < TANGENTS; i++) {
    for (let j = 0; j <= i; j++) {
      const gap = products[i * VECTORS + j] - products[(i + TANGENTS) * VECTORS + j + TANGENTS]
      if (gap !== 0) return gap > 0
    }
  }
  return false
}
