/** Whether a worker would get an equal value. A class instance would lose its methods on the way. */
export function survivesCloning(root: unknown): boolean {
  // A set is iterated up to its last addition, so it is both the queue and the guard against cycles.
  const seen = new Set<unknown>([root])
  for (const value of seen) {
    if (typeof value === 'function' || typeof value === 'symbol') return false
    if (typeof value !== 'object' || value === null) continue
    const members = membersOf(value)
    if (!members) return false
    for (const member of members) {
      if (typeof member !== 'number' && typeof member !== 'string') seen.add(member)
    }
  }
  return true
}

function membersOf(value: object): Iterable<unknown> | undefined {
  const prototype = Object.getPrototypeOf(value)
  if (prototype === Array.prototype || prototype === Set.prototype) return value as unknown[]
  if (prototype === Map.prototype) return [...(value as Map<unknown, unknown>)].flat()
  if (prototype === Object.prototype) {
    const values = Object.values(value)
    return values.length === Reflect.ownKeys(value).length ? values : undefined
  }
  const isTyped =
    Object.getPrototypeOf(prototype ?? {}) === Object.getPrototypeOf(Int8Array).prototype
  return isTyped || prototype === Date.prototype ? [] : undefined
}
