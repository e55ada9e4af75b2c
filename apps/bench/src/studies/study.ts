// A study is a benchmark with a table of its own. Unlike a workload's runs, its runs share a process.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Matrix, matrix } from '@nigh/vector'
import { randomLcg, randomNormal } from 'd3-random'
import type { Source } from '../workloads.js'

export interface Setting {
  readonly folder: string
  readonly threads: number
  readonly rounds: number
  readonly plot: string
  /** Writes a data set into the folder. */
  need(source: Source): Promise<void>
}

export type Study = (setting: Setting) => Promise<string>

export async function dictionary({ folder, need }: Setting): Promise<string[]> {
  await need('words')
  return readFileSync(join(folder, 'words'), 'utf8').trim().split('\n')
}

/** One insertion, deletion or substitution. */
export function mistype(text: string, random: () => number): string {
  const at = Math.floor(random() * text.length)
  const kind = Math.floor(random() * 3)
  const letter = String.fromCharCode(97 + random() * 26)
  return text.slice(0, at) + (kind > 0 ? letter : '') + text.slice(at + Number(kind < 2))
}

/** Points, then queries: uniform in a cube, or in 200 Gaussian clusters within it. */
export function cloud(
  count: number,
  queries: number,
  dimensions: number,
  isClustered = false,
): Matrix[] {
  const random = randomLcg(1)
  const normal = randomNormal.source(random)(0, 0.05)
  const centres = Array.from({ length: 200 * dimensions }, random)
  return [count, queries].map((rows) => {
    const values = new Float32Array(rows * dimensions)
    for (let row = 0; row < rows; row++) {
      const centre = Math.floor(random() * 200) * dimensions
      for (let i = 0; i < dimensions; i++)
        values[row * dimensions + i] = isClustered ? centres[centre + i] + normal() : random()
    }
    return matrix(values, dimensions)
  })
}
