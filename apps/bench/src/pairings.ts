// Each distance beside the npm packages that compute it, on the same pairs.
import { createRequire } from 'node:module'
import { hellinger, jensenShannon, kl, toDistribution, totalVariation } from '@nigh/divergence'
import {
  damerauLevenshtein,
  jaroWinkler,
  levenshtein,
  qGramJaccard,
  restrictedDamerau,
} from '@nigh/edit-distance'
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
import { randomLcg } from 'd3-random'

type Call = (a: never, b: never) => number
type Loose = (...parameters: unknown[]) => number

interface Pairing {
  /** Each is paired with the next. */
  readonly points: () => unknown[]
  readonly ours: Call
  /** Each gives the same value as ours. */
  readonly peers: Readonly<Record<string, () => Call | Promise<Call>>>
}

const require = createRequire(import.meta.url)
const random = randomLcg(1)
const list = <Item>(length: number, item: () => Item): Item[] => Array.from({ length }, item)
const below = (count: number): number => Math.floor(random() * count)
const text = (length: number): string => list(length, () => 'etaoinshrdlucmfw'[below(16)]).join('')

const vectors = (length: number) => () => list(512, () => list(length, random))
const bits = () => list(512, () => list(128, () => below(2)))
const shares = () => vectors(64)().map((counts) => [...toDistribution(counts, { smoothing: 0 })])
const places = () => list(512, () => [180 * random() - 90, 360 * random() - 180])
const texts = (length: number) => () => list(2048, () => text(length - 3 + below(7)))
const typos = (length: number) => () =>
  texts(length)().flatMap((word) => {
    const at = below(word.length)
    return [word, [word.slice(0, at), text(below(3)), word.slice(at + 1)].join('')]
  })

/** Turns what a package gives into what Nigh does. */
const then =
  (call: Loose, convert: (value: number) => number): Call =>
  (a, b) =>
    convert(call(a, b))
const ml = (name: string): Loose => require('ml-distance').distance[name]
const talisman = (name: string): Loose => require(`talisman/metrics/${name}`)

const LEVENSHTEIN: Pairing['peers'] = {
  'fastest-levenshtein': () => require('fastest-levenshtein').distance,
  'js-levenshtein': () => require('js-levenshtein'),
  leven: async () => (await import('leven')).default,
}

const DAMERAU: Pairing['peers'] = {
  talisman: () => talisman('damerau-levenshtein'),
  'damerau-levenshtein': () => {
    const call = require('damerau-levenshtein')
    return (a, b) => call(a, b).steps
  },
}

function lp(length: number): Record<string, Pairing> {
  const points = vectors(length)
  const rows = { euclidean, squaredEuclidean, manhattan, chebyshev }
  return {
    ...Object.fromEntries(
      Object.entries(rows).map(([name, ours]) => [
        `${name}, ${length} numbers`,
        { points, ours, peers: { 'ml-distance': () => ml(name) } },
      ]),
    ),
    [`cosine, ${length} numbers`]: {
      points,
      ours: cosine,
      peers: {
        'ml-distance': () => then(require('ml-distance').similarity.cosine, (value) => 1 - value),
      },
    },
  }
}

function byMl(points: Pairing['points'], ours: Call, peer: () => Call): Pairing {
  return { points, ours, peers: { 'ml-distance': peer } }
}

export const PAIRINGS: Readonly<Record<string, Pairing>> = {
  ...lp(3),
  ...lp(128),
  'minkowski(2.5), 128 numbers': byMl(vectors(128), minkowski(2.5), () => {
    const call = ml('minkowski')
    return (a, b) => call(a, b, 2.5)
  }),
  'angular, 128 numbers': byMl(vectors(128), angular, () =>
    then(require('ml-distance').similarity.cosine, Math.acos),
  ),
  'brayCurtis, 128 numbers': byMl(vectors(128), brayCurtis, () => ml('sorensen')),
  'jaccard, 128 bits': byMl(bits, jaccard, () => ml('jaccard')),
  'hamming, 128 bits': {
    points: bits,
    ours: hamming,
    peers: { talisman: () => talisman('hamming') },
  },
  haversine: {
    points: places,
    ours: haversine,
    peers: {
      geokdbush: async () => {
        const { distance } = await import('geokdbush')
        return (a: number[], b: number[]) => distance(a[1], a[0], b[1], b[0])
      },
    },
  },
  'kl, 64 bins': byMl(shares, kl, () => ml('kullbackLeibler')),
  'jensenShannon, 64 bins': byMl(shares, jensenShannon, () => then(ml('jensenShannon'), Math.sqrt)),
  'hellinger, 64 bins': byMl(shares, hellinger, () =>
    then(ml('matusita'), (value) => value / Math.SQRT2),
  ),
  'totalVariation, 64 bins': byMl(shares, totalVariation, () =>
    then(ml('manhattan'), (value) => value / 2),
  ),
  'levenshtein, 8 letters': { points: texts(8), ours: levenshtein, peers: LEVENSHTEIN },
  'levenshtein, 8 letters and a typo': { points: typos(8), ours: levenshtein, peers: LEVENSHTEIN },
  'levenshtein, 200 letters': { points: texts(200), ours: levenshtein, peers: LEVENSHTEIN },
  'levenshtein, 200 letters and a typo': {
    points: typos(200),
    ours: levenshtein,
    peers: LEVENSHTEIN,
  },
  // Both packages are restricted, which makes no difference to one typo.
  'damerauLevenshtein, 8 letters and a typo': {
    points: typos(8),
    ours: damerauLevenshtein,
    peers: DAMERAU,
  },
  'restrictedDamerau, 8 letters': { points: texts(8), ours: restrictedDamerau, peers: DAMERAU },
  'jaroWinkler, 8 letters': {
    points: typos(8),
    ours: jaroWinkler,
    peers: {
      'jaro-winkler': () => then(require('jaro-winkler'), (value) => 1 - value),
      talisman: () => require('talisman/metrics/jaro-winkler').distance,
    },
  },
  'qGramJaccard, 30 letters': {
    points: texts(30),
    ours: qGramJaccard(2),
    peers: {
      talisman: () => {
        const [{ distance }, { bigrams }] = ['metrics/jaccard', 'tokenizers/ngrams'].map((path) =>
          require(`talisman/${path}`),
        )
        return (a, b) => distance(bigrams(a), bigrams(b))
      },
    },
  },
}
