/** Measured from the first value, so that the mean of equal values is that value. */
export function meanOf(values: readonly number[]): number {
  const first = values[0]
  let mean = 0
  for (const value of values) mean += (value - first) / values.length
  return first + mean
}

/** In units of the largest value, so that no square overflows or vanishes. */
export function norm(values: readonly number[]): number {
  const most = values.reduce((a, b) => Math.max(a, Math.abs(b)), 0)
  if (most === 0 || most === Infinity) return most
  return most * Math.sqrt(values.reduce((total, value) => total + (value / most) ** 2, 0))
}
