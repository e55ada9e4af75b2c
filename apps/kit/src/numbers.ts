export function formatCount(count: number): string {
  return count.toLocaleString('en')
}

export function formatShare(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(2)}%`
}

/** Four digits, or all of those before the point. */
export function formatNumber(value: number): string {
  const size = Math.abs(value)
  if (size >= 1e15 || (size < 1e-4 && size > 0)) return value.toExponential(3)
  return value.toLocaleString(
    'en',
    size >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 },
  )
}
