import Table from 'cli-table3'

/** The first `labels` columns are text, and the rest are figures. */
export function table(head: string[], labels = 1): Table.Table {
  const colAligns = head.map((_, i) => (i < labels ? 'left' : 'right'))
  return new Table({ head, colAligns, style: { head: [], border: [], compact: true } })
}

export function raceTable(unit: string): Table.Table {
  return table(['Workload', 'Peer', `Peer, ${unit}`, `Nigh, ${unit}`, 'Ratio', 'Target'], 2)
}

export function figures(peer: number, nigh: number, target?: number): string[] {
  const times = [peer, nigh].map((time) => time.toFixed(time < 20 ? 1 : 0))
  const verdict = target ? `${+target.toFixed(2)}× ${peer / nigh >= target ? 'met' : 'MISSED'}` : ''
  return [...times, `${(peer / nigh).toFixed(2)}×`, verdict]
}
