// Products of one int16 vector with scattered rows of integers, which are `stride` bytes apart.
import { sumsOfFour } from './lanes'
import { fourSlots, itemAt } from './workspace'

/** The rows whose cache misses are overlapped. */
export const FETCHED: i32 = 16

/**
 * Writes the product with each slot's row, four slots at a time. Each of the four walks its own
 * quarter, which is a pattern that memory can run ahead of. `length` is a multiple of 16.
 */
export function multiply<T>(
  vector: usize,
  length: i32,
  table: usize,
  stride: usize,
  slots: usize,
  count: i32,
  out: usize,
): void {
  const end = vector + (length << 1)
  const quarter = (count + 3) >> 2
  for (let i = 0; i < quarter; i++) {
    let a = table + stride * itemAt(slots, i)
    let b = table + stride * itemAt(slots, min(i + quarter, count - 1))
    let c = table + stride * itemAt(slots, min(i + 2 * quarter, count - 1))
    let d = table + stride * itemAt(slots, min(i + 3 * quarter, count - 1))
    let sumA = i32x4.splat(0)
    let sumB = sumA
    let sumC = sumA
    let sumD = sumA
    // The vector's padding is zero, which cancels whatever follows a row.
    for (let at = vector; at < end; at += 32) {
      const low = v128.load(at)
      const high = v128.load(at, 16)
      sumA = i32x4.add(sumA, inline.always(sixteenProducts<T>(low, high, a)))
      sumB = i32x4.add(sumB, inline.always(sixteenProducts<T>(low, high, b)))
      sumC = i32x4.add(sumC, inline.always(sixteenProducts<T>(low, high, c)))
      sumD = i32x4.add(sumD, inline.always(sixteenProducts<T>(low, high, d)))
      a += 16 * sizeof<T>()
      b += 16 * sizeof<T>()
      c += 16 * sizeof<T>()
      d += 16 * sizeof<T>()
    }
    const four = inline.always(sumsOfFour(sumA, sumB, sumC, sumD))
    v128.store32_lane(out + (i << 2), four, 0)
    v128.store32_lane(out + ((i + quarter) << 2), four, 1)
    v128.store32_lane(out + ((i + 2 * quarter) << 2), four, 2)
    v128.store32_lane(out + ((i + 3 * quarter) << 2), four, 3)
  }
}

function sixteenProducts<T>(low: v128, high: v128, row: usize): v128 {
  return i32x4.add(
    i32x4.dot_i16x8_s(low, inline.always(loadEight<T>(row))),
    i32x4.dot_i16x8_s(high, inline.always(loadEight<T>(row + 8 * sizeof<T>()))),
  )
}

/** Eight integers as int16. */
export function loadEight<T>(address: usize): v128 {
  return sizeof<T>() === 2 ? v128.load(address) : v128.load_ext<T>(address)
}

/** Wasm has no prefetch, but many loads that nothing waits for come to the same. */
export function fetch(table: usize, stride: usize, slots: usize, count: i32): void {
  let sum = 0
  for (let i = 0; i < count; i++) {
    const start = table + stride * itemAt(slots, i)
    const last = start + stride - 1
    for (let at = start; at < last; at += 64) sum += load<u8>(at)
    sum += load<u8>(last)
  }
  store<i32>(fourSlots, sum, 60)
}
