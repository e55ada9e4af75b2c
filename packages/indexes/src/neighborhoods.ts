import type { Answers, Neighbor, Neighborhoods, RowVisitor } from '@nigh/metric-space'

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
export class PackedRows extends Rows {
  readonly #parts: readonly Answers[]
  /** The query that each item of the parts stands for. */
  readonly #order: Uint32Array | undefined

  constructor(length: number, parts: readonly Answers[], order?: Uint32Array) {
    let places: Uint32Array | undefined
    super(length, (query) => {
      places ??= placesOf(length, parts, order)
      const { ids, distances } = parts[places[3 * query]]
      const neighbors: Neighbor[] = []
      for (let i = places[3 * query + 1]; i < places[3 * query + 2]; i++)
        neighbors.push({ id: ids[i], distance: distances[i] })
      return neighbors
    })
    this.#parts = parts
    this.#order = order
  }

  visit(visitor: RowVisitor): void {
    let item = 0
    for (const part of this.#parts) {
      visitPart(part, item, this.#order, visitor)
      item += part.counts.length
    }
  }

  /** The same rows, with that of query i at `positions[i]`. */
  movedTo(positions: Uint32Array): PackedRows {
    const order = this.#order?.map((query) => positions[query]) ?? positions
    return new PackedRows(this.length, this.#parts, order)
  }

  /** Drops `ids[i]` from row i, and then all but `most` neighbours. It changes the rows in place. */
  drop(ids: ArrayLike<number>, most: number): void {
    let item = 0
    for (const { counts, ids: found, distances } of this.#parts) {
      for (let i = 0, read = 0, written = 0; i < counts.length; i++, item++) {
        const unwanted = ids[this.#order ? this.#order[item] : item]
        const start = written
        for (const end = read + counts[i]; read < end; read++) {
          if (found[read] === unwanted || written - start === most) continue
          found[written] = found[read]
          distances[written++] = distances[read]
        }
        counts[i] = written - start
      }
    }
  }
}

function visitPart(
  { counts, ids, distances }: Answers,
  firstItem: number,
  order: Uint32Array | undefined,
  visitor: RowVisitor,
): void {
  const row = { ids, distances, from: 0, to: 0 }
  for (let i = 0; i < counts.length; i++) {
    row.from = row.to
    row.to += counts[i]
    visitor(row, order ? order[firstItem + i] : firstItem + i)
  }
}

/** For each query: which of the parts has its row, and where the row starts and ends. */
function placesOf(length: number, parts: readonly Answers[], order?: Uint32Array): Uint32Array {
  const places = new Uint32Array(3 * length)
  let item = 0
  parts.forEach((answers, part) => {
    visitPart(answers, item, order, ({ from, to }, query) => {
      places[3 * query] = part
      places[3 * query + 1] = from
      places[3 * query + 2] = to
    })
    item += answers.counts.length
  })
  return places
}
