// Dates as days since 1970. One with no zone is in UTC, so no answer depends on where it is run.
import { type Cells, TEXT } from './cells.js'
import { quote, type Table } from './table.js'

/** Which comes first in a date such as 03/04/2024. */
export type DateOrder = 'dmy' | 'mdy'

/** A text's value in each order, or NaN where it has none. */
export type Days = Readonly<Record<DateOrder, number>>

const MONTHS =
  'january february march april may june july august september october november december'.split(' ')

const TIME =
  /(?:T|,? )(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:z|utc|gmt|([+-]\d\d):?(\d\d)?)?$/i
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/
const YEAR_AND_MONTH = /^(\d{4})-(\d\d)$/
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/
const DAY_AND_NAME =
  /^(?:[a-z]+, )?(\d\d?)(?:st|nd|rd|th|\.)?[- ]([a-z]{3,9})\.?,?[- ](\d{4}|\d\d)$/i
const NAME_AND_DAY = /^(?:[a-z]+, )?([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/i

const LONGEST = 60
const MINUTES_IN_DAY = 1440

export function readDate(text: string): Days | undefined {
  if (text.length > LONGEST) return undefined
  const time = TIME.exec(text)
  const [dmy, mdy = dmy] = daysOf(text.slice(0, time?.index)).map(
    (day) => day + (time ? shareOfDay(time) : 0),
  )
  return [dmy, mdy].some(Number.isFinite) ? { dmy, mdy } : undefined
}

/** `usual` settles a column whose own dates leave it open. */
export function datesOf(
  table: Table,
  cells: Cells,
  known: readonly (Days | undefined)[],
  given?: DateOrder,
  usual?: DateOrder,
): { values: Float64Array; order?: DateOrder } {
  const { length, values, spellings } = cells
  const daysAt = (row: number): Days | undefined =>
    spellings[row] === TEXT ? known[values[row]] : undefined
  function firstRow(test: (days: Days) => boolean): number {
    const position = known.findIndex((days) => days && test(days))
    return position < 0
      ? -1
      : spellings.findIndex((each, row) => each === TEXT && values[row] === position)
  }
  const [dayFirst, monthFirst] = (['mdy', 'dmy'] as const).map((other) =>
    firstRow((days) => Number.isNaN(days[other])),
  )
  const doubt = firstRow(({ dmy, mdy }) => dmy !== mdy)
  const order = given ?? (dayFirst >= 0 ? 'dmy' : monthFirst >= 0 ? 'mdy' : usual)
  if (doubt >= 0 && !order) {
    const cause = `${quote(cells.text(doubt))} may have the day or the month first. Say which, with --dates dmy or --dates mdy.`
    throw table.refusal(doubt, cells, cause)
  }
  const contrary = order === 'dmy' ? monthFirst : dayFirst
  if (contrary >= 0) {
    const cause = `${quote(cells.text(contrary))} cannot have the ${order === 'dmy' ? 'day' : 'month'} first, as ${given ? 'was asked for' : `${quote(cells.text(dayFirst))} does`}`
    throw table.refusal(contrary, cells, cause)
  }
  return {
    values: new Float64Array(length).map((_, row) => daysAt(row)?.[order ?? 'dmy'] ?? Number.NaN),
    order,
  }
}

/** With the day first, and then with the month first if that could be meant. */
function daysOf(text: string): number[] {
  const [, year, , month, day] = YEAR_FIRST.exec(text) ?? []
  if (year) return [dayOf(year, +month, +day)]
  const monthly = YEAR_AND_MONTH.exec(text)
  if (monthly) return [dayOf(monthly[1], +monthly[2], 1)]
  const [, one, mark, other, last] = YEAR_LAST.exec(text) ?? []
  if (mark === '.') return [dayOf(last, +other, +one)]
  if (mark) return [dayOf(last, +other, +one), dayOf(last, +one, +other)]
  const named = DAY_AND_NAME.exec(text)
  if (named) return [dayOf(named[3], monthOf(named[2]), +named[1])]
  const led = NAME_AND_DAY.exec(text)
  return [led ? dayOf(led[3], monthOf(led[1]), +led[2]) : Number.NaN]
}

function monthOf(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1
}

/** A year of two digits is from 1969 to 2068, as in POSIX. */
function dayOf(year: string, month: number, day: number): number {
  const date = new Date(0)
  date.setUTCFullYear(year.length > 2 ? +year : +year + (+year < 69 ? 2000 : 1900), month - 1, day)
  return date.getUTCMonth() === month - 1 ? +date / (60_000 * MINUTES_IN_DAY) : Number.NaN
}

function shareOfDay([
  ,
  hour,
  minute,
  second = '0',
  half,
  zone = '0',
  zoneMinutes = '0',
]: string[]): number {
  if (+hour > (half ? 12 : 24) || +minute > 59 || +second >= 61) return Number.NaN
  const hours = half ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour
  const offset = 60 * +zone + (zone.startsWith('-') ? -zoneMinutes : +zoneMinutes)
  return (60 * hours + +minute + +second / 60 - offset) / MINUTES_IN_DAY
}
