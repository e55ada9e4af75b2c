// The indexes that a distance on the raw pixels can be searched with.
import { ballTree, createIndex, hnsw, kdTree, lsh } from '@nigh/indexes'
import { withProgressBar } from '@nigh/kit'
import type { Distance, Index, LpMetric } from '@nigh/metric-space'
import type { Matrix, Vector } from '@nigh/vector'

interface Structure {
  /** As a sentence has it. */
  readonly title: string
  readonly isApproximate?: true
  suits(distance: Distance<Vector>): boolean
  build(
    distance: LpMetric<Vector>,
    points: Matrix,
    threads?: number,
  ): Index<Vector> | Promise<Index<Vector>>
}

const isLp = ({ lp }: Distance<Vector>): boolean => lp !== undefined

export const STRUCTURES = {
  auto: {
    title: 'The index that Nigh picks',
    suits: () => true,
    build: (distance, points) => createIndex(distance, points),
  },
  'kd-tree': {
    title: 'A k-d tree',
    suits: isLp,
    build: (distance, points) => kdTree(distance, points),
  },
  defeatist: {
    title: "A k-d tree that searches only the query's leaf",
    isApproximate: true,
    suits: isLp,
    build: (distance, points) => kdTree(distance, points, { search: 'defeatist' }),
  },
  'ball-tree': {
    title: 'A ball tree',
    suits: ({ symmetric, triangle }) => symmetric && triangle,
    build: (distance, points) => ballTree(distance, points),
  },
  lsh: {
    title: 'Locality-sensitive hashing',
    isApproximate: true,
    suits: ({ hashing }) => hashing !== undefined,
    build: (distance, points) => lsh(distance, points),
  },
  hnsw: {
    title: 'An HNSW graph',
    isApproximate: true,
    suits: () => true,
    build: (distance, points, threads) =>
      withProgressBar('Building', (onProgress) => hnsw(distance, points, { threads, onProgress })),
  },
} satisfies Record<string, Structure>

export type StructureName = keyof typeof STRUCTURES

export const STRUCTURE_NAMES = Object.keys(STRUCTURES) as StructureName[]
