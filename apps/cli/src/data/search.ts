import { InputError } from '@nigh/datasets'
import { createIndex } from '@nigh/indexes'
import { formatCount, settle, withProgressBar } from '@nigh/kit'
import { all, demand } from '@nigh/kit/flags'
import {
  type Index,
  type Neighborhoods,
  type Pair,
  type Points,
  slice,
  visitRows,
} from '@nigh/metric-space'
import { printNeighbors, printPairs } from './findings.js'
import { type Flags, parseFlags, type Settings } from './flags.js'
import { blaming, type Measure, takesStrings } from './metrics.js'
import { openQueries, sceneOf } from './scene.js'
import { openTable } from './space.js'

const USUAL_K = 5

/** They are all held, to be sorted or so that a failure prints none. */
const MOST_FOUND = 10_000_000

/** A search by radius may find anything, so it goes in parts that grow while it finds little. */
const [FIRST_PART, LARGEST_PART] = [8, 1 << 14]

export async function search(file: string, flags: Flags): Promise<void> {
  const settings = parseFlags(flags, MOST_FOUND)
  const { query, queries, pairs, k, metric } = settings
  settle(
    all({
      one: demand(
        [query, queries, pairs].filter((each) => each !== undefined).length === 1,
        'search takes one of --query, --queries and --pairs',
      ),
      k: demand((k?.length ?? 1) === 1, '--k takes one number in a search'),
    }),
  )
  const table = await openTable(file, settings, { prefersLines: takesStrings(metric) })
  const asked = queries === undefined ? undefined : await openQueries(queries, table, settings)
  const scene = await sceneOf(table, asked, settings)
  await blaming(metric, async () => {
    const index = createIndex(scene.measure.distance, scene.points)
    if (scene.queries)
      await printNeighbors(
        table,
        asked,
        await findNeighbors(index, scene.queries, settings),
        settings,
      )
    else await printPairs(table, await findPairs(index, scene.measure, settings), settings)
  })
}

async function findNeighbors(
  index: Index<unknown>,
  queries: Points<unknown>,
  { k: [k] = [], radius, threads }: Settings,
): Promise<Neighborhoods[]> {
  return withProgressBar('Searching', async (report) => {
    if (k !== undefined || radius === undefined) {
      checkFound(queries.length * Math.min(k ?? USUAL_K, index.size))
      return [
        await index.nearestAll(queries, k ?? USUAL_K, {
          maxDistance: radius,
          threads,
          onProgress: report,
        }),
      ]
    }
    const parts: Neighborhoods[] = []
    for (let from = 0, size = FIRST_PART, found = 0; from < queries.length;) {
      const to = Math.min(from + size, queries.length)
      const rows = await index.withinAll(slice(queries, from, to), radius, { threads })
      visitRows(rows, (row) => (found += row.to - row.from))
      checkFound(found)
      parts.push(rows)
      report(to, queries.length)
      ;[from, size] = [to, Math.min(2 * size, LARGEST_PART)]
    }
    return parts
  })
}

/** The closest first. With no radius, they are each row's nearest. */
function findPairs(
  index: Index<unknown>,
  { distance: { symmetric } }: Measure,
  { k: [k] = [], radius, threads }: Settings,
): Promise<Pair[]> {
  return withProgressBar('Searching', async (onProgress) => {
    const pairs: Pair[] = []
    if (k === undefined && radius !== undefined) {
      for await (const pair of index.pairs(radius, { threads, onProgress }))
        checkFound(pairs.push(pair))
    } else {
      checkFound(index.size * Math.min(k ?? 1, index.size))
      const rows = await index.nearestOthers(k ?? 1, { maxDistance: radius, threads, onProgress })
      for (const a of rows.ids)
        for (const { id: b, distance } of rows.row(a))
          pairs.push(symmetric && b < a ? { a: b, b: a, distance } : { a, b, distance })
    }
    pairs.sort((one, other) => one.distance - other.distance || one.a - other.a || one.b - other.b)
    return pairs.filter(({ a, b }, i) => a !== pairs[i - 1]?.a || b !== pairs[i - 1].b)
  })
}

function checkFound(count: number): void {
  if (count > MOST_FOUND)
    throw new InputError(
      `That finds more than the limit of ${formatCount(MOST_FOUND)} neighbours. Give a smaller --radius or --k.`,
    )
}
