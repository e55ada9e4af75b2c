// The other rules, for workers. They are apart, so that a bundle with only Levenshtein's has none.
export { damerau, weighted } from './rules/edits.js'
export { jaroWinkler } from './rules/jaro-winkler.js'
export { qGrams } from './rules/q-grams.js'
