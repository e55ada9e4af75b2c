import { type Cells, TEXT } from './cells.js'

export interface Categories {
  /** Each row's position among the categories, or −1 if it is missing. */
  readonly codes: Int32Array
  /** As each was first spelt. */
  readonly categories: readonly string[]
  /** Whether some were spelt in more than one way. */
  readonly isMerged: boolean
}

const TRUTHS = new Map([
  ['true', 'true'],
  ['yes', 'true'],
  ['false', 'false'],
  ['no', 'false'],
])

/** Whether these are all ways to say true or false. */
export function areTruths(texts: readonly string[]): boolean {
  return texts.every((text) => TRUTHS.has(text.toLowerCase()))
}

/** "Male" is "MALE". But in a short code such as "a", or a mixed one such as "AaBb", case may matter. */
export function categoryKey(text: string, isBoolean: boolean): string {
  const normal = text.normalize('NFKC').replace(/\s+/g, ' ')
  const lower = normal.toLowerCase()
  if (isBoolean) return TRUTHS.get(lower) ?? lower
  return normal.length < 3 || /\p{Ll}\p{Lu}/u.test(normal) ? normal : lower
}

/** `isMissing` is by position among the column's texts, and `gaps` are numbers that stand for the same. */
export function categoriesOf(
  cells: Cells,
  isMissing: readonly boolean[],
  isBoolean: boolean,
  gaps: readonly number[],
): Categories {
  const { length, values, spellings, texts } = cells
  const categories: string[] = []
  const byKey = new Map<string | number, number>()
  let isMerged = false
  function codeOf(key: string | number, text: string): number {
    const code = byKey.get(key) ?? categories.push(text) - 1
    byKey.set(key, code)
    isMerged ||= categories[code] !== text
    return code
  }
  const ofText = new Int32Array(texts.length).fill(-1)
  const codes = new Int32Array(length).map((_, row) => {
    const value = values[row]
    if (spellings[row] !== TEXT) {
      if (gaps.includes(value)) return -1
      // 1 and 1.0 are one category, but 3.1 and 3.10 may be two.
      if (Number.isInteger(value)) return byKey.get(value) ?? codeOf(value, String(value))
      return codeOf(cells.text(row).replace(',', '.'), cells.text(row).replace(',', '.'))
    }
    if (ofText[value] < 0 && !isMissing[value])
      ofText[value] = codeOf(categoryKey(texts[value], isBoolean), texts[value])
    return ofText[value]
  })
  return { codes, categories, isMerged }
}
