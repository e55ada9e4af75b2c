export { vectorDistance } from './declare.js'
export * from './distances.js'
export { vectorKernel } from './kernel.js'
export { type MahalanobisOptions, mahalanobis } from './mahalanobis.js'
export { type Matrix, matrix } from './matrix.js'
export {
  chebyshev,
  chebyshevNorm,
  euclidean,
  euclideanNorm,
  manhattan,
  manhattanNorm,
  minkowski,
  minkowskiNorm,
  weighted,
} from './minkowski.js'
export type { Embedding, Reduction } from './reduction.js'
export { checkPair, checkVector, type NumberArray, type Vector } from './vector.js'
