import progress from 'cli-progress'
import Table from 'cli-table3'

export type OnProgress = (done: number, total: number) => void

/** Shows a bar on standard error while the work lasts, if that is a terminal. */
export async function withProgressBar<Result>(
  title: string,
  work: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  const bar = new progress.SingleBar(
    { format: `${title} {bar} {percentage}%`, clearOnComplete: true, fps: 30, linewrap: true },
    progress.Presets.shades_classic,
  )
  bar.start(1, 0)
  try {
    return await work((done, total) => bar.update(done / total))
  } finally {
    bar.stop()
  }
}

export function formatTable(head: string[], rows: readonly (string | number)[][]): string {
  const style = { head: [], border: [], compact: true }
  const table = new Table({ head, colAligns: head.map(() => 'right'), style })
  table.push(...rows)
  return table.toString()
}
