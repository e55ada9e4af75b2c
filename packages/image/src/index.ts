export { distortionModel, matchShapes, shapeContext, tangentDistance } from './distances.js'
export { type Image, MOST_SIDE, type Size } from './image.js'
export type { Matching } from './shape-context/gauge.js'
export { blur, deskew, gradientFeatures, type Transform } from './transforms/transform.js'
