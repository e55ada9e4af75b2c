import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadMnist } from '@nigh/datasets'
import { Command, InvalidArgumentError } from 'commander'
import { measureLimits } from './limits.js'
import { PAIRINGS } from './pairings.js'
import { racePairs } from './pairs.js'
import { findData, installPeers } from './peers.js'
import { CHROMIUM, race } from './race.js'
import { STUDIES } from './studies/all.js'
import { figures, raceTable } from './tables.js'
import { type Source, WORKLOADS } from './workloads.js'

interface Flags {
  readonly only: readonly string[]
  readonly rounds: number
  readonly threads: number
  readonly fashion?: string
  readonly words?: string
  readonly plot: string
}

/** One call may take a fifth longer than the best package's. */
const PAIRWISE_TARGET = 1 / 1.2

const command = new Command('bench')
  .description('Times Nigh beside its peers, and checks its answers')
  .option('--only <text...>', 'run only the rows whose name holds any of these', [''])
  .option('--rounds <count>', 'the runs to take each median from', parseCount, 5)
  .option(
    '--threads <count>',
    'the threads for every contender',
    parseCount,
    availableParallelism(),
  )
  .option('--fashion <folder>', "Fashion-MNIST's files, where Debian's package is not to be had")
  .option('--words <file>', "the same for wamerican's list of words")
  .option('--plot <file.svg>', 'where to draw recall against speed', 'recall.svg')
const { only, rounds, threads, fashion, words, plot } = command.parse().opts<Flags>()

const isChosen = (name: string): boolean =>
  only.some((text) => name.toLowerCase().includes(text.toLowerCase()))
const chosen = WORKLOADS.filter(({ name }) => isChosen(`search ${name}`))
const pairings = Object.keys(PAIRINGS).filter((name) => isChosen(`pairwise ${name}`))
const studies = Object.keys(STUDIES).filter((name) => isChosen(`study ${name}`))
if (chosen.length + pairings.length + studies.length === 0)
  command.error(`error: no row's name holds "${only}"`, { exitCode: 2 })
if (chosen.length + studies.length > 0) installPeers()

const folder = mkdtempSync(join(tmpdir(), 'nigh-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true }))
const written = new Set<Source>()
for (const { source } of chosen) if (source) await need(source)

const searches = raceTable('ms')
for (const workload of chosen) {
  const { name, target, inChromium } = workload
  if (inChromium && !CHROMIUM) {
    console.error(`${name}: left out, since Chromium was not found`)
    continue
  }
  const { peer, nigh } = await race({ ...workload, folder, threads }, rounds)
  const row = [name, workload.peer, ...figures(1000 * peer, 1000 * nigh, target)]
  console.error(row.join(' | '))
  searches.push(row)
}
const calls = raceTable('ns')
for (const name of pairings) {
  const { peer, peerNanoseconds, nanoseconds } = racePairs(name)
  calls.push([name, peer, ...figures(peerNanoseconds, nanoseconds, PAIRWISE_TARGET)])
}
console.log(`${cpus()[0].model}, ${threads} threads, Node ${process.version}, medians of ${rounds}`)
for (const table of [searches, calls]) if (table.length > 0) console.log(table.toString())
if (chosen.length > 0) console.log(measureLimits(rounds, threads).join('\n'))

for (const name of studies)
  console.log(`${name}\n${await STUDIES[name]({ folder, threads, rounds, need, plot })}`)

async function need(source: Source): Promise<void> {
  if (written.has(source)) return
  written.add(source)
  if (source === 'words') {
    const list = words ?? findData('wamerican', 'usr/share/dict/american-english', '--words')
    return copyFileSync(list, join(folder, 'words'))
  }
  const data = await loadMnist(
    source === 'fashion'
      ? (fashion ??
          findData('dataset-fashion-mnist', 'usr/share/datasets/fashion-mnist', '--fashion'))
      : undefined,
  )
  for (const part of ['train', 'test'] as const)
    writeFileSync(join(folder, `${source}-${part}`), data[part].pixels)
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Expected a whole number of at least 1.')
}
