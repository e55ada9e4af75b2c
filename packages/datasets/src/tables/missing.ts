const MISSING = ['', 'na', 'n/a', '#n/a', '<na>', 'nan', 'nat', 'null', '?', '.']

/** Elsewhere these may be categories. */
export const MISSING_AMONG_NUMBERS = ['none', '-', '--', '–', '—']

export function isMissing(text: string): boolean {
  return MISSING.includes(text.toLowerCase())
}
