// The group of queries being searched, kept in the spare part of the workspace.
import { aligned } from './lanes'
import { padded } from './rows'
import { recordSize } from './screen'
import { spare, spareSize } from './workspace'

/** Survivors of the screen wait until there are this many, to be checked together. */
export const ENOUGH_PENDING: i32 = 96

const HEADER_SIZE: usize = 128
const PENDING_SIZE: usize = (ENOUGH_PENDING + 32) * 4

@unmanaged
export class Query {
  position: i32
  k: i32
  selective: bool
  limit: f64

  /** The coordinates as float64. */
  values: usize

  /** `scale` × `sketch`, plus the sketches' origin, is within `error` of the query. */
  sketch: usize
  scale: f64
  error: f64
  squaredLength: f64

  /** The record for the screen, and the nearest region with the score of its pivot. */
  record: usize
  region: i32
  pivotScore: i32

  pending: usize
  pendingCount: i32
}

function querySize(): usize {
  return aligned(HEADER_SIZE + PENDING_SIZE + padded * 10 + recordSize)
}

export function groupCapacity(): i32 {
  return <i32>(spareSize / querySize())
}

export function queryAt(position: i32): Query {
  return changetype<Query>(spare + position * querySize())
}

/** Starts a query afresh, and returns the address that its coordinates must be written to. */
export function openQuery(position: i32): usize {
  const query = queryAt(position)
  query.position = position
  query.pending = changetype<usize>(query) + HEADER_SIZE
  query.pendingCount = 0
  query.sketch = query.pending + PENDING_SIZE
  query.values = query.sketch + padded * 2
  query.record = query.values + padded * 8
  return query.values
}

export function setCollector(position: i32, k: i32, limit: f64, selective: bool): void {
  const query = queryAt(position)
  query.k = k
  query.limit = limit
  query.selective = selective
}
