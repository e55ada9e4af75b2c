export type Source = 'mnist' | 'fashion'

export interface Workload {
  readonly name: string
  /** The function in `peers.py` that makes the data. */
  readonly maker: string
  readonly source?: Source
  readonly type: 'uint8' | 'float32' | 'float64'
  readonly points: number
  readonly queries: number
  readonly dimensions: number
  readonly k: number
  readonly peer: 'FAISS' | 'SciPy'
  /** One query at a time, not a batch. */
  readonly singly?: boolean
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

function synthetic(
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
]
