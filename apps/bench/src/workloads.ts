import type { DistanceName } from './contender.js'

export type Source = 'mnist' | 'fashion' | 'words'

export interface Workload {
  readonly name: string
  /** The function in `peers.py` that makes the data. */
  readonly maker: string
  readonly source?: Source
  readonly type: 'uint8' | 'float32' | 'float64' | 'text'
  /** Euclidean by default. */
  readonly distance?: DistanceName
  readonly points: number
  readonly queries: number
  readonly dimensions: number
  readonly k: number
  readonly peer: 'FAISS' | 'SciPy' | 'NumPy' | 'RapidFuzz' | 'scikit-learn'
  /** By default, whatever `createIndex` picks. */
  readonly structure?: 'kdTree' | 'ballTree'
  /** One query at a time, not a batch. */
  readonly singly?: boolean
  /** By default, building and then searching. `again` is a fourth search, by when the JIT has settled. */
  readonly timed?: 'build' | 'search' | 'again'
  readonly inChromium?: boolean
  /** The ratio that Nigh is held to. */
  readonly target?: number
}

/** A workload being run, with its data in `folder`. */
export interface Trial extends Workload {
  readonly folder: string
  readonly threads: number
}

const IMAGES = { points: 60_000, queries: 10_000, dimensions: 784, k: 11, peer: 'FAISS' } as const
const MNIST = { ...IMAGES, source: 'mnist', maker: 'images', type: 'uint8' } as const

function imageRows(title: string, source: Source): Workload[] {
  const floats = (['scaled', 'rotated'] as const).flatMap((maker) =>
    (['float32', 'float64'] as const).map((type) => ({
      name: `${title}, ${maker} ${type}`,
      maker,
      type,
      target: 3.5,
    })),
  )
  const bytes = { name: `${title}, bytes`, maker: 'images', type: 'uint8', target: 5 } as const
  return [bytes, ...floats].map((row) => ({ ...IMAGES, ...row, source }))
}

export function synthetic(
  maker: string,
  points: number,
  dimensions: number,
  queries: number,
  peer: Workload['peer'] = 'FAISS',
): Workload {
  const [size, asked] = [points, queries].map((count) => count.toLocaleString('en'))
  const name = `${size} × ${dimensions} ${maker.replace('_', '-')}, ${asked} queries`
  return { name, maker, type: 'float32', points, dimensions, queries, k: 10, peer }
}

function by(distance: DistanceName, base: Workload, changes: Partial<Workload> = {}): Workload {
  return { ...base, distance, ...changes, name: `${distance}: ${changes.name ?? base.name}` }
}

export const DIGITS: Workload = { ...MNIST, name: 'MNIST, bytes' }
const FEW_DIGITS: Workload = { ...MNIST, name: 'MNIST, bytes, 1,000 queries', queries: 1000 }
const GAUSSIAN = synthetic('gaussian', 100_000, 384, 2000)
const HISTOGRAMS = synthetic('histograms', 100_000, 64, 1000)
const WORDS: Workload = {
  name: '104,334 words, 1,000 queries',
  source: 'words',
  maker: 'words',
  type: 'text',
  points: 104_334,
  queries: 1000,
  dimensions: 1,
  k: 5,
  peer: 'RapidFuzz',
}
const PHRASES: Workload = {
  ...WORDS,
  name: '50,000 phrases, 500 queries',
  maker: 'phrases',
  points: 50_000,
  queries: 500,
}

const OTHER_DISTANCES: readonly Workload[] = [
  by('manhattan', FEW_DIGITS, { target: 10 }),
  by('cosine', GAUSSIAN, { target: 0.8 }),
  by('cosine', GAUSSIAN, {
    name: 'the same, 300 single queries, a fourth time',
    queries: 300,
    singly: true,
    timed: 'again',
    peer: 'NumPy',
    target: 1.5,
  }),
  by('levenshtein', WORDS, { target: 2 }),
  by('kl', HISTOGRAMS, { target: 1 }),
  by('manhattan', synthetic('gaussian', 100_000, 128, 500)),
  by('chebyshev', synthetic('clustered', 100_000, 32, 1000)),
  by('l3', FEW_DIGITS, { name: 'MNIST, bytes, 50 queries', queries: 50 }),
  by('cosine', DIGITS),
  by('cosine', synthetic('clustered', 200_000, 256, 5000)),
  by('hamming', synthetic('categories', 100_000, 128, 200, 'SciPy'), { type: 'uint8' }),
  by('kl', synthetic('histograms', 100_000, 64, 20_000)),
  by('hellinger', HISTOGRAMS),
  by('levenshtein', WORDS, { name: 'the words, in Chromium', inChromium: true }),
  by('levenshtein', PHRASES),
  by('damerauLevenshtein', WORDS, { name: '104,334 words, 200 queries', queries: 200 }),
  by('restrictedDamerau', WORDS),
  by('jaroWinkler', WORDS),
]

const CUBE: Workload = {
  ...synthetic('uniform', 1_000_000, 3, 100_000, 'SciPy'),
  structure: 'kdTree',
}

function ball(maker: string, points: number, dimensions: number, queries: number): Workload {
  const base = synthetic(maker, points, dimensions, queries, 'scikit-learn')
  return { ...base, name: `ballTree: ${base.name}`, structure: 'ballTree', target: 2 }
}

const TREES: readonly Workload[] = [
  { ...CUBE, name: 'kdTree: 1,000,000 × 3 uniform, building', timed: 'build', target: 1 },
  { ...CUBE, name: 'kdTree: its first 100,000 queries', timed: 'search', target: 2 },
  { ...CUBE, name: 'kdTree: the same queries a fourth time', timed: 'again', target: 2 },
  ball('uniform', 100_000, 3, 100_000),
  ball('uniform', 100_000, 8, 10_000),
  ball('clustered', 100_000, 32, 2000),
]

export const WORKLOADS: readonly Workload[] = [
  ...imageRows('MNIST', 'mnist'),
  ...imageRows('Fashion-MNIST', 'fashion'),
  { ...MNIST, name: 'MNIST, bytes, in Chromium', inChromium: true },
  { ...MNIST, name: 'MNIST, bytes, k = 200', k: 200 },
  { ...MNIST, name: 'MNIST, bytes, 100 queries', queries: 100 },
  { ...MNIST, name: 'MNIST, bytes, 1,000 single queries', queries: 1000, singly: true },
  synthetic('clustered', 500_000, 96, 10_000),
  synthetic('decaying', 100_000, 768, 5000),
  synthetic('heavy_tailed', 200_000, 32, 10_000),
  synthetic('gaussian', 100_000, 384, 2000),
  synthetic('gaussian', 5000, 50, 1000),
  synthetic('uniform', 200_000, 8, 20_000, 'SciPy'),
  synthetic('uniform', 200_000, 3, 20_000, 'SciPy'),
  ...OTHER_DISTANCES,
  ...TREES,
]
