// A column as it was written, at nine bytes a cell. What it means is settled once all of it is known.

/** How a cell was spelt. The first two have the number of decimals added. */
export const [POINT, COMMA, LONG_POINT, LONG_COMMA, TEXT] = [0, 16, 32, 33, 34]

/** A double holds this many digits, and divides them by a power of ten with one rounding. */
const MOST_DIGITS = 15
const POWERS_OF_TEN = /* @__PURE__ */ Array.from({ length: 16 }, (_, power) => Number(`1e${power}`))

/** A bare "12E3" may be a code, so it is kept as text. */
const LONG = /^-?(?:\d+[.,]\d+(?:e[+-]?\d+)?|\d+e[+-]\d+)$/i

/** What all the columns of a table hold as text, which is on the heap. */
export interface TextTally {
  count: number
  characters: number
}

export class Cells {
  length = 0
  /** The number, or else a position in `texts`. */
  values = new Float64Array(16)
  spellings = new Uint8Array(16)
  readonly texts: string[] = []
  /** The field of which it is one coordinate, if it is. That of a file of bare vectors is ''. */
  vector: string | undefined
  /** Why it cannot be used. That matters only if it is. */
  fault: { readonly row: number; readonly cause: string } | undefined
  private readonly positions = new Map<string, number>()

  /** `isVerbatim` keeps the spelling of long numbers too. */
  constructor(
    readonly name: string,
    private readonly tally: TextTally = { count: 0, characters: 0 },
    private readonly isVerbatim = false,
  ) {}

  push(given: string): void {
    if (this.pushShort(given)) return
    const text = given.trim()
    if (text.length < given.length && this.pushShort(text)) return
    const long = !this.isVerbatim && LONG.test(text) ? Number(text.replace(',', '.')) : Number.NaN
    if (Number.isFinite(long)) this.append(long, text.includes(',') ? LONG_COMMA : LONG_POINT)
    else this.append(this.positions.get(text) ?? this.remember(text), TEXT)
  }

  pushNumber(value: number): void {
    if (Number.isFinite(value)) this.append(value, Number.isSafeInteger(value) ? POINT : LONG_POINT)
    else this.push(String(value))
  }

  /** Without its padding. */
  text(row: number): string {
    const [value, spelling] = [this.values[row], this.spellings[row]]
    if (spelling === TEXT) return this.texts[value]
    const digits = spelling >= LONG_POINT ? String(value) : value.toFixed(spelling % COMMA)
    return spelling === LONG_COMMA || spelling >> 4 === 1 ? digits.replace('.', ',') : digits
  }

  /** Takes a number that its value and its count of decimals spell again, as nearly all do. */
  private pushShort(text: string): boolean {
    const { length } = text
    const first = Number(text.charCodeAt(0) === 45)
    let digits = 0
    let mark = -1
    let spelling = POINT
    if (length === first || length > first + MOST_DIGITS + 1) return false
    for (let at = first; at < length; at++) {
      const code = text.charCodeAt(at)
      if (code >= 48 && code <= 57) digits = 10 * digits + (code - 48)
      else if (mark < 0 && (code === 46 || code === 44) && at > first && at < length - 1) {
        mark = at
        spelling = code === 46 ? POINT : COMMA
      } else return false
    }
    const whole = (mark < 0 ? length : mark) - first
    const hasLeadingZero = whole > 1 && text.charCodeAt(first) === 48
    if (hasLeadingZero || whole > MOST_DIGITS || (first === 1 && digits === 0)) return false
    const decimals = mark < 0 ? 0 : length - mark - 1
    this.append(((1 - 2 * first) * digits) / POWERS_OF_TEN[decimals], spelling + decimals)
    return true
  }

  private remember(text: string): number {
    this.tally.count++
    this.tally.characters += text.length
    this.positions.set(text, this.texts.length)
    return this.texts.push(text) - 1
  }

  private append(value: number, spelling: number): void {
    if (this.length === this.values.length) {
      const { values, spellings } = this
      this.values = new Float64Array(2 * values.length)
      this.spellings = new Uint8Array(2 * values.length)
      this.values.set(values)
      this.spellings.set(spellings)
    }
    this.values[this.length] = value
    this.spellings[this.length++] = spelling
  }
}
