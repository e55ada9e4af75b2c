import { METRIC, type Metric, type Points, portable } from '@nigh/metric-space'
import { vectorDistance } from './declare.js'
import { recipe } from './recipes.js'
import { whitened } from './reductions/whitened.js'
import { checkVector, isList, type Vector } from './vector.js'

export type MahalanobisOptions =
  | { readonly covariance: Points<Vector>; readonly precision?: never }
  | { readonly precision: Points<Vector>; readonly covariance?: never }

/** A computed inverse is symmetric only up to rounding. */
const MOST_ASYMMETRY = 1e-6

/** A feature of which the earlier ones leave less than this share unexplained depends on them. */
const LEAST_PIVOT = 1e-13

/** √((a − b)ᵀ P (a − b)), given the `covariance` or its inverse P, the `precision`. */
export function mahalanobis(options: MahalanobisOptions): Metric<Vector> {
  const [name, other] = (['covariance', 'precision'] as const).filter((key) => options?.[key])
  if (!name || other) throw new TypeError('mahalanobis() takes { covariance } or { precision }')
  const given = readSymmetric(options[name] as Points<Vector>, name)
  const factor = cholesky(given, name)
  const rows = name === 'covariance' ? invertLower(factor) : transpose(factor)
  const reduction = portable(whitened(rows), () => recipe('whitened', rows))
  const parameters = { [name]: Object.freeze(given.flat()) }
  return vectorDistance('mahalanobis', reduction, { ...METRIC, parameters })
}

function readSymmetric(matrix: Points<Vector>, name: string): number[][] {
  if (!isList(matrix) || matrix.length === 0) throw new TypeError(`${name} must be a list of rows`)
  const rows = Array.from({ length: matrix.length }, (_, i) => {
    const row = matrix.at(i) as Vector
    checkVector(row, `${name}, row ${i}`, matrix.length)
    return Array.from(row)
  })
  rows.forEach((row, i) => {
    const room = (j: number): number => MOST_ASYMMETRY * Math.sqrt(Math.abs(row[i] * rows[j][j]))
    const j = row.findIndex((value, j) => Math.abs(value - rows[j][i]) > room(j))
    if (j >= 0) throw new RangeError(`${name} is not symmetric at row ${i}, column ${j}`)
  })
  return rows
}

/** The lower triangle L with L Lᵀ = the matrix. Importing a library for it would triple start-up. */
function cholesky(matrix: readonly number[][], name: string): Float64Array[] {
  const lower = matrix.map(() => new Float64Array(matrix.length))
  lower.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i][j] / 2 + matrix[j][i] / 2
      for (let k = 0; k < j; k++) rest -= row[k] * lower[j][k]
      if (j === i && !(rest > LEAST_PIVOT * Math.abs(matrix[i][i]))) {
        throw new RangeError(
          `${name} is not positive definite: feature ${i} may be constant, or follow from the others`,
        )
      }
      row[j] = j === i ? Math.sqrt(rest) : rest / lower[j][j]
    }
  })
  return lower
}

function invertLower(lower: readonly Float64Array[]): Float64Array[] {
  const inverse: Float64Array[] = []
  lower.forEach((row, i) => {
    const solved = new Float64Array(row.length)
    solved[i] = 1
    for (let k = 0; k < i; k++) for (let j = 0; j <= k; j++) solved[j] -= row[k] * inverse[k][j]
    inverse.push(solved.map((value) => value / row[i]))
  })
  return inverse
}

function transpose(rows: readonly Float64Array[]): Float64Array[] {
  return rows.map((row, i) => row.map((_, j) => rows[j][i]))
}
