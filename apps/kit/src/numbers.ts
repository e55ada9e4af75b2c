export function formatCount(count: number): string {
  return count.toLocaleString('en')
}

export function formatShare(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(2)}%`
}
