// Searches through a distance's kernel in every way that an index may, and compares with the
// definition applied to every point.
import {
  type Collector,
  type Distance,
  kernelOf,
  type Neighbor,
  type Scanner,
} from '@nigh/metric-space'
import * as fc from 'fast-check'
import type { LawMaker } from './axioms.js'
import { type Breach, law, RUNS } from './law.js'
import { byRank } from './model.js'

/** A kernel may change its method as a set grows, and as the work that it is told of does. */
const [FEW_POINTS, MANY_POINTS] = [48, 1300]
const SCANS = [1, 16, 1e6]

interface Search {
  readonly k: number
  /** The rank of the point whose distance is the radius. */
  readonly edge?: number
  readonly allows?: (slot: number) => boolean
}

const SEARCHES: readonly Search[] = [
  { k: 1 },
  { k: 7 },
  { k: Infinity, edge: 4 },
  { k: 3, allows: (slot) => slot % 3 === 1 },
]

type Way = (scanner: Scanner<unknown>, queries: unknown[], size: number, all: Collector[]) => void

const WAYS: Readonly<Record<string, Way>> = {
  measure: oneByOne((scanner, size, collector) => {
    if (!scanner.measure) return scanner.scan(0, size, collector)
    for (let slot = 0; slot < size; slot++) {
      if (collector.accepts(slot)) collector.offer(slot, scanner.measure(slot, collector.limit))
    }
  }),
  scanAll: (scanner, queries, _, all) => scanner.scanAll(queries, all),
  answer(scanner, queries, size, all) {
    if (!scanner.answer) return scanner.scanAll(queries, all)
    for (const [i, collector] of all.entries()) {
      const slots = new Int32Array(size)
        .map((_, slot) => slot)
        .filter((slot) => collector.accepts(slot))
      const question = {
        slots,
        ids: Float64Array.from(slots),
        k: collector.k,
        radius: collector.limit,
        sorted: true,
      }
      const { counts, ids, distances } = scanner.answer(queries, i, i + 1, question)
      for (let place = 0; place < counts[0]; place++) collector.offer(ids[place], distances[place])
    }
  },
  scan: oneByOne((scanner, size, collector) => {
    scanner.scan(Math.floor(size / 3), size, collector)
    scanner.scan(0, Math.floor(size / 3), collector)
  }),
  scanRanges: oneByOne((scanner, size, collector) => {
    if (!scanner.scanRanges) return scanner.scan(0, size, collector)
    // Backwards, and of lengths from none upwards.
    const bounds: number[] = []
    for (let to = size, length = 0; to > 0; to -= length++)
      bounds.push(Math.max(0, to - length), to)
    scanner.scanRanges(Int32Array.from(bounds), bounds.length / 2, collector)
  }),
  gather: oneByOne((scanner, size, collector) => {
    const backwards = Array.from({ length: size }, (_, i) => size - 1 - i)
    scanner.gather(backwards, size, collector)
  }),
}

export const kernelAgreement: LawMaker = (distance, points, { runs = RUNS, seed } = {}) => {
  const stored = fc.array(points, { minLength: 1, maxLength: FEW_POINTS, size: 'max' })
  const samples = fc.tuple(stored, fc.array(points, { maxLength: 3 }))
  const claim = 'has a kernel that agrees with its definition'
  return law(distance, claim, samples, (sample) => findBreach(distance, ...sample), {
    runs: Math.ceil(runs / 5),
    seed,
  })
}

/** `kernelAgreement` on too many points to shrink. A breach names only two of them. */
export const kernelAgreementAtScale: LawMaker = (distance, points, { runs = RUNS, seed } = {}) => {
  const [stored, asked] = [MANY_POINTS, 8].map((n) =>
    fc.array(points, { minLength: n, maxLength: n }),
  )
  const samples = fc.noShrink(fc.noBias(fc.tuple(stored, asked)))
  const claim = 'has a kernel that agrees with its definition on many points'
  return law(distance, claim, samples, (sample) => findBreach(distance, ...sample), {
    runs: Math.ceil(runs / 100),
    seed,
  })
}

function findBreach<T>(distance: Distance<T>, points: T[], others: T[]): Breach | undefined {
  const kernel = kernelOf(distance)
  const set = kernel.pack(points, 0)
  const queries = [...others, points[0]]
  const admitted = queries.map((query) => kernel.admit(query, 'The query', set))
  const rankings = queries.map((query) =>
    points
      .slice(0, set.size)
      .map((point, id) => ({ id, distance: distance(query, point) }))
      .sort(byRank),
  )
  for (const scans of SCANS) {
    const scanner = set.scanner(scans).value
    for (const [way, run] of Object.entries(WAYS)) {
      for (const search of SEARCHES) {
        const collectors = rankings.map((ranking) => new SlowCollector(search, ranking))
        run(scanner, admitted, set.size, collectors)
        const i = collectors.findIndex((collector) => collector.fault())
        if (i < 0) continue
        const { slot, what } = collectors[i].fault() as Fault
        const reason = `${way} ${what}, in slot ${slot} of ${set.size} with k = ${search.k}`
        return { reason, points: { query: queries[i], point: points[slot] } }
      }
    }
  }
}

interface Fault {
  readonly slot: number
  readonly what: string
}

/** Knows the right answer, and notes the first way in which a scan departs from it. */
class SlowCollector implements Collector {
  readonly k: number
  readonly selective: boolean
  readonly accepts: (slot: number) => boolean
  limit: number
  private readonly expected: Neighbor[]
  private readonly offered = new Map<number, number>()
  private readonly nearest: number[] = []
  private misstep: Fault | undefined

  constructor(
    { k, edge = Infinity, allows }: Search,
    private readonly ranking: readonly Neighbor[],
  ) {
    this.k = k
    this.selective = allows !== undefined
    this.accepts = allows ?? (() => true)
    this.limit = ranking[edge]?.distance ?? Infinity
    const within = ranking.filter(({ id, distance }) => this.accepts(id) && distance <= this.limit)
    this.expected = within.slice(0, k)
  }

  offer(slot: number, distance: number): void {
    if (!this.accepts(slot))
      this.misstep ??= { slot, what: 'offered a point that was not accepted' }
    if (this.offered.has(slot)) this.misstep ??= { slot, what: 'offered a point twice' }
    if (distance > this.limit) return
    this.offered.set(slot, distance)
    if (this.k === Infinity) return
    this.nearest.push(distance)
    this.nearest.sort((a, b) => a - b).splice(this.k)
    if (this.nearest.length === this.k) this.limit = this.nearest[this.k - 1]
  }

  fault(): Fault | undefined {
    if (this.misstep) return this.misstep
    for (const { id, distance } of this.ranking) {
      const claimed = this.offered.get(id) ?? distance
      if (claimed !== distance)
        return { slot: id, what: `gave ${claimed} for d(query, point) = ${distance}` }
    }
    const missed = this.expected.find(({ id }) => !this.offered.has(id))
    return (
      missed && {
        slot: missed.id,
        what: `missed a point with d(query, point) = ${missed.distance}`,
      }
    )
  }
}

function oneByOne(cover: (scanner: Scanner<unknown>, size: number, to: Collector) => void): Way {
  return (scanner, queries, size, collectors) =>
    queries.forEach((query, i) => {
      scanner.aim(query)
      cover(scanner, size, collectors[i])
    })
}
