// Runs on a worker.
import { isDistance } from './checks.js'
import type { Distance } from './distance.js'
import type { Plain } from './plain-scanner.js'

type Identity = Pick<Distance<never>, 'name' | 'parameters'>

/** Finds a distance among a module's exports, or has the export of its name make it. */
export async function importDistance(wanted: Identity & { url: string }): Promise<unknown> {
  const { url, name, parameters } = wanted
  const isWanted = (value: unknown): boolean => isDistance(value) && spell(value) === spell(wanted)
  try {
    const exports: Record<string, unknown> = await import(url)
    const matches = new Set(Object.values(exports).filter(isWanted))
    if (matches.size > 1) throw new Error('two of its exports have that name and parameters')
    const maker = exports[name]
    const canMake = typeof maker === 'function' && !isDistance(maker)
    const [found = canMake ? maker(parameters) : undefined] = matches
    if (isWanted(found)) return found
    throw new Error(`it exports neither that distance nor a function ${name} of its parameters`)
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    decline(`a worker cannot get ${name} from ${url}: ${reason}`)
  }
}

/** A query, a point, and their distance on the calling thread. */
export type Witness<T> = readonly [T, T, number]

/** Catches a setting that the worker was never told of. */
export function checkWitnesses<T>(distance: Plain<T>, witnesses: readonly Witness<T>[]): void {
  for (const [query, point, expected] of witnesses) {
    if (Object.is(distance(query, point), expected)) continue
    decline(
      `${distance.name} gives other values on a worker. Is each of its settings in its parameters?`,
    )
  }
}

/** The pool passes on a warning, and keeps quiet about other reasons to leave a job. */
function decline(reason: string): never {
  throw { warning: `Nigh is using one thread: ${reason}` }
}

function spell({ name, parameters }: Identity): string {
  // JSON alone would confuse Infinity with −Infinity.
  return JSON.stringify([name, parameters], (_, value) =>
    typeof value === 'number' ? [String(value)] : value,
  )
}
