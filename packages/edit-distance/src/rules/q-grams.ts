import { ROUNDING_ROOM } from '@nigh/metric-space'
import type { Rule } from '../rule.js'
import type { Symbols } from '../symbols.js'

/** Jaccard distance, where a string is spelled as the set of its q-grams. */
export function qGrams(q: number): Rule {
  return {
    spell: (text) => gramsOf(text as string, q),
    measure,
    reach: (limit, size) => (limit < 1 ? ((limit * size) / (1 - limit)) * ROUNDING_ROOM : Infinity),
    least: jaccard,
  }
}

/** Each run of `q` code points, once. A shorter string is its own only gram. */
function gramsOf(text: string, q: number): string[] {
  const after = (i: number): number => i + ((text.codePointAt(i) as number) > 0xffff ? 2 : 1)
  const grams = new Set<string>()
  let end = 0
  for (let taken = 0; taken < q && end < text.length; taken++) end = after(end)
  for (let start = 0; end > 0 && end <= text.length; start = after(start), end = after(end)) {
    grams.add(text.slice(start, end))
  }
  return [...grams]
}

/** A flag for each symbol, all 0 between calls. */
let flags = /* @__PURE__ */ new Uint8Array(256)

function measure({ values: a, length: ofA }: Symbols, { values: b, length: ofB }: Symbols): number {
  let highest = 0
  for (let i = 0; i < ofB; i++) highest = Math.max(highest, b[i])
  if (highest >= flags.length) flags = new Uint8Array(2 * highest)
  for (let i = 0; i < ofB; i++) flags[b[i]] = 1
  let common = 0
  for (let i = 0; i < ofA; i++) common += a[i] <= highest ? flags[a[i]] : 0
  for (let i = 0; i < ofB; i++) flags[b[i]] = 0
  return jaccard(common, ofA, ofB)
}

function jaccard(common: number, ofA: number, ofB: number): number {
  const either = ofA + ofB - common
  return either > 0 ? (either - common) / either : 0
}
