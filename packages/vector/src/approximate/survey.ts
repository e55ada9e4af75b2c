// Finds where a sample is, how far it spreads and along which directions.
import { aligned, canMount, commit, createArena } from '@nigh/runtime'
import { compile } from '../compile.js'
import { findDirections } from '../directions.js'
import { fitFrame } from '../frame.js'
import { EUCLIDEAN, seenLength } from '../geometry.js'
import { embed } from '../queries.js'
import type { Reduction } from '../reduction.js'
import {
  MOST_QUANTISED_DIMENSIONS,
  openStore,
  rowsSize,
  type Shape,
  vectorSize,
  workspaceSize,
} from '../store.js'
import type { Vector } from '../vector.js'

export interface Survey {
  readonly origin: Float64Array
  readonly unit: number
  /** Unit vectors, each padded, the most telling first. */
  readonly directions: Float32Array
}

/** Undefined if the program cannot be run, or the sample has no scale. */
export function survey(
  sample: readonly Vector[],
  reduction: Reduction,
  wanted: number,
): Survey | undefined {
  const module = compile()
  const dimensions = seenLength(reduction, sample[0].length)
  if (!module || dimensions > MOST_QUANTISED_DIMENSIONS) return undefined
  const normalised = reduction.embedding === 'direction'
  const geometry = { kind: EUCLIDEAN, exact: false, normalised, embedded: false }
  const count = Math.min(sample.length, Math.floor(MOST_SAMPLE_VALUES / dimensions))
  const shape: Shape = { count, rowLength: dimensions, dimensions, elementSize: 8, geometry }
  const size = aligned(rowsSize(shape) + 64) + 3 * vectorSize(shape) + 64
  const arena = createArena(size, workspaceSize(shape))
  if (!canMount(arena)) return undefined
  const rows = new Float64Array(arena.buffer, 0, count * dimensions)
  for (let i = 0; i < count; i++) rows.set(embed(reduction, dimensions, sample[i]), i * dimensions)

  const plain = { definition: reduction.definition, bound: 2 }
  const store = { ...shape, reduction: plain, arena, module, sketched: false }
  const open = openStore(store, 0)
  const unit = fitFrame(store, open)
  if (unit === undefined) return undefined
  const origin = open.instance.doubles.slice(open.origin / 8, open.origin / 8 + dimensions)
  commit(arena, open)
  const found = wanted > 0 ? findDirections({ ...store, unit }, wanted, count) : undefined
  return { origin, unit, directions: found?.vectors ?? new Float32Array() }
}

const MOST_SAMPLE_VALUES = 1 << 22
