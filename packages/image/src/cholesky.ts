/**
 * Replaces the lower triangle of a symmetric matrix, whose rows are `stride` apart, with its Cholesky
 * factor. Rows past `size`, up to `rows`, are right-hand sides, and come out divided by the factor.
 * A direction of no length is left out.
 */
export function factorise(matrix: Float64Array, stride: number, size: number, rows = size): void {
  for (let j = 0; j < size; j++) {
    const own = j * stride
    let square = matrix[own + j]
    for (let k = 0; k < j; k++) square -= matrix[own + k] * matrix[own + k]
    const inverse = square > 0 ? 1 / Math.sqrt(square) : 0
    matrix[own + j] = square * inverse
    // Two rows at a time share the loads of row j, and their sums do not wait for each other.
    for (let i = j + 1; i < rows; i += 2) {
      const first = i * stride
      const second = Math.min(i + 1, rows - 1) * stride
      let a = matrix[first + j]
      let b = matrix[second + j]
      for (let k = 0; k < j; k++) {
        const factor = matrix[own + k]
        a -= matrix[first + k] * factor
        b -= matrix[second + k] * factor
      }
      matrix[first + j] = a * inverse
      matrix[second + j] = b * inverse
    }
  }
}
