import { type Distance, distance, type Metric, type Portable, portable } from '@nigh/metric-space'
import { type Costs, settle, tableOf } from './costs.js'
import { stringDistance } from './declare.js'
import { ruleRecipe } from './recipes.js'
import type { Rule } from './rule.js'
import { weighted } from './rules/edits.js'
import { checkPair, STRINGS } from './sequence.js'
import { type FixedCosts, leastCost } from './table.js'

/** The least cost of turning the query into the point. Only fixed costs are sure to keep any law. */
export function weightedLevenshtein(costs: {
  readonly indel?: number
  readonly substitution?: number
  readonly insertion?: never
  readonly deletion?: never
}): Metric<string>
export function weightedLevenshtein(
  costs: Partial<Record<keyof Costs, number>>,
): Distance<string, boolean, true>
export function weightedLevenshtein(costs: Costs): Distance<string>
export function weightedLevenshtein(costs: Costs): Distance<string> {
  const name = 'weightedLevenshtein'
  const settled = settle(costs, name)
  if (Object.values(settled).some((cost) => typeof cost === 'function')) {
    return distance(name, (a: string, b: string, limit) => {
      checkPair(STRINGS, a, b)
      return leastCost(tableOf(Array.from(a), Array.from(b), settled), limit)
    })
  }
  const fixed = settled as FixedCosts
  const { insertion, deletion } = fixed
  const options = {
    symmetric: insertion === deletion,
    triangle: true,
    integer: Object.values(fixed).every(Number.isInteger),
    parameters: { ...fixed },
  }
  const flipped = ruleFor({ ...fixed, insertion: deletion, deletion: insertion })
  return stringDistance(name, ruleFor(fixed), options, flipped)
}

function ruleFor(costs: FixedCosts): Portable<Rule> {
  return portable(weighted(costs), () => ruleRecipe('weighted', costs))
}
