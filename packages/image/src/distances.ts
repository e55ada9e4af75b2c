import { type Distance, portable, show } from '@nigh/metric-space'
import { imageDistance } from './declare.js'
import { distortionMethod } from './distortion/method.js'
import { bytesOf, type Image, readOptions, readSize, type Size } from './image.js'
import { recipe } from './recipes.js'
import { type Matching, ShapeGauge } from './shape-context/gauge.js'
import { shapeMethod } from './shape-context/method.js'
import { plainSolver } from './shape-context/solver.js'
import { tangentMethod } from './tangent/method.js'

const MOST_RANGE = 8

/**
 * The least Euclidean distance that is left when both images, or with `sides: 1` just the query, may
 * be slightly shifted, turned, scaled, sheared and thickened.
 */
export function tangentDistance<Sides extends 1 | 2 = 2>(
  size: Size,
  options: { readonly sides?: Sides } = {},
): Distance<Image, Sides extends 2 ? true : false, false> {
  const { sides } = readOptions<{ sides: number }>(options, { sides: 2 }, 'tangentDistance')
  if (sides !== 1 && sides !== 2) throw new RangeError(`sides must be 1 or 2, not ${show(sides)}`)
  const parameters = { ...readSize(size, 'tangentDistance'), sides }
  const method = portable(tangentMethod(parameters), () => recipe('tangentMethod', parameters))
  const symmetric = (sides === 2) as Sides extends 2 ? true : false
  return imageDistance('tangentDistance', method, { parameters, symmetric })
}

/** Lets each of the query's pixels find its best match within `range` pixels, by the gradients around it. */
export function distortionModel(
  size: Size,
  options: { readonly range?: number } = {},
): Distance<Image, false, false> {
  const { range } = readOptions(options, { range: 2 }, 'distortionModel')
  if (!Number.isInteger(range) || range < 0 || range > MOST_RANGE)
    throw new RangeError(`range must be a whole number from 0 to ${MOST_RANGE}, not ${show(range)}`)
  const parameters = { ...readSize(size, 'distortionModel'), range }
  const method = portable(distortionMethod(parameters), () =>
    recipe('distortionMethod', parameters),
  )
  return imageDistance('distortionModel', method, { parameters, symmetric: false })
}

/** Matches points on the two outlines, warps the query's onto the other, and sums what that took and what is left. */
export function shapeContext(size: Size): Distance<Image, false, false> {
  const parameters = { ...readSize(size, 'shapeContext') }
  const method = portable(shapeMethod(parameters), () => recipe('shapeMethod', parameters))
  return imageDistance('shapeContext', method, { parameters, symmetric: false })
}

/** `shapeContext`'s distance, with the points that it matched. */
export function matchShapes(size: Size, query: Image, point: Image): Matching {
  const gauge = new ShapeGauge(readSize(size, 'matchShapes'), plainSolver())
  gauge.aim(bytesOf(query, size, () => 'The first image'))
  return gauge.match(bytesOf(point, size, () => 'The second image'))
}
