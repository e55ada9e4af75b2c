import { InputError, type Table, tableOf } from '@nigh/datasets'
import { quote } from '@nigh/datasets/internal'
import Papa from 'papaparse'

const NAME = '--query'

/** A table of one row, from JSON, from name=value pairs, or from values in the order of the columns. */
export function queryOf(text: string, searched: Table): Table {
  if (/^\s*[[{]/.test(text)) {
    const table = tableOf([parseJson(text)], NAME)
    // Selecting a column refuses a name that has been mistyped.
    if (table.isNamed) for (const { name, vector } of table.columns) searched.select(vector || name)
    return table
  }
  const delimiter = [';', ','].find((each) => text.includes(each))
  const isSpaced = !delimiter && /^[\d\s.eE+-]+$/.test(text)
  const [cells = []] = isSpaced
    ? [text.trim().split(/\s+/)]
    : Papa.parse<string[]>(text, { delimiter: delimiter ?? ',' }).data
  if (cells.length === 0) throw new InputError(`${NAME}: is empty`)
  const pairs = cells.map((cell) => /^([^=]+)=(.*)$/s.exec(cell)?.slice(1))
  if (!pairs[0]) return tableOf([cells], NAME)
  const named = pairs.map((pair, i) => {
    if (pair?.[1].trim()) return [searched.select(pair[0].trim())[0].name, pair[1]]
    throw new InputError(
      `${NAME}: ${quote(cells[i])} is not of the form name=value. If a value has a comma, put semicolons between the pairs.`,
    )
  })
  const record = Object.fromEntries(named)
  if (Object.keys(record).length < named.length)
    throw new InputError(`${NAME}: names a column twice`)
  return tableOf([record], NAME)
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new InputError(`${NAME}: is not JSON: ${(cause as Error).message}`, { cause })
  }
}
