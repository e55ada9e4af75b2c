// VP and BK trees beside mnemonist's, which is given the very same distance. Both build and search.
import { levenshtein } from '@nigh/edit-distance'
import { bkTree, vpTree } from '@nigh/indexes'
import { type Metric, metric } from '@nigh/metric-space'
import { euclidean } from '@nigh/vector'
import { randomLcg } from 'd3-random'
import { BKTree, VPTree } from 'mnemonist'
import { median } from '../statistics.js'
import { figures, raceTable } from '../tables.js'
import { timed } from '../timed.js'
import { cloud, dictionary, mistype, type Study } from './study.js'

type Found = Iterable<readonly { distance: number }[]>
type Duel = readonly [name: string, theirs: () => Found, ours: () => Promise<Found>]

export const mnemonist: Study = async (setting) => {
  const { threads, rounds } = setting
  const random = randomLcg(1)
  const words = await dictionary(setting)
  const typos = Array.from({ length: 300 }, () =>
    mistype(words[Math.floor(random() * words.length)], random),
  )
  const arrays = (dimensions: number, queries: number): number[][][] =>
    cloud(100_000, queries, dimensions).map((rows) => Array.from(rows, (row) => [...row]))

  function vp<T>(name: string, distance: Metric<T>, [points, queries]: T[][]): Duel {
    const theirs = (): Found => {
      const tree = new VPTree<T>(distance, points)
      return queries.map((query) => tree.nearestNeighbors(10, query))
    }
    return [
      `vpTree: ${name}`,
      theirs,
      () => vpTree<T>(distance, points).nearestAll(queries, 10, { threads }),
    ]
  }

  function bk(name: string, distance: Metric<string, true>): Duel {
    const theirs = (): Found => {
      const tree = BKTree.from<string>(words, distance)
      return typos.map((typo) => tree.search(2, typo))
    }
    return [
      `bkTree: ${name}`,
      theirs,
      () => bkTree(distance, words).withinAll(typos, 2, { threads }),
    ]
  }

  const duels = [
    vp('100,000 × 3 uniform, 5,000 queries', euclidean, arrays(3, 5000)),
    vp('100,000 × 8 uniform, 300 queries', euclidean, arrays(8, 300)),
    vp('the same, as a closure with no kernel', metric('closure', euclidean), arrays(8, 300)),
    vp('104,334 words, 300 queries', levenshtein, [words, typos]),
    bk('104,334 words, 300 queries, radius 2', levenshtein),
    bk('the same, as a closure with no kernel', metric('closure', levenshtein, { integer: true })),
  ]
  const results = raceTable('ms')
  for (const [name, ...contenders] of duels) {
    const times: number[][] = [[], []]
    for (let round = 0; round < rounds; round++) {
      const [theirs, ours] = [await timed(contenders[0]), await timed(contenders[1])]
      if (spell(theirs[1]) !== spell(ours[1])) throw new Error(`${name}: the answers differ`)
      times[0].push(theirs[0])
      times[1].push(ours[0])
    }
    results.push([name, 'mnemonist', ...figures(median(times[0]), median(times[1]), 2)])
  }
  return results.toString()
}

function spell(found: Found): string {
  return Array.from(found, (row) => Float64Array.from(row, ({ distance }) => distance).sort()).join(
    ';',
  )
}
