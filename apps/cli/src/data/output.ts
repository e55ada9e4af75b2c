import { once } from 'node:events'
import { gzipSync } from 'node:zlib'
import { printable, writeWhole } from '@nigh/kit'
import Papa from 'papaparse'

export type Cell = string | number | undefined

/** A spreadsheet would run such a cell, unless it is only a number. */
const FORMULA = /^(?![+-]?[\d.,]+(e[+-]?\d+)?$)[=+\-@\t\r]/i

const ROWS_IN_PART = 2000

export function warn(text: string): void {
  console.error(`warning: ${printable(text)}`)
}

export function* csvOf(
  head: readonly string[],
  rows: Iterable<readonly Cell[]>,
  delimiter = ',',
): Generator<string> {
  for (const part of partsOf(rows, [head]))
    yield `${Papa.unparse(part, { delimiter, newline: '\n', escapeFormulae: FORMULA })}\n`
}

/** One JSON value, with `items` in place of the "[]" that `shell` ends with. */
export function* jsonOf(shell: object, items: Iterable<unknown>): Generator<string> {
  const text = JSON.stringify(shell)
  const at = text.lastIndexOf('[]') + 1
  let before = text.slice(0, at)
  for (const part of partsOf(items, [])) {
    yield before + JSON.stringify(part).slice(1, -1)
    before = ','
  }
  yield `${before === ',' ? '' : before}${text.slice(at)}\n`
}

export function* jsonLinesOf(items: Iterable<unknown>): Generator<string> {
  for (const part of partsOf(items, []))
    yield part.map((item) => `${JSON.stringify(item)}\n`).join('')
}

/** To a file, whole or not at all, or else to standard output for as long as that has a reader. */
export async function emit(parts: Iterable<string>, path?: string): Promise<void> {
  if (path !== undefined) {
    const bytes = Buffer.concat(Array.from(parts, (part) => Buffer.from(part)))
    return writeWhole(path, /\.gz$/i.test(path) ? gzipSync(bytes) : bytes)
  }
  const { stdout } = process
  for (const part of parts) {
    // A cell may hold characters that a terminal would obey.
    const isTaken = stdout.write(stdout.isTTY ? part.replace(/[^\n\t]+/g, printable) : part)
    if (stdout.errored) return
    if (!isTaken && !(await once(stdout, 'drain').catch(() => undefined))) return
  }
}

function* partsOf<Item>(items: Iterable<Item>, first: Item[]): Generator<Item[]> {
  let part = first
  for (const item of items) {
    if (part.push(item) < ROWS_IN_PART) continue
    yield part
    part = []
  }
  if (part.length > 0) yield part
}
