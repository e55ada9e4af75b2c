export {
  cutOff,
  identity,
  type LawMaker,
  lowerBound,
  nonNegativity,
  symmetry,
  triangleInequality,
} from './axioms.js'
export { kernelAgreement, kernelAgreementAtScale } from './kernel.js'
export type { Law, LawOptions } from './law.js'
export { laws } from './laws.js'
