import { type FlatRow, show } from '@nigh/metric-space'
import { uniform, type Weights } from './weights.js'

/** The neighbours that decide one prediction. It is filled again for each, so that none allocates. */
export class Panel<Held, Id> {
  readonly members: Held[] = []
  weights = new Float64Array(16)
  /** How many of the members count. */
  size = 0
  /** The sum of their weights. At 0 there is no prediction. */
  total = 0
  row!: FlatRow<Id>

  constructor(private readonly targets: { get(id: Id, found?: unknown): Held }) {}

  seat(row: FlatRow<Id>): void {
    const { ids, targets, from, to } = row
    this.row = row
    if (to - from > this.weights.length) this.weights = new Float64Array(2 * (to - from))
    for (let i = from; i < to; i++) this.members[i - from] = this.targets.get(ids[i], targets?.[i])
  }

  distanceOf(member: number): number {
    return this.row.distances[this.row.from + member]
  }

  /** Lets the first `size` members count, each by its weight and then by its `factor`. */
  weigh(size: number, scheme: Weights, factor?: (member: Held) => number): void {
    const { weights } = this
    this.size = size
    let total = 0
    for (let i = 0; i < size; i++) {
      weights[i] = factor ? factor(this.members[i]) : 1
      total += weights[i]
    }
    this.settle(total)
    if (scheme !== uniform) this.apply(scheme)
  }

  /** Weights are relative to the nearest member that has any say. */
  private apply(scheme: Weights): void {
    const { weights, size } = this
    const { distances, from } = this.row
    let nearest = Infinity
    for (let i = 0; i < size; i++)
      if (distances[from + i] < nearest && weights[i] > 0) nearest = distances[from + i]
    let total = 0
    for (let i = 0; i < size; i++) {
      if (weights[i] === 0) continue
      const weight = scheme.weigh(distances[from + i], i + 1, nearest)
      if (typeof weight !== 'number' || !(weight >= 0)) refuse(scheme, weight, distances[from + i])
      weights[i] *= weight
      total += weights[i]
    }
    this.settle(total)
  }

  private settle(total: number): void {
    this.total = total
    if (total > 1e100 || total < 1e-100) this.rescale()
  }

  /** Makes the largest weight 1, so that products with them stay in range. */
  private rescale(): void {
    const { weights, size } = this
    let most = 0
    for (let i = 0; i < size; i++) most = Math.max(most, weights[i])
    this.total = 0
    for (let i = 0; i < size && most > 0; i++) {
      weights[i] = weights[i] === most ? 1 : weights[i] / most
      this.total += weights[i]
    }
  }
}

function refuse({ name }: Weights, weight: unknown, distance: number): never {
  throw new RangeError(
    `${name} gave ${show(weight)} at the distance ${distance}, but a weight is a number of at least 0`,
  )
}
