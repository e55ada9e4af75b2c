export {
  cutOff,
  identity,
  type LawMaker,
  lowerBound,
  nonNegativity,
  symmetry,
  triangleInequality,
  wholeNumbers,
} from './axioms.js'
export { type ConformanceOptions, conformance, type IndexUnderTest } from './conformance.js'
export { kernelAgreement, kernelAgreementAtScale } from './kernel.js'
export type { Law, LawOptions } from './law.js'
export { laws } from './laws.js'
