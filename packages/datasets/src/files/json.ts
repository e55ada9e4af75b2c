import { Tokenizer, TokenParser, TokenType } from '@streamparser/json'
import { InputError } from '../input-error.js'
import { RecordBuilder } from '../tables/records.js'
import type { Table } from '../tables/table.js'
import { eachLine, LONGEST_LINE, type OnProgress, textOf } from './text.js'

/** A double would lose digits of this, and it is most likely an identifier, so it is kept as text. */
const LONG_INTEGER = /^-?\d{16,}$/

class ExactTokenizer extends Tokenizer {
  protected override parseNumber(text: string): number {
    return LONG_INTEGER.test(text) ? (text as unknown as number) : Number(text)
  }
}

function quoteLongIntegers(json: string): string {
  if (!/[^.\d]\d{16}/.test(` ${json}`)) return json
  return json.replace(/"(?:[^"\\]|\\.)*"|[\d.eE+-]+/g, (token) =>
    LONG_INTEGER.test(token) ? `"${token}"` : token,
  )
}

/** One list, read an item at a time. */
export async function readJson(table: Table, onProgress?: OnProgress): Promise<void> {
  const builder = new RecordBuilder(table)
  const tokenizer = new ExactTokenizer()
  const parser = new TokenParser({ paths: ['$.*'], keepStack: false, separator: '' })
  let [line, unfinished, depth, lists] = [1, 0, 0, 0]
  parser.onValue = ({ value }) => {
    builder.add(value, table.length + 1)
    unfinished = 0
  }
  tokenizer.onToken = (parsed) => {
    const { token } = parsed
    if (depth === 0 && (token !== TokenType.LEFT_BRACKET || lists++ > 0))
      throw new Error('the file must be one list, with an item for each row')
    if (token === TokenType.LEFT_BRACKET || token === TokenType.LEFT_BRACE) depth++
    if (token === TokenType.RIGHT_BRACKET || token === TokenType.RIGHT_BRACE) depth--
    parser.write(parsed)
  }
  try {
    for await (const text of textOf(table.name, onProgress)) {
      unfinished += text.length
      if (unfinished > LONGEST_LINE) throw new Error('an item is longer than the limit of 16 MiB')
      for (const part of text.split(/^/m)) {
        tokenizer.write(part)
        line += Number(part.endsWith('\n'))
      }
    }
    if (depth > 0) throw new Error('the file is cut short')
  } catch (cause) {
    if (cause instanceof InputError) throw cause
    // The rest of the parser's message is about its own state.
    const [fault] = (cause as Error).message.split(/ at chunk position| in state/)
    throw new InputError(`${table.name}, line ${line}: is not JSON of a table: ${fault}`, { cause })
  }
}

export function readJsonLines(table: Table, onProgress?: OnProgress): Promise<void> {
  const builder = new RecordBuilder(table)
  return eachLine(table.name, onProgress, (text, line) => {
    let record: unknown
    try {
      record = JSON.parse(quoteLongIntegers(text))
    } catch (cause) {
      throw new InputError(
        `${table.name}, line ${line}: is not JSON: ${(cause as Error).message}`,
        { cause },
      )
    }
    builder.add(record, line)
  })
}
