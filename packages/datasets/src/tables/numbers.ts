// Numbers as people write them. Whether a point or a comma marks the decimals is told from the cells.
import { type Cells, COMMA, LONG_POINT, POINT, TEXT } from './cells.js'
import { isMissing } from './missing.js'
import { quote, type Table } from './table.js'

export type Decimal = 'point' | 'comma'

/** A text's value under each mark, or NaN where it has none. */
export type Readings = Readonly<Record<Decimal, number>>

const DRESSED =
  /^(\(?)([+-]?)\s?\p{Sc}?\s?([+-]?)([\d.,][\d.,'’\s]*?)(e[+-]?\d+)?\s?(%|\p{Sc})?(\)?)$/iu

const DIGITS: Readonly<Record<Decimal, RegExp>> = {
  point: /^(\d+|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})?(?:\.(\d*))?$/,
  comma: /^(\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)?(?:,(\d+))?$/,
}

const LONGEST = 400

/** It takes thousands separators, a currency sign, a percentage, and brackets for a minus. */
export function readNumber(text: string): Readings | undefined {
  const match = text.length <= LONGEST ? DRESSED.exec(text.replace('−', '-')) : null
  if (!match) return undefined
  const [, open, sign, laterSign, digits, exponent = 'e0', unit, close] = match
  if (open.length !== close.length || (open + sign + laterSign).length > 1) return undefined
  const minus = open || sign === '-' || laterSign === '-' ? '-' : ''
  const power = Number(exponent.slice(1)) - (unit === '%' ? 2 : 0)
  const [point, comma] = [DIGITS.point, DIGITS.comma].map((pattern) => {
    const [, whole = '', decimals = ''] = pattern.exec(digits) ?? []
    const value = Number(`${minus}${whole.replace(/\D/g, '')}.${decimals}e${power}`)
    return Number.isFinite(value) ? value : Number.NaN
  })
  return Number.isNaN(point) && Number.isNaN(comma) ? undefined : { point, comma }
}

/** The first row that only a decimal point explains, the same for a comma, and the first that both do. */
interface Evidence {
  point: number
  comma: number
  doubt: number
}

/** NaN for a cell that is no number. `known` has the readings of the column's texts, and `usual` settles a doubt. */
export function numbersOf(
  table: Table,
  cells: Cells,
  known: readonly (Readings | undefined)[],
  given?: Decimal,
  usual?: Decimal,
): Float64Array {
  const { length, values, spellings } = cells
  const evidence = evidenceIn(cells, known)
  const decimal = given ?? decimalOf(table, cells, evidence, usual)
  const other = decimal === 'point' ? 'comma' : 'point'
  if (evidence[other] >= 0) {
    const reason = given
      ? 'that was asked for'
      : `of ${table.unit} ${table.numberOf(evidence[decimal])}`
    const cause = `${quote(cells.text(evidence[other]))} has a decimal ${other}, unlike the ${decimal} ${reason}`
    throw table.refusal(evidence[other], cells, cause)
  }
  const grouped = (decimal === 'point' ? COMMA : POINT) + 3
  if (cells.texts.length === 0 && !spellings.subarray(0, length).includes(grouped))
    return values.subarray(0, length)
  return values.slice(0, length).map((value, row) => {
    if (spellings[row] === TEXT) return known[value]?.[decimal] ?? Number.NaN
    return spellings[row] === grouped ? Math.round(1000 * value) : value
  })
}

const marks = /* @__PURE__ */ new WeakMap<Table, Decimal | undefined>()

/** The mark that a table's columns of numbers show, if they agree. */
export function decimalIn(table: Table): Decimal | undefined {
  if (!marks.has(table)) {
    const all = table.columns
      .filter(({ texts }) => texts.every((text) => isMissing(text) || readNumber(text)))
      .map((cells) => evidenceIn(cells, cells.texts.map(readNumber)))
    const shown = (['point', 'comma'] as const).filter((mark) =>
      all.some((each) => each[mark] >= 0),
    )
    marks.set(table, shown.length === 1 ? shown[0] : undefined)
  }
  return marks.get(table)
}

function decimalOf(
  table: Table,
  cells: Cells,
  { point, comma, doubt }: Evidence,
  usual?: Decimal,
): Decimal {
  if (point >= 0 || comma >= 0)
    return comma < 0 || (point >= 0 && point < comma) ? 'point' : 'comma'
  if (doubt < 0) return 'point'
  const text = cells.text(doubt)
  const { separator, columns } = table
  const shown = decimalIn(table) ?? (usual === 'comma' ? usual : undefined)
  // Those who write decimal commas seldom put commas between cells, so that takes the column's own word.
  if (shown && !(shown === 'comma' && separator === ',' && columns.length > 1)) return shown
  const isPoint =
    separator === undefined || separator === ',' || (separator !== ';' && !text.includes(','))
  if (!shown && isPoint) return 'point'
  const cause = `${quote(text)} may have thousands or decimals. Say which mark the decimals have, with --decimal point or --decimal comma.`
  throw table.refusal(doubt, cells, cause)
}

function evidenceIn(
  { length, values, spellings }: Cells,
  known: readonly (Readings | undefined)[],
): Evidence {
  let [point, comma, doubt] = [-1, -1, -1]
  for (let row = length - 1; row >= 0; row--) {
    const spelling = spellings[row]
    if (spelling === POINT) continue
    if (spelling === TEXT) {
      const readings = known[values[row]]
      if (!readings || readings.point === readings.comma) continue
      if (Number.isNaN(readings.comma)) point = row
      else if (Number.isNaN(readings.point)) comma = row
      else doubt = row
    } else if (spelling % COMMA === 3 && Math.abs(values[row]) >= 1 && Math.abs(values[row]) < 1000)
      doubt = row
    else if (spelling < COMMA || spelling === LONG_POINT) point = row
    else comma = row
  }
  return { point, comma, doubt }
}
