// The group of queries being searched, kept in the spare part of the workspace.
import { aligned } from './lanes'
import { RECORD } from './panel'
import { dimensions, loadPair, padded } from './rows'
import { levels, MOST_REGIONS, recordSize } from './screen'
import { BATCH, doubles, everyone, MOST_QUERIES, setItem, spare, spareSize } from './workspace'

/** Survivors of the screen wait until there are this many, to be checked together. */
const LEAST_PATIENCE: i32 = 96

const HEADER_SIZE: usize = 128
const PIVOT_SUMS_SIZE: i32 = MOST_REGIONS * 4 + 16

/** In memory a query is followed by its probe, and then by the arrays that it points to. */
@unmanaged
export class Query {
  position: i32
  k: i32
  selective: bool
  /** Whether the collector is asked about a point only when it is to be offered. */
  asksLast: bool
  /** How many more points the collector has accepted than three times those that it refused. */
  leniency: i32
  limit: f64

  /** The coordinates, in elements of `valueSize` bytes. */
  values: usize

  /** `scale` × `sketch`, plus the sketches' origin, is within `error` of the query. */
  sketch: usize
  scale: f64
  error: f64
  squaredLength: f64
  /** What is added to every product or fold to make the bound. */
  offset: f64

  /** How far from the query's record that of a point within the limit can be. */
  reach: f32
  cutoff: i32
  /** The probe's sum with each pivot, the nearest region, and the sum with that one's pivot. */
  pivotSums: usize
  region: i32
  regionSum: i32

  /** Keys: scores with their slots. */
  pending: usize
  pendingCount: i32
}

export let patience: i32 = 0
export let valueSize: i32 = 0
let querySize: usize = 0

/** Makes room for queries that want up to `k` neighbours, and returns how many fit. */
export function useGroup(k: i32, size: i32): i32 {
  valueSize = size
  patience = k > BATCH / 2 ? BATCH / 2 : max(LEAST_PATIENCE, k + k / 2 + k / 4)
  const forScreen = levels > 0 ? PIVOT_SUMS_SIZE + (patience + 16) * 8 : 0
  // An odd number of cache lines spreads the queries over the whole cache.
  querySize =
    aligned(HEADER_SIZE + aligned(RECORD + recordSize) + padded * (2 + size) + forScreen) | 64
  return min(<i32>(spareSize / querySize), MOST_QUERIES)
}

export function queryAt(position: i32): Query {
  return changetype<Query>(spare + position * querySize)
}

export function probeOf(query: Query): usize {
  return changetype<usize>(query) + HEADER_SIZE
}

export function queryOf(probe: usize): Query {
  return changetype<Query>(probe - HEADER_SIZE)
}

/** Starts a query afresh. Returns the address that its coordinates must be written to. */
export function openQuery(position: i32): usize {
  const query = queryAt(position)
  const probe = probeOf(query)
  query.position = position
  query.sketch = probe + aligned(RECORD + recordSize)
  query.values = query.sketch + padded * 2
  query.pivotSums = query.values + padded * valueSize
  query.pending = query.pivotSums + PIVOT_SUMS_SIZE
  query.pendingCount = 0
  setItem(everyone, position, probe)
  lastWidened = 0
  return query.values
}

export function setCollector(position: i32, k: i32, limit: f64, selective: bool): void {
  const query = queryAt(position)
  query.k = k
  query.limit = limit
  query.selective = selective
  query.asksLast = false
  query.leniency = 0
}

/** The values that `doubles` holds. */
let lastWidened: usize = 0

/** The query's coordinates as float64, until this is next called. */
export function widened(query: Query): usize {
  if (valueSize === 8) return query.values
  if (query.values !== lastWidened) {
    lastWidened = query.values
    if (valueSize === 1) widen<u8>(query.values)
    else widen<f32>(query.values)
  }
  return doubles
}

function widen<T>(values: usize): void {
  const out = doubles
  const length = dimensions
  for (let i = 0; i < length; i += 2) {
    v128.store(out + (i << 3), inline.always(loadPair<T>(values + (i << alignof<T>()))))
  }
}
