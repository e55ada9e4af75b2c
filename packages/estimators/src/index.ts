export { type Classifier, type ClassifierOptions, classifier } from './classifier.js'
export type { Targets } from './targets.js'
export { type Ties, vote } from './vote.js'
