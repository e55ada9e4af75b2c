// All logarithms are natural. The README has the formulas.
import {
  type Distance,
  METRIC,
  type Metric,
  type Portable,
  portable,
  type RecipeBook,
  recipeBook,
} from '@nigh/metric-space'
import {
  checkVector,
  type Reduction,
  type Vector,
  vectorDistance,
  vectorKernel,
} from '@nigh/vector'
import source from './generated/thread.js'
import * as reductions from './thread.js'

const recipe: RecipeBook<typeof reductions> = /* @__PURE__ */ recipeBook(source)

/** Kullback-Leibler divergence: Σ queryᵢ ln(queryᵢ / pointᵢ). It is no metric, and may be Infinity. */
export const kl: Distance<Vector> = /* @__PURE__ */ vectorDistance(
  'kl',
  /* @__PURE__ */ send('kl', /* @__PURE__ */ reductions.kl()),
  {
    flippedKernel: () => vectorKernel(send('flippedKl', reductions.flippedKl())),
  },
)

/** The square root of the Jensen-Shannon divergence: from 0 to √ln 2. */
export const jensenShannon: Metric<Vector> = /* @__PURE__ */ declare(
  'jensenShannon',
  reductions.jensenShannon,
)

/** √(½ Σ(√pᵢ − √qᵢ)²): from 0 to 1. */
export const hellinger: Metric<Vector> = /* @__PURE__ */ declare('hellinger', reductions.hellinger)

/** ½ Σ|pᵢ − qᵢ|: from 0 to 1. */
export const totalVariation: Metric<Vector> = /* @__PURE__ */ declare(
  'totalVariation',
  reductions.totalVariation,
)

/** The earth mover's distance between histograms whose bins are 1 apart. */
export const wasserstein: Metric<Vector> = /* @__PURE__ */ declare(
  'wasserstein',
  reductions.wasserstein,
)

/** The earth mover's distance between histograms whose bins are at these rising positions. */
export function wassersteinAt(positions: Vector): Metric<Vector> {
  checkVector(positions, 'positions')
  const list = Object.freeze(Array.from(positions))
  const widths = Float64Array.from(list.slice(1), (position, i) => position - list[i])
  const fault = widths.findIndex((width) => !(width > 0 && width < 1e300))
  if (fault >= 0) {
    throw new RangeError(
      `positions must rise, but column ${fault + 1} is ${list[fault + 1]}, after ${list[fault]}`,
    )
  }
  const options = { ...METRIC, parameters: { positions: list } }
  return vectorDistance(
    'wassersteinAt',
    send('wasserstein', reductions.wasserstein(widths), widths),
    options,
  )
}

type Name = keyof typeof reductions

function declare(name: Name, reduce: (data: undefined) => Reduction): Metric<Vector> {
  return vectorDistance(name, send(name, reduce(undefined)), METRIC)
}

/** `name` and `widths` make the same reduction in a worker. */
function send(name: Name, reduction: Reduction, widths?: Float64Array): Portable<Reduction> {
  return portable(reduction, () => recipe(name, widths))
}
