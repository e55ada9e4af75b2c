// Recall against queries a second, beside hnswlib, USearch and FAISS.
import { writeFileSync } from 'node:fs'
import { askPeers } from '../peers.js'
import { ask, besideThis } from '../processes.js'
import { table } from '../tables.js'
import { DIGITS, synthetic, type Trial, type Workload } from '../workloads.js'
import { type Curve, plotCurves, speedAt } from './curves.js'
import type { Study } from './study.js'

export interface CurveTrial extends Trial {
  readonly contender: string
  /** Null is the default. */
  readonly efforts: readonly (number | null)[]
  readonly rounds: number
}

export interface Timings {
  readonly build: number
  readonly seconds: readonly number[]
}

const EFS = [10, 15, 20, 30, 40, 50, 70, 100, 150, 250, 400]
const GRAPHS = { 'Nigh hnsw': [null, ...EFS], hnswlib: EFS, USearch: EFS }

const REFINED = [30, 60, 120, 250, 500, 1000, 2000]
const HASHES = {
  'Nigh lsh': [null, 1000, 2000, 3000, 4500, 7000, 10_000, 15_000],
  ...Object.fromEntries([128, 256, 512].map((bits) => [`FAISS, ${bits} bits`, REFINED])),
}

const MNIST: Workload = { ...DIGITS, queries: 2000, k: 10 }
const FASHION: Workload = { ...MNIST, name: 'Fashion-MNIST, bytes', source: 'fashion' }
const clustered = (count: number, dimensions: number): Workload => ({
  ...synthetic('clustered', count, dimensions, 2000),
  name: `${count.toLocaleString('en')} × ${dimensions} clustered`,
})

const RACES: readonly [Workload, Record<string, (number | null)[]>, recall: number][] = [
  [FASHION, GRAPHS, 0.99],
  [
    { ...FASHION, name: 'Fashion-MNIST, scaled float32', maker: 'scaled', type: 'float32' },
    GRAPHS,
    0.99,
  ],
  [MNIST, GRAPHS, 0.99],
  [clustered(100_000, 128), GRAPHS, 0.95],
  [clustered(1_000_000, 128), GRAPHS, 0.95],
  [clustered(200_000, 768), GRAPHS, 0.95],
  [{ ...FASHION, name: 'Fashion-MNIST, hashed' }, HASHES, 0.9],
  [{ ...MNIST, name: 'MNIST, hashed' }, HASHES, 0.9],
]

export const approximate: Study = async ({ folder, threads, rounds, need, plot }) => {
  const head = ['Build, s', 'Ratio', 'Recall', 'Queries a second', 'Ratio', 'Recall by default']
  const results = table(['Workload', 'Index', ...head], 2)
  const curves: Curve[] = []
  for (const [workload, contenders, recall] of RACES) {
    if (workload.source) await need(workload.source)
    const trial = { ...workload, folder, threads }
    askPeers('prepare', trial)
    let own: [build: number, speed: number] | undefined
    for (const [contender, efforts] of Object.entries(contenders)) {
      console.error(`${workload.name}: ${contender}`)
      const { build, points } = trace({ ...trial, contender, efforts, rounds })
      const byDefault = efforts[0] === null ? points.shift()?.recall.toFixed(3) : undefined
      const curve = { workload: workload.name, contender, points }
      const speed = speedAt(curve, recall)
      const ratios = own ? [build / own[0], own[1] / speed].map((x) => `${x.toFixed(2)}×`) : []
      own ??= [build, speed]
      const figures = [build.toFixed(1), ratios[0], recall, speed.toFixed(0), ratios[1], byDefault]
      results.push([workload.name, contender, ...figures])
      curves.push(curve)
    }
  }
  writeFileSync(plot, plotCurves(curves))
  return `${results.toString()}\nThe curves are in ${plot}`
}

function trace(trial: CurveTrial): { build: number; points: Curve['points'][number][] } {
  const { build, seconds } = /^(Nigh|USearch)/.test(trial.contender)
    ? ask<Timings>(process.execPath, [besideThis('one-curve.js'), JSON.stringify(trial)])
    : askPeers<Timings>('curve', trial)
  const recalls = askPeers<number[]>('recalls', trial)
  return {
    build,
    points: recalls.map((recall, i) => ({ recall, speed: trial.queries / seconds[i] })),
  }
}
