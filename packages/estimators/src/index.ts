export type { Estimate, Quantity } from './average.js'
export type { Ties } from './ballot.js'
export { type Baseline, meanTarget, mostCommonLabel, randomLabel } from './baselines.js'
export type { ClassWeights } from './class-weights.js'
export {
  type ClassScores,
  type ConfusionMatrix,
  classScores,
  confusionMatrix,
  errorCount,
  errorRate,
} from './classification-scores.js'
export {
  type BatchClassifier,
  type Classifier,
  type ClassifierOptions,
  classifier,
  type FixedClassifier,
} from './classifier.js'
export type { Explanation, Influence } from './estimator.js'
export { learnWeights, type Reweighting, type ReweightingOptions } from './features/reweighting.js'
export { rangeScaled, standardised } from './features/scaling.js'
export {
  type FeatureSelection,
  type SelectionOptions,
  selectFeatures,
} from './features/selection.js'
export { mae, r2, rmse } from './regression-scores.js'
export {
  type BatchRegressor,
  type FixedRegressor,
  type Regressor,
  type RegressorOptions,
  regressor,
} from './regressor.js'
export { type LoadedModel, loadModel, saveModel } from './saving.js'
export type { Targets } from './targets.js'
export type { Settings } from './validation/candidates.js'
export type { Build, Source } from './validation/source.js'
export { holdOut, kFold, leaveOneOut, type Split, type SplitOptions } from './validation/splits.js'
export type { Loss } from './validation/tasks.js'
export type { CandidateScore, Score, Validation, ValidationOptions } from './validation/trial.js'
export { validateClassifier, validateRegressor } from './validation/validate.js'
export {
  byRank,
  gaussian,
  inverseDistance,
  softened,
  uniform,
  type Weigh,
  type Weights,
} from './weights.js'
