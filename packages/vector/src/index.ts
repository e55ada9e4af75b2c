export { euclidean } from './euclidean.js'
export { type Matrix, matrix } from './matrix.js'
export type { NumberArray, Vector } from './vector.js'
