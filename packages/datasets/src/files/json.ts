import { JSONParser, TokenType } from '@streamparser/json'
import { InputError } from '../input-error.js'
import { RecordBuilder } from '../tables/records.js'
import type { Table } from '../tables/table.js'
import { eachLine, LONGEST_LINE, type OnProgress, textOf } from './text.js'

/** One list, read an item at a time. */
export async function readJson(table: Table, onProgress?: OnProgress): Promise<void> {
  const builder = new RecordBuilder(table)
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false, separator: '' })
  let [line, unfinished, depth, lists] = [1, 0, 0, 0]
  parser.onValue = ({ value }) => {
    builder.add(value, table.length + 1)
    unfinished = 0
  }
  parser.onToken = ({ token }) => {
    if (depth === 0 && (token !== TokenType.LEFT_BRACKET || lists++ > 0))
      throw new Error('the file must be one list, with an item for each row')
    if (token === TokenType.LEFT_BRACKET || token === TokenType.LEFT_BRACE) depth++
    if (token === TokenType.RIGHT_BRACKET || token === TokenType.RIGHT_BRACE) depth--
  }
  try {
    for await (const text of textOf(table.name, onProgress)) {
      unfinished += text.length
      if (unfinished > LONGEST_LINE) throw new Error('an item is longer than the limit of 16 MiB')
      for (const part of text.split(/^/m)) {
        parser.write(part)
        line += Number(part.endsWith('\n'))
      }
    }
    if (depth > 0) throw new Error('the file is cut short')
  } catch (cause) {
    if (cause instanceof InputError) throw cause
    throw new InputError(`${table.name}, line ${line}: ${(cause as Error).message}`, { cause })
  }
}

export function readJsonLines(table: Table, onProgress?: OnProgress): Promise<void> {
  const builder = new RecordBuilder(table)
  return eachLine(table.name, onProgress, (text, line) => {
    let record: unknown
    try {
      record = JSON.parse(text)
    } catch (cause) {
      throw new InputError(
        `${table.name}, line ${line}: is not JSON: ${(cause as Error).message}`,
        { cause },
      )
    }
    builder.add(record, line)
  })
}
