const FAR = 2 ** 30

/**
 * Each row's column in the cheapest assignment, by shortest augmenting paths. Of columns that are
 * equally near, a search takes a free one if it can, and then the first.
 */
export function assign(costs: Int32Array, stride: number, size: number): Int32Array {
  const [columnOf, rowOf, prices, lengths, from] = [-1, -1, 0, 0, 0].map((value) =>
    new Int32Array(size).fill(value),
  )
  const isReached = new Uint8Array(size)
  for (let start = 0; start < size; start++) {
    lengths.fill(FAR)
    isReached.fill(0)
    let column = -1
    // `base` is the length of the path to the row, less what the row pays for its present column.
    for (
      let row = start, base = 0;
      ;
      base = lengths[column] - costs[row * stride + column] + prices[column]
    ) {
      for (let j = 0, nearest = Infinity; j < size; j++) {
        if (isReached[j]) continue
        const length = base + costs[row * stride + j] - prices[j]
        if (length < lengths[j]) {
          lengths[j] = length
          from[j] = row
        }
        const rank = 2 * lengths[j] + Number(rowOf[j] >= 0)
        if (rank >= nearest) continue
        nearest = rank
        column = j
      }
      isReached[column] = 1
      row = rowOf[column]
      if (row < 0) break
    }
    const total = lengths[column]
    for (let j = 0; j < size; j++) if (isReached[j]) prices[j] += lengths[j] - total
    while (column >= 0) {
      const row = from[column]
      const given = columnOf[row]
      rowOf[column] = row
      columnOf[row] = column
      column = given
    }
  }
  return columnOf
}
