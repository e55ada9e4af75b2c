/** Ids that fill a smaller share of their range are quicker to sort than to spread over it. */
const LEAST_DENSITY = 1 / 16

/**
 * Puts the first `count` neighbours in the order of their ids, which every structure can agree on.
 * Where they are much of the index, that takes linear time.
 */
export function sortById(ids: number[], distances: number[], count: number): void {
  let [least, most, isRising] = [Infinity, -1, true]
  for (let i = 0; i < count; i++) {
    if (ids[i] < least) least = ids[i]
    if (ids[i] > most) most = ids[i]
    else isRising = false
  }
  if (isRising) return
  if (count < LEAST_DENSITY * (most - least)) {
    const pairs = ids.slice(0, count).map((id, i) => [id, distances[i]])
    pairs.sort(([a], [b]) => a - b)
    for (let i = 0; i < count; i++) [ids[i], distances[i]] = pairs[i]
    return
  }
  const spread = new Float64Array(most - least + 1).fill(-1)
  for (let i = 0; i < count; i++) spread[ids[i] - least] = distances[i]
  for (let offset = 0, i = 0; i < count; offset++) {
    if (spread[offset] < 0) continue
    ids[i] = least + offset
    distances[i++] = spread[offset]
  }
}
