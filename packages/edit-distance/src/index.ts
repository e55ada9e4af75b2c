export type { Costs } from './costs.js'
export { onTokens } from './declare.js'
export {
  damerauLevenshtein,
  jaroWinkler,
  levenshtein,
  qGramJaccard,
  restrictedDamerau,
} from './distances.js'
export { type FoldOptions, folded } from './folded.js'
export { type Edit, editScript } from './script.js'
export type { Tokens } from './sequence.js'
export { weightedLevenshtein } from './weighted.js'
