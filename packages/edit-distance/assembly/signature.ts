// An edit changes the count of at most one class upwards and one downwards. So the symbols that the
// query has and a point lacks, plus any by which the point is longer, are a lower bound on edits.
// Counts stop at 255, which only lowers the bound.
import { CLASSES, classes, columnOf, foreign, size, startOf, symbols, wide } from './set'

/** For each class that the query has: 16 bytes of its count, then its column. */
const ENTRY: usize = 32
let entries: usize = 0
let entriesEnd: usize = 0
let foreignCount: i32 = 0
let queryLength: i32 = 0

export function writeSignatures(): void {
  for (let slot = 0; slot < size; slot++) {
    const end = startOf(slot + 1)
    for (let i = startOf(slot); i < end; i++) {
      const symbol = wide ? load<i32>(symbols + (i << 2)) : <i32>load<u8>(symbols + i)
      const at = columnOf(load<u8>(classes + symbol)) + slot
      const count = load<u8>(at)
      store<u8>(at, count + u8(count < 255))
    }
    store<u8>(columnOf(CLASSES) + slot, <u8>min(end - startOf(slot), 255))
  }
}

/** `room` holds `CLASSES` entries. */
export function signQuery(query: usize, length: i32, room: usize): void {
  for (let kind = 0; kind < CLASSES; kind++) store<i32>(room + kind * ENTRY, 0)
  foreignCount = 0
  for (let i = 0; i < length; i++) {
    const symbol = load<i32>(query + (i << 2))
    if (symbol === foreign) foreignCount++
    else {
      const at = room + <usize>load<u8>(classes + symbol) * ENTRY
      store<i32>(at, load<i32>(at) + 1)
    }
  }
  queryLength = length
  entries = room
  entriesEnd = room
  for (let kind = 0; kind < CLASSES; kind++) {
    const count = load<i32>(room + kind * ENTRY)
    if (count === 0) continue
    v128.store(entriesEnd, splat(count))
    store<usize>(entriesEnd, columnOf(kind), 16)
    entriesEnd += ENTRY
  }
}

/** Writes a bound for each of `count` slots from `first` on, and up to 63 more that mean nothing. */
export function writeBounds(first: i32, count: i32, out: usize): void {
  const lengths = columnOf(CLASSES) + first
  const length = splat(queryLength)
  const base = splat(foreignCount)
  const start = entries
  const end = entriesEnd
  for (let i = 0; i < count; i += 64) {
    let a = i8x16.add_sat_u(base, i8x16.sub_sat_u(v128.load(lengths + i), length))
    let b = i8x16.add_sat_u(base, i8x16.sub_sat_u(v128.load(lengths + i, 16), length))
    let c = i8x16.add_sat_u(base, i8x16.sub_sat_u(v128.load(lengths + i, 32), length))
    let d = i8x16.add_sat_u(base, i8x16.sub_sat_u(v128.load(lengths + i, 48), length))
    for (let entry = start; entry < end; entry += ENTRY) {
      const wanted = v128.load(entry)
      const counts = load<usize>(entry, 16) + first + i
      a = i8x16.add_sat_u(a, i8x16.sub_sat_u(wanted, v128.load(counts)))
      b = i8x16.add_sat_u(b, i8x16.sub_sat_u(wanted, v128.load(counts, 16)))
      c = i8x16.add_sat_u(c, i8x16.sub_sat_u(wanted, v128.load(counts, 32)))
      d = i8x16.add_sat_u(d, i8x16.sub_sat_u(wanted, v128.load(counts, 48)))
    }
    v128.store(out + i, a)
    v128.store(out + i, b, 16)
    v128.store(out + i, c, 32)
    v128.store(out + i, d, 48)
  }
}

/** One bit for each of 64 bounds that is from `least` to `least` + `spread`. */
export function boundsBetween(bounds: usize, least: v128, spread: v128): u64 {
  return (
    inline.always(sixteenBetween(bounds, least, spread)) |
    (inline.always(sixteenBetween(bounds + 16, least, spread)) << 16) |
    (inline.always(sixteenBetween(bounds + 32, least, spread)) << 32) |
    (inline.always(sixteenBetween(bounds + 48, least, spread)) << 48)
  )
}

function sixteenBetween(bounds: usize, least: v128, spread: v128): u64 {
  return <u32>i8x16.bitmask(i8x16.le_u(i8x16.sub(v128.load(bounds), least), spread))
}

export function splat(count: i32): v128 {
  return i8x16.splat(<i8>min(count, 255))
}
