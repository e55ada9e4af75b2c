import { PAIRINGS } from './pairings.js'
import { ask, besideThis } from './processes.js'

export interface PairTime {
  readonly peer: string
  readonly peerNanoseconds: number
  readonly nanoseconds: number
}

/** Nigh beside whichever of a row's packages it does worst against. */
export function racePairs(name: string): PairTime {
  const times = Object.keys(PAIRINGS[name].peers).map((peer) => {
    const [nanoseconds, peerNanoseconds] = ask<number[]>(process.execPath, [
      besideThis('pairwise.js'),
      name,
      peer,
    ])
    return { peer, peerNanoseconds, nanoseconds }
  })
  return times.sort(
    (a, b) => a.peerNanoseconds / a.nanoseconds - b.peerNanoseconds / b.nanoseconds,
  )[0]
}
