// Every common use of an exact index, on awkward data, beside whichever peer does that use fastest.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { jaroWinkler, levenshtein } from '@nigh/edit-distance'
import { createIndex, load, save } from '@nigh/indexes'
import { type Distance, listFrom, type Neighbor, type Points } from '@nigh/metric-space'
import { cosine, euclidean, manhattan } from '@nigh/vector'
import Table from 'cli-table3'
import { read } from '../contender.js'
import { askPeers } from '../peers.js'
import { median } from '../statistics.js'
import { timed } from '../timed.js'
import { synthetic, type Trial, type Workload } from '../workloads.js'
import type { Study } from './study.js'

const SINGLES = 200

function strings(maker: string, points: number, queries: number): Workload {
  const name = `${points.toLocaleString('en')} ${maker}, ${queries} queries`
  return { ...synthetic(maker, points, 1, queries), name, type: 'text', distance: 'levenshtein' }
}

const SETS = [
  synthetic('heavy_tailed', 1200, 10, 200),
  synthetic('heavy_tailed', 100_000, 48, 1000),
  synthetic('sparse', 30_000, 300, 1000),
  synthetic('repeated', 100_000, 64, 1000),
  synthetic('heavy_tailed', 300_000, 3, 3000),
  synthetic('repeated', 100_000, 3, 1000),
  strings('ideographs', 100_000, 300),
  strings('genes', 2000, 40),
]

interface Use {
  /** Gives the neighbours of the first query, where they can be checked. */
  run(): Promise<Neighbor[] | undefined> | Neighbor[] | undefined
  readonly distance?: Distance<unknown>
  readonly keeps?: (neighbor: Neighbor, rank: number) => boolean
  readonly step?: number
  /** The peer's use, if it has another name. */
  readonly beside?: string
}

function usesOf(
  distance: Distance<unknown>,
  points: Points<unknown>,
  queries: Points<unknown>,
  radius: number,
  threads: number,
): Record<string, Use> {
  const built = createIndex(distance, points)
  const few = listFrom(queries, 0).slice(0, SINGLES)
  function batch(k: number, { by = distance, step = 1, given = [points, queries] } = {}): Use {
    const filter = step > 1 ? (id: number): boolean => id % step === 0 : undefined
    // The peers index only the allowed points, so Nigh is not charged for the rest either.
    const index = (): typeof built => (filter ? built : createIndex(by, given[0]))
    const run = async (): Promise<Neighbor[]> =>
      (await index().nearestAll(given[1], k, { threads, filter })).row(0)
    return { run, distance: by, step, keeps: (_, rank) => rank < k }
  }
  const common = {
    ...Object.fromEntries([1, 10, 100, 1000].map((k) => [`k = ${k}`, batch(k)])),
    single: { run: () => few.map((query) => built.nearest(query, 10))[0] },
    radius: {
      run: async () =>
        (await createIndex(distance, points).withinAll(queries, radius, { threads })).row(0),
      keeps: (neighbor: Neighbor) => neighbor.distance <= radius,
    },
    'half allowed': batch(10, { step: 2 }),
  }
  if (distance === levenshtein)
    return { ...common, jaroWinkler: batch(10, { by: jaroWinkler as Distance<unknown> }) }
  const given = [points, queries].map((rows) =>
    listFrom(rows, 0).map((row) => Array.from(row as number[])),
  )
  return {
    ...common,
    '1% allowed': batch(10, { step: 100 }),
    arrays: { ...batch(10, { given }), beside: 'k = 10' },
    cosine: batch(10, { by: cosine as Distance<unknown> }),
    manhattan: batch(10, { by: manhattan as Distance<unknown> }),
    updates: {
      run() {
        const index = createIndex(distance, points)
        for (const query of few) {
          index.add(query)
          if (index.nearest(query, 10)[0].distance > 0)
            throw new Error('An added point was not found')
        }
        return undefined
      },
    },
    'save, load': { run: () => load(save(built), distance).nearest(queries.at(0), 10) },
  }
}

function scan(
  distance: Distance<unknown>,
  points: Points<unknown>,
  query: unknown,
  step = 1,
): Neighbor[] {
  const all = listFrom(points, 0).map((point, id) => ({ id, distance: distance(query, point) }))
  return all
    .filter(({ id }) => id % step === 0)
    .sort((a, b) => a.distance - b.distance || a.id - b.id)
}

export const surface: Study = async ({ folder, threads, rounds }) => {
  const cells = new Map<string, string[]>()
  for (const [column, set] of SETS.entries()) {
    const trial: Trial = { ...set, folder, threads }
    askPeers('write_rows', trial)
    const [points, queries] = read(trial, new Uint8Array(readFileSync(join(folder, 'rows'))).buffer)
    const distance = (set.type === 'text' ? levenshtein : euclidean) as Distance<unknown>
    const tenths = await createIndex(distance, points).nearestAll(queries, 10)
    const radius = median(Array.from(tenths, (row) => row[9].distance)) + 1e-3
    const asked = { ...trial, rounds, radius, singles: SINGLES }
    const peers = askPeers<Record<string, [seconds: number, peer: string]>>('uses', asked)

    for (const [name, use] of Object.entries(usesOf(distance, points, queries, radius, threads))) {
      const { distance: by = distance, keeps = (_, rank) => rank < 10 } = use
      const expected = JSON.stringify(scan(by, points, queries.at(0), use.step).filter(keeps))
      const times: number[] = []
      for (let round = 0; round < rounds; round++) {
        const [milliseconds, found] = await timed(use.run)
        if (found && JSON.stringify(found) !== expected)
          throw new Error(`${set.name}: ${name} is wrong`)
        times.push(milliseconds)
      }
      const [own, [seconds]] = [median(times), peers[use.beside ?? name]]
      const row = cells.get(name) ?? SETS.map(() => '')
      row[column] = `${((1000 * seconds) / own).toFixed(2)}× (${own.toFixed(own < 10 ? 1 : 0)})`
      cells.set(name, row)
    }
  }
  const head = ['Ratio (ms)', ...SETS.map(({ name }) => name.split(', ')[0])]
  const table = new Table({ head, style: { head: [], border: [], compact: true } })
  for (const [name, row] of cells) table.push([name, ...row])
  return table.toString()
}
