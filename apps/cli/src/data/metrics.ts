import { access } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { InputError, reading } from '@nigh/datasets'
import { quote } from '@nigh/datasets/internal'
import { hellinger, jensenShannon, kl, totalVariation, wasserstein } from '@nigh/divergence'
import { damerauLevenshtein, jaroWinkler, levenshtein } from '@nigh/edit-distance'
import { type Distance, distance, isDistance } from '@nigh/metric-space'
import {
  angular,
  brayCurtis,
  chebyshev,
  cosine,
  euclidean,
  hamming,
  haversine,
  jaccard,
  manhattan,
  minkowski,
  squaredEuclidean,
} from '@nigh/vector'

export interface Measure {
  readonly name: string
  readonly distance: Distance<unknown>
  /** `raw` vectors mean nothing once they are scaled. A user's own may take either kind of point. */
  readonly takes: 'vectors' | 'raw' | 'strings' | 'any'
}

const NAMED = Object.entries({
  vectors: {
    euclidean,
    manhattan,
    chebyshev,
    cosine,
    angular,
    'squared-euclidean': squaredEuclidean,
  },
  raw: {
    hamming,
    jaccard,
    'bray-curtis': brayCurtis,
    haversine,
    kl,
    'jensen-shannon': jensenShannon,
    hellinger,
    'total-variation': totalVariation,
    wasserstein,
  },
  strings: { levenshtein, 'damerau-levenshtein': damerauLevenshtein, 'jaro-winkler': jaroWinkler },
}).flatMap(([takes, distances]) =>
  Object.entries(distances).map(([name, distance]) => ({ name, distance, takes }) as Measure),
)

export function isPath(name: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/i.test(name)
}

/** Never a module, so it is safe for a name that comes from a file. */
export function builtInMeasure(name: string): Measure {
  const bare = (text: string): string => text.toLowerCase().replace(/[-_\s]/g, '')
  const found = NAMED.find((measure) => bare(measure.name) === bare(name))
  if (found) return found
  const p = Number(/^l(\d+(?:\.\d+)?)$/i.exec(name)?.[1])
  if (p >= 1)
    return { name: `l${p}`, distance: minkowski(p) as Distance<unknown>, takes: 'vectors' }
  const names = NAMED.map((measure) => measure.name).join(', ')
  throw new InputError(
    `--metric takes one of ${names}, an lp distance such as l3, or a path such as ./my-metric.js; not ${quote(name)}`,
  )
}

export function takesStrings(name?: string): boolean {
  return name !== undefined && !isPath(name) && builtInMeasure(name).takes === 'strings'
}

export async function measureNamed(name: string): Promise<Measure> {
  if (!isPath(name)) return builtInMeasure(name)
  await reading(name, access(name))
  const exports: Record<string, unknown> = await import(pathToFileURL(resolve(name)).href).catch(
    (cause) => {
      throw new InputError(`${name}: cannot be loaded: ${cause?.message ?? cause}`, { cause })
    },
  )
  const functions = [...new Set(Object.values(exports))].filter(
    (each) => typeof each === 'function',
  )
  const [only, another] = functions.some(isDistance) ? functions.filter(isDistance) : functions
  const chosen =
    typeof exports.default === 'function' ? exports.default : another ? undefined : only
  if (!chosen)
    throw new InputError(
      `${name}: must export a function of two points, by default or as its only one`,
    )
  const own = isDistance(chosen)
    ? chosen
    : distance(basename(name), (a, b, limit) => chosen(a, b, limit))
  return { name: own.name, distance: own as Distance<unknown>, takes: 'any' }
}

/** What goes wrong in a user's own distance is a fault in their input. */
export async function blaming<Result>(
  path: string | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work()
  } catch (cause) {
    if (!path || !isPath(path) || cause instanceof InputError) throw cause
    throw new InputError(`${path}: ${(cause as Error)?.message ?? cause}`, { cause })
  }
}
