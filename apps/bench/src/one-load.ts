// Saves, reads or loads an index in this process, which is new. Prints the milliseconds and megabytes.
import { createReadStream, readFileSync, writeFileSync } from 'node:fs'
import { hnsw, load, save } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { cloud } from './studies/study.js'
import { timed } from './timed.js'

const [POINTS, DIMENSIONS] = [200_000, 768]

const [way, file] = process.argv.slice(2)
const [query] = cloud(1, 0, DIMENSIONS, true)[0]
const ways = {
  async save() {
    const index = await hnsw(euclidean, cloud(POINTS, 0, DIMENSIONS, true)[0])
    writeFileSync(file, save(index))
    return index
  },
  read: () => void readFileSync(file),
  bytes: () => load(readFileSync(file), euclidean),
  stream: () => load(createReadStream(file, { highWaterMark: 1 << 20 }), euclidean),
}

const before = process.memoryUsage.rss()
const [time, nearest] = await timed(async () =>
  (await ways[way as keyof typeof ways]())?.nearest(query, 10),
)
const megabytes = (1024 * process.resourceUsage().maxRSS - before) / 1e6
console.log(JSON.stringify({ time, megabytes, nearest }))
