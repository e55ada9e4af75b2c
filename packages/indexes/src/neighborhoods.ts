import type { Neighbor, Neighborhoods } from '@nigh/metric-space'
import type { Answers } from './search.js'

/** Answers whose rows are made only when they are asked for. */
export class Rows<Id = number> implements Neighborhoods<Id> {
  readonly #make: (query: number) => Neighbor<Id>[]

  constructor(
    readonly length: number,
    make: (query: number) => Neighbor<Id>[],
  ) {
    this.#make = make
  }

  row(query: number): Neighbor<Id>[] {
    if (Number.isInteger(query) && query >= 0 && query < this.length) return this.#make(query)
    throw new RangeError(`There is no row ${query} among the answers to ${this.length} queries`)
  }

  *[Symbol.iterator](): Iterator<Neighbor<Id>[]> {
    for (let query = 0; query < this.length; query++) yield this.row(query)
  }

  toJSON(): Neighbor<Id>[][] {
    return [...this]
  }

  [Symbol.for('nodejs.util.inspect.custom')](): Neighbor<Id>[][] {
    return this.toJSON()
  }
}

/** A batch's answers, left in the typed arrays that they came in. */
export function unpack(length: number, parts: readonly Answers[], order?: Uint32Array): Rows {
  // For each query: which of the parts has its row, where the row starts, and its length.
  const places = new Uint32Array(3 * length)
  let item = 0
  parts.forEach(({ counts }, part) => {
    for (let i = 0, start = 0; i < counts.length; start += counts[i++], item++) {
      const place = 3 * (order ? order[item] : item)
      places[place] = part
      places[place + 1] = start
      places[place + 2] = counts[i]
    }
  })
  return new Rows(length, (query) => {
    const { ids, distances } = parts[places[3 * query]]
    const start = places[3 * query + 1]
    const end = start + places[3 * query + 2]
    const neighbors: Neighbor[] = []
    for (let i = start; i < end; i++) neighbors.push({ id: ids[i], distance: distances[i] })
    return neighbors
  })
}
