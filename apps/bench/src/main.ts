import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadMnist } from '@nigh/datasets'
import Table from 'cli-table3'
import { Command, InvalidArgumentError } from 'commander'
import { measureLimits } from './limits.js'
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

const chosen = WORKLOADS.filter(({ name }) => name.toLowerCase().includes(only.toLowerCase()))
if (chosen.length === 0) command.error(`error: no row's name holds "${only}"`, { exitCode: 2 })
installPeers()

const folder = mkdtempSync(join(tmpdir(), 'nigh-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true }))
for (const source of new Set(chosen.map((workload) => workload.source)))
  if (source) await writeSource(source)

const table = new Table({
  head: ['Workload', 'Peer', 'Peer, ms', 'Nigh, ms', 'Ratio', 'Target'],
  colAligns: ['left', 'left', 'right', 'right', 'right', 'left'],
  style: { head: [], border: [], compact: true },
})
for (const workload of chosen) {
  const { name, target, inChromium } = workload
  console.error(inChromium && !CHROMIUM ? `${name}: left out, since Chromium was not found` : name)
  if (inChromium && !CHROMIUM) continue
  const { peer, nigh } = await race({ ...workload, folder, threads }, rounds)
  const verdict = target ? `${target}× ${peer / nigh >= target ? 'met' : 'MISSED'}` : ''
  const times = [peer, nigh].map((seconds) => (1000 * seconds).toFixed(0))
  table.push([name, workload.peer, ...times, `${(peer / nigh).toFixed(2)}×`, verdict])
}
console.log(`${cpus()[0].model}, ${threads} threads, Node ${process.version}, medians of ${rounds}`)
console.log([table.toString(), ...measureLimits(rounds, threads)].join('\n'))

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
