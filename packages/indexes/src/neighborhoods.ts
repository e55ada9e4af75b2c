import type { Neighbor, Neighborhoods } from '@nigh/metric-space'
import type { Answers } from './search.js'

/** A batch's answers, left in the typed arrays that they came in until a row is asked for. */
export class PackedNeighborhoods implements Neighborhoods {
  /** For each query: which of `parts` has its row, where the row starts, and its length. */
  readonly #places: Uint32Array
  readonly #parts: readonly Answers[]

  constructor(
    readonly length: number,
    parts: readonly Answers[],
    order?: Uint32Array,
  ) {
    this.#parts = parts
    this.#places = new Uint32Array(3 * length)
    let item = 0
    parts.forEach(({ counts }, part) => {
      for (let i = 0, start = 0; i < counts.length; start += counts[i++], item++) {
        const place = 3 * (order ? order[item] : item)
        this.#places[place] = part
        this.#places[place + 1] = start
        this.#places[place + 2] = counts[i]
      }
    })
  }

  row(query: number): Neighbor[] {
    if (!Number.isInteger(query) || query < 0 || query >= this.length) {
      throw new RangeError(`There is no row ${query} among the answers to ${this.length} queries`)
    }
    const { ids, distances } = this.#parts[this.#places[3 * query]]
    const start = this.#places[3 * query + 1]
    const end = start + this.#places[3 * query + 2]
    const neighbors: Neighbor[] = []
    for (let i = start; i < end; i++) neighbors.push({ id: ids[i], distance: distances[i] })
    return neighbors
  }

  *[Symbol.iterator](): Iterator<Neighbor[]> {
    for (let query = 0; query < this.length; query++) yield this.row(query)
  }

  toJSON(): Neighbor[][] {
    return [...this]
  }

  [Symbol.for('nodejs.util.inspect.custom')](): Neighbor[][] {
    return this.toJSON()
  }
}
