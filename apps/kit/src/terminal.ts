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

/** The columns that are `textual` are set flush left. */
export function formatTable(
  head: string[],
  rows: readonly (string | number)[][],
  textual: readonly number[] = [],
): string {
  const style = { head: [], border: [], compact: true }
  const colAligns = head.map((_, column) => (textual.includes(column) ? 'left' : 'right'))
  const table = new Table({ head: head.map(printable), colAligns, style })
  table.push(...rows.map((row) => row.map((cell) => printable(String(cell)))))
  return table.toString()
}

/** A terminal would obey the control characters in a user's text. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => (/\s/.test(character) ? ' ' : '\ufffd'))
}
