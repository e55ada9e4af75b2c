const LONGEST_STRING = 40

/** A few words for a bad value, to put in an error. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_STRING))
  if (typeof value === 'bigint') return 'a bigint'
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)
  return Array.isArray(value) || ArrayBuffer.isView(value) ? 'an array' : 'an object'
}
