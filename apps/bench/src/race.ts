import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { runInChromium } from './chromium.js'
import { askPeers } from './peers.js'
import { ask, besideThis, findProgram } from './processes.js'
import { median } from './statistics.js'
import type { Trial } from './workloads.js'

export const CHROMIUM: string | undefined = process.env.CHROMIUM ?? findProgram('chromium')

/** The median seconds of the peer and of Nigh, run in turn. Throws if any of Nigh's answers is wrong. */
export async function race(trial: Trial, rounds: number): Promise<{ peer: number; nigh: number }> {
  askPeers('prepare', trial)
  const peer: number[] = []
  const nigh: number[] = []
  for (let round = 0; round < rounds; round++) {
    peer.push(askPeers('run', trial))
    nigh.push(
      trial.inChromium
        ? await runInChromium(trial, CHROMIUM as string)
        : ask(process.execPath, [besideThis('in-node.js'), JSON.stringify(trial)]),
    )
    const wrong = askPeers<number>('judge', trial)
    if (wrong > 0) throw new Error(`${trial.name}: ${wrong} queries were answered wrongly`)
    rmSync(join(trial.folder, 'answers'))
  }
  return { peer: median(peer), nigh: median(nigh) }
}
