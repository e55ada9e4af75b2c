// Orders neighbours by distance and then id. They are in two lists, and no two have the same id.

const MOST_TO_INSERT = 16

/** Moves the `wanted` nearest of `count` to the front, with the farthest of them last. */
export function selectNearest(
  ids: number[],
  distances: number[],
  count: number,
  wanted: number,
): void {
  for (let from = 0, to = count; to - from > 1;) {
    const split = partition(ids, distances, from, to)
    if (split === wanted - 1) return
    if (split < wanted) from = split + 1
    else to = split
  }
}

export function sortNearest(ids: number[], distances: number[], from: number, to: number): void {
  while (to - from > MOST_TO_INSERT) {
    const split = partition(ids, distances, from, to)
    sortNearest(ids, distances, from, split)
    from = split + 1
  }
  for (let i = from + 1; i < to; i++) insert(ids, distances, from, i, ids[i], distances[i])
}

/** Puts a neighbour among those from `from` up to `to`, which are in order, and so fills place `to`. */
export function insert(
  ids: number[],
  distances: number[],
  from: number,
  to: number,
  id: number,
  distance: number,
): void {
  let place = to
  for (; place > from; place--) {
    const before = distances[place - 1]
    if (before < distance || (before === distance && ids[place - 1] < id)) break
    ids[place] = ids[place - 1]
    distances[place] = before
  }
  ids[place] = id
  distances[place] = distance
}

/** Returns where a random pivot belongs. The order that results is the same for any pivot. */
function partition(ids: number[], distances: number[], from: number, to: number): number {
  const chosen = from + Math.floor(Math.random() * (to - from))
  const last = to - 1
  const pivotId = ids[chosen]
  const pivot = distances[chosen]
  ids[chosen] = ids[last]
  distances[chosen] = distances[last]
  let split = from
  // Always swapping, and advancing by the comparison, leaves no branch to mispredict.
  for (let i = from; i < last; i++) {
    const id = ids[i]
    const distance = distances[i]
    ids[i] = ids[split]
    distances[i] = distances[split]
    ids[split] = id
    distances[split] = distance
    split += Number(distance < pivot) | (Number(distance === pivot) & Number(id < pivotId))
  }
  ids[last] = ids[split]
  distances[last] = distances[split]
  ids[split] = pivotId
  distances[split] = pivot
  return split
}
