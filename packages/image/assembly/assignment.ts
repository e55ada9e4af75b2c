// The cheapest assignment, as `src/shape-context/assignment.ts` finds it.
//
// A column's key is its length, then whether it is taken, then its number, in 23, 1 and 7 bits. So the
// least key is the column that a search takes next. No length is above twice the largest cost.
import { COST_ROW } from './costs'

const FAR: i32 = (1 << 22) << 8

/** The arrays in `room`, by their offsets. Each has an int32 for each row or column. */
const COLUMN_OF: usize = 0
const ROW_OF: usize = COST_ROW
const PRICES: usize = 2 * COST_ROW
/** The low eight bits of a key, less 256 times the price. */
const TAGS: usize = 3 * COST_ROW
/** A reached column has the least int32, so it stays, and without a sign it is above all others. */
const KEYS: usize = 4 * COST_ROW
const FROM: usize = 5 * COST_ROW
/** The columns that a search has reached, and their lengths. */
const REACHED: usize = 6 * COST_ROW
const LENGTHS: usize = 7 * COST_ROW

/** Leaves each row's column at the start of `room`. Costs are from 0 to 2¹⁴, and `size` is at most 128. */
export function assign(costs: usize, size: i32, room: usize): void {
  const end: usize = size << 2
  memory.fill(room, 255, PRICES)
  memory.fill(room + PRICES, 0, COST_ROW)
  for (let j = 0; j < size; j++) store<i32>(room + (j << 2), j, TAGS)
  for (let start = 0; start < size; start++) {
    for (let at: usize = 0; at < end; at += 16) v128.store(room + at, i32x4.splat(FAR), KEYS)
    for (let j = size; (j & 3) !== 0; j++) store<i32>(room + (j << 2), i32.MIN_VALUE, KEYS)
    let reached = 0
    let column = 0
    let length = 0
    for (let row = start, base = 0; ; reached++) {
      const key = inline.always(relax(costs + row * COST_ROW, row, base, room, end))
      column = key & 127
      length = key >> 8
      const own = room + (column << 2)
      store<i32>(own, i32.MIN_VALUE, KEYS)
      row = load<i32>(own, ROW_OF)
      if (row < 0) break
      store<i32>(room + (reached << 2), column, REACHED)
      store<i32>(room + (reached << 2), length, LENGTHS)
      base = length - load<i32>(costs + row * COST_ROW + (column << 2)) + load<i32>(own, PRICES)
    }
    for (let i = 0; i < reached; i++) {
      const own = room + (load<i32>(room + (i << 2), REACHED) << 2)
      const change = load<i32>(room + (i << 2), LENGTHS) - length
      store<i32>(own, load<i32>(own, PRICES) + change, PRICES)
      store<i32>(own, load<i32>(own, TAGS) - (change << 8), TAGS)
    }
    store<i32>(room + (column << 2), load<i32>(room + (column << 2), TAGS) + 128, TAGS)
    while (column >= 0) {
      const row = load<i32>(room + (column << 2), FROM)
      const given = load<i32>(room + (row << 2), COLUMN_OF)
      store<i32>(room + (column << 2), row, ROW_OF)
      store<i32>(room + (row << 2), column, COLUMN_OF)
      column = given
    }
  }
}

/** Shortens the paths that go better through this row, and returns the least key. */
function relax(costs: usize, row: i32, base: i32, room: usize, end: usize): i32 {
  const rows = i32x4.splat(row)
  const bases = i32x4.splat(base << 8)
  let least = i32x4.splat(-1)
  for (let at: usize = 0; at < end; at += 16) {
    const own = room + at
    const known = v128.load(own, KEYS)
    const offered = i32x4.add(
      i32x4.add(i32x4.shl(v128.load(costs + at), 8), bases),
      v128.load(own, TAGS),
    )
    const keys = i32x4.min_s(known, offered)
    v128.store(own, v128.bitselect(v128.load(own, FROM), rows, i32x4.eq(keys, known)), FROM)
    v128.store(own, keys, KEYS)
    least = i32x4.min_u(least, keys)
  }
  least = i32x4.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1))
  return i32x4.extract_lane(i32x4.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2)), 0)
}
