// Hash tables as plain data. Every hash function gives one bit, and a table's bits pick its bucket.
import type { HashFamily } from '@nigh/metric-space'
import { allocate } from '../arrays.js'

/** How the values of `count` × `bits` functions become buckets. */
export interface Cutting {
  readonly values: HashFamily<unknown>['values']
  readonly count: number
  readonly bits: number
  /** Each table has 2 to this power. */
  readonly bucketBits: number
  /** Where each function's line is cut. Positions are cut again at every `cell` from there. */
  readonly cuts: Float64Array
  readonly cell: number
}

export interface Tables extends Cutting {
  /** Farther neighbours than this are past what the tables were fitted for. */
  readonly reach: number
  /** Each node's bucket in each table. */
  readonly keys: Int32Array
  /** The nodes before `sorted` are listed by table and bucket. A search looks at all the later ones. */
  sorted: number
  members: Int32Array
  starts: Int32Array
}

/** What a set bit does to a bucket's number, by exclusive or. Past the first, bits share buckets. */
export function wordOf(bit: number, bucketBits: number): number {
  return bit < bucketBits ? 1 << bit : Math.imul(bit * bit + 1, 0x9e3779b1) >>> (32 - bucketBits)
}

/** Writes the bucket in each table and, if asked, how far each value is from giving the other bit. */
export function cut(
  { values: kind, count, bits, bucketBits, cuts, cell }: Cutting,
  values: Float64Array,
  buckets: Int32Array,
  first: number,
  margins?: Float64Array,
): void {
  const isCelled = kind === 'positions'
  for (let table = 0, i = 0; table < count; table++) {
    let bucket = 0
    for (let bit = 0; bit < bits; bit++, i++) {
      const height = (values[i] - cuts[i]) / cell
      // Cells alternate between 0 and 1, so that a flip stands for either neighbour.
      const step = isCelled ? Math.floor(height) : Number(height > 0)
      bucket ^= wordOf(bit, bucketBits) & -(step & 1)
      if (margins) margins[i] = Math.abs(isCelled ? height - Math.round(height) : height)
    }
    buckets[first + table] = bucket
  }
}

export function emptyTables(cutting: Cutting & Pick<Tables, 'reach'>, capacity: number): Tables {
  const { values, count, bits, bucketBits, cuts, cell, reach } = cutting
  const keys = allocate(Int32Array, capacity * count)
  const none = new Int32Array(0)
  return {
    values,
    count,
    bits,
    bucketBits,
    cuts,
    cell,
    reach,
    keys,
    sorted: 0,
    members: none,
    starts: none,
  }
}

/** Lists the first `size` nodes by bucket, in new arrays. */
export function sortNodes(tables: Tables, size: number): void {
  const { count, bucketBits, keys } = tables
  const members = allocate(Int32Array, size * count)
  const starts = allocate(Int32Array, (count << bucketBits) + 1)
  const own = new Int32Array(size)
  for (let table = 0; table < count; table++) {
    const first = table << bucketBits
    for (let node = 0; node < size; node++) {
      own[node] = first + keys[node * count + table]
      starts[own[node]]++
    }
    // Each bucket's entry starts at its end, and is counted down as the bucket fills.
    for (let at = first, end = table * size; at < first + (1 << bucketBits); at++) {
      end += starts[at]
      starts[at] = end
    }
    for (let node = size - 1; node >= 0; node--) members[--starts[own[node]]] = node
  }
  starts[count << bucketBits] = size * count
  Object.assign(tables, { sorted: size, members, starts })
}
