// Builds one tree in this process, which is new, and prints the milliseconds and the MB that it took.
import { levenshtein } from '@nigh/edit-distance'
import { ballTree, bkTree, kdTree, vpTree } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { cloud } from './studies/study.js'
import { timed } from './timed.js'

const [kind, size] = [process.argv[2], Number(process.argv[3])]
const [points] = cloud(size, 0, 3)
const words =
  kind === 'bkTree' ? Array.from(points, ([x]) => Math.floor(x * 36 ** 7).toString(36)) : []
const builds: Record<string, () => unknown> = {
  kdTree: () => kdTree(euclidean, points),
  ballTree: () => ballTree(euclidean, points),
  vpTree: () => vpTree(euclidean, points),
  bkTree: () => bkTree(levenshtein, words),
}

// The peak would be no use, since a process inherits its parent's.
const before = process.memoryUsage.rss()
const [milliseconds] = await timed(builds[kind])
console.log(JSON.stringify([milliseconds, (process.memoryUsage.rss() - before) / 1e6]))
