// All that the playground shows, and its spelling in a URL.
import { hexOf, parseColor } from '../color.js'
import { type Flags, TEXT_FLAGS } from '../flags.js'
import type { Example } from '../scene.js'

export interface State {
  readonly flags: Flags
  /** Undefined for the default scene. */
  readonly examples?: readonly Example[]
}

/** Each is an element of the page, and some characters of its URL. */
export const MOST_EXAMPLES = 2000

export function hashOf({ flags, examples }: State): string {
  const query = new URLSearchParams()
  for (const name of TEXT_FLAGS) if (flags[name] !== undefined) query.set(name, flags[name])
  if (flags.markers === false) query.set('markers', 'no')
  if (examples)
    query.set(
      'examples',
      examples.map(({ x, y, color }) => `${x}_${y}_${hexOf(color).slice(1)}`).join('*'),
    )
  return `#${query}`
}

/** Throws if the examples are damaged. The flags are checked where they are used. */
export function stateOf(hash: string): State {
  const query = new URLSearchParams(hash.slice(1))
  const texts = TEXT_FLAGS.filter((name) => query.has(name)).map((name) => [name, query.get(name)])
  const flags: Flags = { ...Object.fromEntries(texts), markers: query.get('markers') !== 'no' }
  const examples = query.get('examples')?.split('*').filter(Boolean).map(exampleOf)
  return { flags, examples: examples && checkCount(examples) }
}

export function checkCount(examples: readonly Example[]): readonly Example[] {
  if (examples.length <= MOST_EXAMPLES) return examples
  throw new RangeError(
    `The playground takes up to ${MOST_EXAMPLES.toLocaleString('en')} examples. For more, use nigh render.`,
  )
}

function exampleOf(text: string, position: number): Example {
  const parts = text.split('_')
  const [x, y] = parts.map((part) => (part === '' ? Number.NaN : Number(part)))
  const color = parts[2]?.length === 6 ? parseColor(`#${parts[2]}`) : undefined
  if (color && Number.isFinite(x) && Number.isFinite(y)) return { x, y, color }
  throw new RangeError(`Example ${position + 1} in this link is damaged. Was the link cut short?`)
}
