/** Deep equality, in which 0 is −0 and the order of a set's members does not count. */
export function haveSameContents(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  if (a instanceof Date && b instanceof Date) return haveSameContents(+a, +b)
  if (isCollection(a) && isCollection(b)) {
    const others = [...b]
    const isInB = (member: unknown): boolean =>
      others.some((other) => haveSameContents(member, other))
    return a.size === b.size && [...a].every(isInB)
  }
  const fields = Object.entries(a)
  // An object such as a URL keeps its contents in private fields, and shows them only as text.
  if (fields.length === 0 && 'toString' in a && 'toString' in b && `${a}` !== `${b}`) return false
  const isInB = ([key, value]: [string, unknown]): boolean =>
    key in b && haveSameContents(value, Reflect.get(b, key))
  return fields.length === Object.keys(b).length && fields.every(isInB)
}

function isCollection(value: object): value is Set<unknown> | Map<unknown, unknown> {
  return value instanceof Set || value instanceof Map
}
