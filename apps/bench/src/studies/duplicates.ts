// All close pairs among synthetic names and addresses, beside RapidFuzz.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { levenshtein } from '@nigh/edit-distance'
import { createIndex } from '@nigh/indexes'
import { on, sum } from '@nigh/metric-space'
import { randomLcg } from 'd3-random'
import { askPeers } from '../peers.js'
import { figures, raceTable } from '../tables.js'
import { timed } from '../timed.js'
import { dictionary, mistype, type Study } from './study.js'

const [COUNT, RADIUS] = [300_000, 3]

/** RapidFuzz's whole table would take 90 GB, so it does this many rows. */
const SAMPLE = 1500

interface Person {
  readonly name: string
  readonly address: string
}

export const duplicates: Study = async (setting) => {
  const { folder, threads } = setting
  const records = makeRecords(await dictionary(setting))
  writeFileSync(join(folder, 'records'), JSON.stringify(records))
  const trial = { folder, threads, queries: SAMPLE, radius: RADIUS }
  const peer = askPeers<{ seconds: number[]; pairs: number[][] }>('pairs', trial)

  const [milliseconds, pairs] = await timed(async () => {
    const index = createIndex(sum(on('name', levenshtein), on('address', levenshtein)), records)
    const found: number[][] = []
    for await (const { a, b } of index.pairs(RADIUS, { threads })) found.push([a, b])
    return found
  })
  const spell = (list: number[][]): string =>
    list
      .filter(([a]) => a < SAMPLE)
      .map(String)
      .sort()
      .join(' ')
  if (spell(pairs) !== spell(peer.pairs))
    throw new Error('The close pairs differ from those of RapidFuzz')

  // The peer is charged for its quicker field alone, and for half the table, since that is symmetric.
  const peerSeconds = (Math.min(...peer.seconds) * COUNT) / SAMPLE / 2
  const results = raceTable('s')
  const name = `300,000 records, ${pairs.length.toLocaleString('en')} pairs`
  results.push([name, 'RapidFuzz', ...figures(peerSeconds, milliseconds / 1000, 2)])
  return results.toString()
}

/** One in ten is an earlier record with a typo or two. Some names and streets are far commoner than others. */
function makeRecords(words: readonly string[]): Person[] {
  const random = randomLcg(1)
  const proper = words.filter((word) => /^[A-Z][a-z]+$/.test(word))
  const pick = (among: number): string =>
    proper[(Math.floor(random() ** 2 * among) * 7919) % proper.length]
  const records: Person[] = []
  while (records.length < COUNT) {
    const earlier = random() < 0.1 && records[Math.floor(random() * records.length)]
    if (earlier) {
      const address = random() < 0.5 ? mistype(earlier.address, random) : earlier.address
      records.push({ name: mistype(earlier.name, random), address })
    } else {
      const street = `${pick(3000)} ${['Street', 'Road', 'Avenue', 'Lane'][Math.floor(random() * 4)]}`
      records.push({
        name: `${pick(1000)} ${pick(9000)}`,
        address: `${Math.ceil(random() * 999)} ${street}, ${pick(300)}`,
      })
    }
  }
  return records
}
