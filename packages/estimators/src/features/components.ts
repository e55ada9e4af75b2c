// Neighbourhood components analysis with one weight a feature. An anchor picks a reference at random,
// with odds of exp(−Σ weight × gap), and the objective is how far off that reference's target is.

/** How far apart two examples' targets are: about 1 for a typical pair. */
export type Mismatch = (a: number, b: number) => number

/** Some examples, with their features side by side. The first few are the anchors. */
export interface MiniBatch {
  readonly examples: readonly number[]
  readonly values: Float64Array
  readonly anchors: number
}

/** A reference with lower odds than this, beside the nearest, adds nothing to the slope. */
const FAINTEST = 1e-4

/** The mean mismatch, whose slope by each weight is written to `slopes`. A gap is squared unless p is 1. */
export function expectedMismatch(
  { examples, values, anchors }: MiniBatch,
  mismatch: Mismatch,
  p: number,
  weights: Float64Array,
  slopes: Float64Array,
): number {
  const width = weights.length
  const [odds, misses] = [0, 1].map(() => new Float64Array(examples.length))
  let mean = 0
  slopes.fill(0)
  for (let anchor = 0; anchor < anchors; anchor++) {
    let nearest = Infinity
    for (let other = 0; other < odds.length; other++) {
      odds[other] = other === anchor ? Infinity : spread(values, anchor, other, p, weights)
      nearest = Math.min(nearest, odds[other])
    }
    let [total, expected] = [0, 0]
    for (let other = 0; other < odds.length; other++) {
      odds[other] = Math.exp(nearest - odds[other])
      if (odds[other] < FAINTEST) continue
      misses[other] = mismatch(examples[anchor], examples[other])
      total += odds[other]
      expected += odds[other] * misses[other]
    }
    expected /= total
    mean += expected / anchors
    for (let other = 0; other < odds.length; other++) {
      if (odds[other] < FAINTEST) continue
      const pull = (odds[other] / total / anchors) * (expected - misses[other])
      for (let i = 0; i < width; i++)
        slopes[i] += pull * gap(values[anchor * width + i] - values[other * width + i], p)
    }
  }
  return mean
}

function spread(
  values: Float64Array,
  a: number,
  b: number,
  p: number,
  weights: Float64Array,
): number {
  const width = weights.length
  let total = 0
  for (let i = 0; i < width; i++)
    total += weights[i] * gap(values[a * width + i] - values[b * width + i], p)
  return total
}

function gap(difference: number, p: number): number {
  return p === 1 ? Math.abs(difference) : difference * difference
}
