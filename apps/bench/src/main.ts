import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadMnist } from '@nigh/datasets'
import Table from 'cli-table3'
import { Command, InvalidArgumentError } from 'commander'
import { measureLimits } from './limits.js'
import { PAIRINGS } from './pairings.js'
import { racePairs } from './pairs.js'
import { findData, installPeers } from './peers.js'
import { CHROMIUM, race } from './race.js'
import { type Source, WORKLOADS } from './workloads.js'

interface Flags {
  readonly only: string
  readonly rounds: number
  readonly threads: number
  readonly fashion?: string
  readonly words?: string
}

/** One call may take a fifth longer than the best package's. */
const PAIRWISE_TARGET = 1 / 1.2

const command = new Command('bench')
  .description('Times Nigh beside its peers, and checks its answers')
  .option('--only <text>', 'run only the rows whose name holds this text', '')
  .option('--rounds <count>', 'the runs to take each median from', parseCount, 5)
  .option(
    '--threads <count>',
    'the threads for every contender',
    parseCount,
    availableParallelism(),
  )
  .option('--fashion <folder>', "Fashion-MNIST's files, where Debian's package is not to be had")
  .option('--words <file>', "the same for wamerican's list of words")
const { only, rounds, threads, fashion, words } = command.parse().opts<Flags>()

const isChosen = (name: string): boolean => name.toLowerCase().includes(only.toLowerCase())
const chosen = WORKLOADS.filter(({ name }) => isChosen(name))
const pairings = Object.keys(PAIRINGS).filter((name) => isChosen(`pairwise ${name}`))
if (chosen.length + pairings.length === 0)
  command.error(`error: no row's name holds "${only}"`, { exitCode: 2 })
if (chosen.length > 0) installPeers()

const folder = mkdtempSync(join(tmpdir(), 'nigh-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true }))
for (const source of new Set(chosen.map((workload) => workload.source)))
  if (source) await writeSource(source)

const searches = tableIn('ms')
for (const workload of chosen) {
  const { name, target, inChromium } = workload
  console.error(inChromium && !CHROMIUM ? `${name}: left out, since Chromium was not found` : name)
  if (inChromium && !CHROMIUM) continue
  const { peer, nigh } = await race({ ...workload, folder, threads }, rounds)
  searches.push([name, workload.peer, ...figures(1000 * peer, 1000 * nigh, target)])
}
const calls = tableIn('ns')
for (const name of pairings) {
  const { peer, peerNanoseconds, nanoseconds } = racePairs(name)
  calls.push([name, peer, ...figures(peerNanoseconds, nanoseconds, PAIRWISE_TARGET)])
}
console.log(`${cpus()[0].model}, ${threads} threads, Node ${process.version}, medians of ${rounds}`)
for (const table of [searches, calls]) if (table.length > 0) console.log(table.toString())
if (chosen.length > 0) console.log(measureLimits(rounds, threads).join('\n'))

function tableIn(unit: string): Table.Table {
  return new Table({
    head: ['Workload', 'Peer', `Peer, ${unit}`, `Nigh, ${unit}`, 'Ratio', 'Target'],
    colAligns: ['left', 'left', 'right', 'right', 'right', 'left'],
    style: { head: [], border: [], compact: true },
  })
}

function figures(peer: number, nigh: number, target?: number): string[] {
  const times = [peer, nigh].map((time) => time.toFixed(time < 20 ? 1 : 0))
  const verdict = target ? `${+target.toFixed(2)}× ${peer / nigh >= target ? 'met' : 'MISSED'}` : ''
  return [...times, `${(peer / nigh).toFixed(2)}×`, verdict]
}

async function writeSource(source: Source): Promise<void> {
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
