// All of these count code points. The README has their definitions.
import {
  type Distance,
  METRIC,
  type Metric,
  portable,
  show,
  WHOLE_METRIC,
} from '@nigh/metric-space'
import { stringDistance } from './declare.js'
import { recipe, ruleRecipe } from './recipes.js'
import * as edits from './rules/edits.js'
import * as names from './rules/jaro-winkler.js'
import { qGrams } from './rules/q-grams.js'

/** The fewest insertions, deletions and substitutions that turn one string into the other. */
export const levenshtein: Metric<string, true> = /* @__PURE__ */ stringDistance(
  'levenshtein',
  /* @__PURE__ */ portable(/* @__PURE__ */ edits.levenshtein(), () =>
    recipe('levenshtein', undefined),
  ),
  WHOLE_METRIC,
)

/** `levenshtein`, where swapping two neighbours is one edit too. */
export const damerauLevenshtein: Metric<string, true> = /* @__PURE__ */ stringDistance(
  'damerauLevenshtein',
  /* @__PURE__ */ portable(/* @__PURE__ */ edits.damerau(false), () =>
    ruleRecipe('damerau', false),
  ),
  WHOLE_METRIC,
)

/** Optimal string alignment: a swapped pair may not be edited again. It is no metric. */
export const restrictedDamerau: Distance<string, true> = /* @__PURE__ */ stringDistance(
  'restrictedDamerau',
  /* @__PURE__ */ portable(/* @__PURE__ */ edits.damerau(true), () => ruleRecipe('damerau', true)),
  { symmetric: true },
)

/** 1 less the Jaro-Winkler similarity, which favours strings that start alike. It is no metric. */
export const jaroWinkler: Distance<string, true> = /* @__PURE__ */ stringDistance(
  'jaroWinkler',
  /* @__PURE__ */ portable(/* @__PURE__ */ names.jaroWinkler(), () =>
    ruleRecipe('jaroWinkler', undefined),
  ),
  { symmetric: true },
)

/** The Jaccard distance between two strings' sets of runs of `q` code points. Word order barely counts. */
export function qGramJaccard(q = 2): Metric<string> {
  if (!Number.isInteger(q) || q < 1) {
    throw new RangeError(`q must be a whole number of at least 1, not ${show(q)}`)
  }
  const rule = portable(qGrams(q), () => ruleRecipe('qGrams', q))
  return stringDistance('qGramJaccard', rule, { ...METRIC, parameters: { q } })
}
