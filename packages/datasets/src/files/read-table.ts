import { extname } from 'node:path'
import { InputError } from '../input-error.js'
import { Table } from '../tables/table.js'
import { ArrayTable } from './array-table.js'
import { readDelimited } from './delimited.js'
import { isIdx, readIdx } from './idx.js'
import { readJson, readJsonLines } from './json.js'
import { isSpaced, type LayoutOptions } from './layout.js'
import { isNpy, readNpy } from './npy.js'
import { bytesOf, eachLine, linesOf, type OnProgress } from './text.js'

export const FORMATS = ['csv', 'json', 'jsonl', 'npy', 'idx', 'lines'] as const

export type Format = (typeof FORMATS)[number]

export interface ReadOptions extends LayoutOptions {
  /** By default it is told from the file's name and its first bytes. */
  readonly format?: Format
  /** Takes a file for a list of strings unless its name, or its being JSON, says otherwise. */
  readonly prefersLines?: boolean
  /** Keeps the spelling of long numbers, and JSON's records, for writing the cells back. It takes more memory. */
  readonly verbatim?: boolean
  /** Counts bytes. */
  readonly onProgress?: OnProgress
}

/** Reads a file of rows, plain or gzipped. A file of one item a line has the one column `text`. */
export async function readTable(path: string, options: ReadOptions = {}): Promise<Table> {
  const { onProgress, verbatim } = options
  const format = options.format ?? formatOf(path, await startOf(path), options)
  if (!FORMATS.includes(format)) throw new RangeError(`format must be one of ${FORMATS.join(', ')}`)
  if (format === 'npy' || format === 'idx')
    return new ArrayTable(path, await (format === 'npy' ? readNpy : readIdx)(path))
  const table = new Table(path, format === 'json' ? 'item' : 'line', verbatim || format === 'lines')
  if (format === 'csv') await readDelimited(table, linesOf(path, onProgress), options)
  else if (format === 'json') await readJson(table, onProgress)
  else if (format === 'jsonl') await readJsonLines(table, onProgress)
  else {
    const items = table.addColumn('text')
    table.isList = true
    await eachLine(path, onProgress, (text, line) => {
      items.push(text)
      table.endRow(line)
    })
  }
  if (table.length > 0 && table.columns.length > 0) return table
  throw new InputError(
    `${path}: ${table.columns.length > 0 && format === 'csv' ? 'has a header, but no rows' : 'is empty'}`,
  )
}

async function startOf(path: string): Promise<Buffer> {
  for await (const bytes of bytesOf(path)) return bytes
  return Buffer.alloc(0)
}

function formatOf(
  path: string,
  start: Buffer,
  { expect, separator, header, prefersLines }: ReadOptions,
): Format {
  const extension = extname(path.toLowerCase().replace(/\.gz$/, '')).slice(1)
  if (isNpy(start) || extension === 'npy') return 'npy'
  if (isIdx(start) || extension === 'idx') return 'idx'
  if (start.toString('latin1', 0, 4) === 'PK\x03\x04')
    throw new InputError(
      `${path}: is a zip archive, as .xlsx and .npz files are. Save its table as CSV, or its array as .npy.`,
    )
  if (['csv', 'tsv', 'tab', 'psv'].includes(extension)) return 'csv'
  const text = start.toString().trim()
  const [first, ...rest] = text.split(/[\r\n]+/, 20).map((line) => line.trim())
  if (['jsonl', 'ndjson'].includes(extension)) return /^\[\s*(\{|$)/.test(first) ? 'json' : 'jsonl'
  if (extension === 'json' || /^(\{\s*"|\[\s*["{[\d-])/.test(text)) {
    const isWhole = /^\{.*\}$/.test(first) || (/^\[.*\]$/.test(first) && rest[0]?.startsWith('['))
    return isWhole ? 'jsonl' : 'json'
  }
  const isAsked = expect?.length || separator !== undefined || header !== undefined
  // The first line may be a header.
  const lines = rest.length > 0 ? rest : [first]
  return isAsked || (!prefersLines && isTabular(lines)) ? 'csv' : 'lines'
}

/** Whether the lines have tabs, or numbers among cells that are as many in each. */
function isTabular(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.split(/[,;]/))
  const hasNumbers = (row: string[]): boolean =>
    row.length > 1 &&
    row.length === rows[0].length &&
    row.some((cell) => /^-?\d[\d.]*(e[+-]?\d+)?$/i.test(cell))
  return (
    lines.every((line) => line.includes('\t')) || lines.every(isSpaced) || rows.every(hasNumbers)
  )
}
