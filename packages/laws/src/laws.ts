import { checkOptions, type Distance, isDistance } from '@nigh/metric-space'
import type * as fc from 'fast-check'
import {
  cutOff,
  identity,
  lowerBound,
  nonNegativity,
  symmetry,
  triangleInequality,
  wholeNumbers,
} from './axioms.js'
import { kernelAgreement, kernelAgreementAtScale } from './kernel.js'
import type { Law, LawOptions } from './law.js'

/** The laws that a distance declares. One that is no metric is held to identity only given an `eq`. */
export function laws<T>(
  distance: Distance<NoInfer<T>>,
  points: fc.Arbitrary<T>,
  options: LawOptions<NoInfer<T>> = {},
): Law[] {
  if (!isDistance(distance)) {
    throw new TypeError('laws() takes a distance that metric() or distance() made')
  }
  if (typeof points?.generate !== 'function') {
    throw new TypeError('laws() takes a fast-check arbitrary for the points, such as fc.integer()')
  }
  checkOptions(options, ['eq', 'tolerance', 'runs', 'seed'], 'laws')
  const { symmetric, triangle, kernel } = distance
  return [
    nonNegativity,
    ...((symmetric && triangle) || options.eq ? [identity] : []),
    ...(symmetric ? [symmetry] : []),
    ...(triangle ? [triangleInequality] : []),
    ...(distance.integer ? [wholeNumbers] : []),
    cutOff,
    ...(distance.lowerBound ? [lowerBound] : []),
    ...(kernel ? [kernelAgreement, kernelAgreementAtScale] : []),
  ].map((make) => make(distance, points, options))
}
