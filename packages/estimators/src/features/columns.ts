// What the features of some vectors look like, one column at a time.
import { checkPoints, type Points, show } from '@nigh/metric-space'
import { range } from '../counts.js'
import type { Random } from '../random.js'

export type Row = ArrayLike<number>

export interface Columns {
  readonly lowest: Float64Array
  /** From the lowest value to the highest, or 0 if only rounding sets those apart. */
  readonly ranges: Float64Array
}

const ROUNDING = 8 * Number.EPSILON

/** Refuses anything but finite vectors of one length. */
export function surveyColumns(points: Points<Row>): Columns {
  checkPoints(points, 'points')
  if (points.length === 0) throw new RangeError('There are no points to measure the features of')
  const width = points.at(0)?.length
  if (!width) throw new TypeError(`Row 0 is ${show(points.at(0))}, not a vector`)
  const lowest = new Float64Array(width).fill(Infinity)
  const highest = new Float64Array(width).fill(-Infinity)
  for (let i = 0; i < points.length; i++) {
    const row = points.at(i)
    if (row?.length !== width)
      throw new RangeError(`Row ${i} is not a vector of ${width}, as row 0 is`)
    for (let column = 0; column < width; column++) {
      const value = row[column]
      if (!Number.isFinite(value))
        throw new RangeError(`Row ${i}, column ${column} is ${show(value)}, not a finite number`)
      if (value < lowest[column]) lowest[column] = value
      if (value > highest[column]) highest[column] = value
    }
  }
  const ranges = highest.map((value, column) =>
    value - lowest[column] > ROUNDING * Math.abs(value) ? value - lowest[column] : 0,
  )
  return { lowest, ranges }
}

/** Standard deviations, dividing by n. They are summed in units of the range, so no square overflows. */
export function deviationsOf(points: Points<Row>, { lowest, ranges }: Columns): Float64Array {
  const units = ranges.map((extent) => extent || 1)
  const [means, squares] = [0, 1].map(() => new Float64Array(ranges.length))
  for (let i = 0; i < points.length; i++) {
    const row = points.at(i) as Row
    const share = 1 / (i + 1)
    for (let column = 0; column < ranges.length; column++) {
      const value = (row[column] - lowest[column]) / units[column]
      const gap = value - means[column]
      means[column] += gap * share
      squares[column] += gap * (value - means[column])
    }
  }
  return squares.map((square, column) => Math.sqrt(square / points.length) * ranges[column])
}

export interface Bulk {
  readonly middle: number
  /** For a normal distribution, its standard deviation. */
  readonly spread: number
}

const MOST_SAMPLED = 1000
const QUARTILES_OF_NORMAL = 1.349

/** Where most of each column is, whatever its outliers. Where most is one value, the rest must count. */
export function bulksOf(points: Points<Row>, random: Random): Bulk[] {
  const deviations = deviationsOf(points, surveyColumns(points))
  const count = Math.min(points.length, MOST_SAMPLED)
  const rows = range(count).map(
    (i) => points.at(count < points.length ? random(points.length) : i) as Row,
  )
  return Array.from(deviations, (deviation, column) => {
    const sorted = Float64Array.from(rows, (row) => row[column]).sort()
    const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => sorted[Math.floor(share * count)])
    const isSpread = deviation > 0 && high - low > ROUNDING * Math.abs(high)
    return { middle, spread: isSpread ? (high - low) / QUARTILES_OF_NORMAL : deviation }
  })
}
