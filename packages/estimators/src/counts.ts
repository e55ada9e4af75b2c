/** How often each item occurs, in the order in which they first do. */
export function countsOf<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return counts
}

/** The positions of each key, in the order in which the keys first occur. */
export function groupBy<Key>(
  positions: Iterable<number>,
  keyOf: (position: number) => Key,
): Map<Key, number[]> {
  const groups = new Map<Key, number[]>()
  for (const position of positions) {
    const key = keyOf(position)
    const members = groups.get(key)
    if (members) members.push(position)
    else groups.set(key, [position])
  }
  return groups
}

export function sum(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i)
}
