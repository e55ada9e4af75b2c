// The regressor's rule: the weighted mean of numbers, or of vectors place by place.
import { show } from '@nigh/metric-space'
import type { Panel } from './panel.js'
import type { Rule } from './rule.js'

/** A regressor's target. */
export type Quantity = number | ArrayLike<number>

/** What a regressor makes of such targets. */
export type Estimate<Target extends Quantity> = Target extends number ? number : number[]

export type Amount = number | number[]

export class Average implements Rule<Quantity, Amount> {
  readonly noun = 'target'
  /** The length of the vectors, or 0 for numbers. The first target settles it. */
  private shape: number | undefined
  private title = 'Target'

  /** One that takes the same shape, and calls a bad value by another name. */
  named(title: string): Average {
    return Object.assign(new Average(), { shape: this.shape, title })
  }

  /** How many numbers a prediction has, once a target has been seen. */
  get width(): number | undefined {
    return this.shape === 0 ? 1 : this.shape
  }

  vet(target: Quantity, id: unknown): void {
    const shape = shapeOf(target)
    if (shape === undefined || shape !== (this.shape ?? shape)) {
      throw new TypeError(
        `${this.nameOf(id)} is ${shape ? describe(shape) : show(target)}, not ${describe(this.shape)}`,
      )
    }
    for (let column = 0; column < shape; column++) {
      const value = (target as ArrayLike<number>)[column]
      if (Number.isFinite(value)) continue
      throw new TypeError(
        `${this.nameOf(id)}, column ${column} is ${show(value)}, not a finite number`,
      )
    }
  }

  hold(target: Quantity, id: unknown): Amount {
    this.vet(target, id)
    this.shape = shapeOf(target)
    return typeof target === 'number' ? target : Array.from(target)
  }

  targetOf(held: Amount): Amount {
    return typeof held === 'number' ? held : [...held]
  }

  decide(panel: Panel<Amount, unknown>): Amount {
    if (this.shape === 0) return mean(panel, -1)
    const vector = new Array<number>(this.shape as number)
    this.write(panel, vector, 0)
    return vector
  }

  write(panel: Panel<Amount, unknown>, out: { [place: number]: number }, start: number): void {
    const shape = this.shape as number
    if (shape === 0) out[start] = mean(panel, -1)
    for (let column = 0; column < shape; column++) out[start + column] = mean(panel, column)
  }

  private nameOf(id: unknown): string {
    return id === undefined ? 'The new target' : `${this.title} ${show(id)}`
  }
}

/** Dividing last keeps the mean of whole numbers exact. Dividing first is for when that overflows. */
function mean(panel: Panel<Amount, unknown>, column: number): number {
  const result = weightedSum(panel, column, 1) / panel.total
  return Math.abs(result) < Infinity ? result : weightedSum(panel, column, 1 / panel.total)
}

/** The column is −1 for numbers. */
function weightedSum(panel: Panel<Amount, unknown>, column: number, scale: number): number {
  const { members, weights, size } = panel
  let sum = 0
  for (let i = 0; i < size; i++) {
    const value = column < 0 ? (members[i] as number) : (members[i] as number[])[column]
    sum += weights[i] * scale * value
  }
  return sum
}

function shapeOf(target: Quantity): number | undefined {
  if (typeof target === 'number') return Number.isFinite(target) ? 0 : undefined
  return typeof target === 'object' && target?.length > 0 ? target.length : undefined
}

function describe(shape: number | undefined): string {
  if (shape === undefined) return 'a finite number or a vector of them'
  return shape === 0 ? 'a finite number' : `a vector of ${shape}`
}
