import { type Cutting, cut, wordOf } from './tables.js'

/**
 * A query's buckets in all tables, likeliest first, after Lv and others. A bucket is its own with
 * some bits flipped, and costs the sum of their squared margins.
 */
export class Sequence {
  private readonly homes: Int32Array
  /** For each table, its bits from the cheapest to flip: their costs and their words. */
  private readonly flipCosts: Float64Array
  private readonly flipWords: Int32Array
  /** A heap of buckets to come, each with the place of the dearest bit that it has flipped. */
  private costs = new Float64Array(1024)
  private buckets = new Int32Array(1024)
  private places = new Int32Array(1024)
  private size = 0
  private given = 0

  constructor(private readonly cutting: Cutting) {
    this.homes = new Int32Array(cutting.count)
    this.flipCosts = new Float64Array(cutting.count * cutting.bits)
    this.flipWords = new Int32Array(cutting.count * cutting.bits)
  }

  begin(values: Float64Array): void {
    const { cutting, homes, flipCosts, flipWords } = this
    const { count, bits, bucketBits } = cutting
    cut(cutting, values, homes, 0, flipCosts)
    this.size = 0
    this.given = 0
    for (let table = 0, first = 0; table < count; table++, first += bits) {
      for (let bit = 0; bit < bits; bit++) {
        const cost = flipCosts[first + bit] * flipCosts[first + bit]
        let place = first + bit
        for (; place > first && flipCosts[place - 1] > cost; place--) {
          flipCosts[place] = flipCosts[place - 1]
          flipWords[place] = flipWords[place - 1]
        }
        flipCosts[place] = cost
        flipWords[place] = wordOf(bit, bucketBits)
      }
      homes[table] |= table << bucketBits
      this.push(flipCosts[first], homes[table] ^ flipWords[first], first)
    }
  }

  /** A bucket's position among those of all tables, or −1 once there is none left. */
  next(): number {
    const { homes, flipCosts, flipWords, cutting } = this
    if (this.given < homes.length) return homes[this.given++]
    if (this.size === 0) return -1
    const cost = this.costs[0]
    const bucket = this.buckets[0]
    const place = this.places[0]
    const next = place + 1
    if (next === ((bucket >>> cutting.bucketBits) + 1) * cutting.bits) {
      const last = --this.size
      this.replaceTop(this.costs[last], this.buckets[last], this.places[last])
    } else {
      // Every set of flips follows from just one other: its last flip is moved on, or the next is added.
      const added = bucket ^ flipWords[next]
      this.replaceTop(cost + flipCosts[next] - flipCosts[place], added ^ flipWords[place], next)
      this.push(cost + flipCosts[next], added, next)
    }
    return bucket
  }

  private push(cost: number, bucket: number, place: number): void {
    if (this.size === this.costs.length) this.grow()
    const { costs } = this
    let at = this.size++
    for (; at > 0 && costs[(at - 1) >> 1] > cost; at = (at - 1) >> 1) this.move((at - 1) >> 1, at)
    this.put(at, cost, bucket, place)
  }

  private replaceTop(cost: number, bucket: number, place: number): void {
    const { costs, size } = this
    let at = 0
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size) child += Number(costs[child + 1] < costs[child])
      if (!(costs[child] < cost)) break
      this.move(child, at)
      at = child
    }
    this.put(at, cost, bucket, place)
  }

  private move(from: number, to: number): void {
    this.put(to, this.costs[from], this.buckets[from], this.places[from])
  }

  private put(at: number, cost: number, bucket: number, place: number): void {
    this.costs[at] = cost
    this.buckets[at] = bucket
    this.places[at] = place
  }

  private grow(): void {
    const { costs, buckets, places, size } = this
    this.costs = new Float64Array(2 * size)
    this.buckets = new Int32Array(2 * size)
    this.places = new Int32Array(2 * size)
    for (let at = 0; at < size; at++) this.put(at, costs[at], buckets[at], places[at])
  }
}
