// Hands queries to the program.
import type { Instance } from '@nigh/runtime'
import { embeddingOf } from './geometry.js'
import type { Exports } from './program.js'
import type { Reduction } from './reduction.js'
import type { Elements } from './rows.js'
import type { Vector } from './vector.js'

export function embed(reduction: Reduction, dimensions: number, query: Vector): Vector {
  const embedding = embeddingOf(reduction)
  if (!embedding) return query
  const out = new Float64Array(dimensions)
  if (embedding.query) embedding.query(query, out)
  else embedding.point(query, out)
  return out
}

/** The view of Wasm memory that holds these queries without loss and, if it can, without converting. */
export function viewFor(
  { bytes, floats, doubles }: Instance<Exports>,
  queries: readonly Vector[],
): Elements {
  if (queries.every((query) => query instanceof Uint8Array)) return bytes
  return queries.every((query) => query instanceof Float32Array) ? floats : doubles
}

export function writeQuery(view: Elements, address: number, query: Vector): void {
  const start = (address >>> 0) / view.BYTES_PER_ELEMENT
  // For a short query, calling `set` costs more than a loop.
  if (query.length > 16) view.set(query, start)
  else for (let i = 0; i < query.length; i++) view[start + i] = query[i]
}
