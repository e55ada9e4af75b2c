// What the features of some vectors look like, one column at a time.
import { checkPoints, type Points, show } from '@nigh/metric-space'

export type Row = ArrayLike<number>

export interface Columns {
  readonly lowest: Float64Array
  /** From the lowest value to the highest. */
  readonly ranges: Float64Array
}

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
  return { lowest, ranges: highest.map((value, column) => value - lowest[column]) }
}

/** Standard deviations, dividing by n. They are summed in units of the range, so no square overflows. */
export function deviationsOf(points: Points<Row>, { lowest, ranges }: Columns): Float64Array {
  const units = ranges.map((range) => range || 1)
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
