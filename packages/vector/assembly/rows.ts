// The stored points, one row after another. Like all of this program's variables, these are Wasm
// globals and so private to a thread. Loads may run up to 64 bytes past the end of any array.
import { embedded } from './geometry'
import { embed } from './host'
import { converted } from './workspace'

export let rows: usize = 0
export let rowCount: i32 = 0
export let dimensions: i32 = 0
/** `dimensions`, rounded up to whole SIMD steps. */
export let padded: i32 = 0
/** 1 for bytes, 4 for float32 and 8 for float64. */
export let elementSize: i32 = 0

export function useRows(address: usize, count: i32, length: i32, size: i32): void {
  rows = address
  rowCount = count
  dimensions = length
  padded = (length + 15) & ~15
  elementSize = embedded ? 8 : size
}

/** An embedded row lasts only until the next is asked for. */
export function rowAt(slot: i32): usize {
  if (!embedded) return storedRowAt(slot)
  embed(slot, converted)
  return converted
}

export function storedRowAt(slot: i32): usize {
  return rows + <usize>slot * <usize>(dimensions * elementSize)
}

export function elementOf(point: usize, size: i32, position: i32): f64 {
  const at = point + position * size
  return size === 1 ? load<u8>(at) : size === 4 ? load<f32>(at) : load<f64>(at)
}

/** Two neighbouring elements as float64. */
export function loadPair<T>(address: usize): v128 {
  if (sizeof<T>() === 8) return v128.load(address)
  if (sizeof<T>() === 4) return f64x2.promote_low_f32x4(v128.load64_zero(address))
  return f64x2.convert_low_i32x4_s(i32x4.extend_low_i16x8_u(v128.load8x8_u(address)))
}

/** Whether the stored floats of `size` bytes between two offsets are free of NaN and infinities. */
export function areFinite(from: usize, to: usize, size: i32): bool {
  // What follows the rows is zero, so running past them is safe.
  const end = rows + to
  let residue = i32x4.splat(0)
  if (size === 4) {
    for (let at = rows + from; at < end; at += 64)
      residue = v128.or(residue, inline.always(residueOfLine<f32>(at)))
  } else {
    for (let at = rows + from; at < end; at += 64)
      residue = v128.or(residue, inline.always(residueOfLine<f64>(at)))
  }
  return !v128.any_true(residue)
}

/** No bit is set unless one of 64 bytes' floats is NaN or infinite, since x − x is +0 otherwise. */
function residueOfLine<T>(at: usize): v128 {
  const a = v128.load(at)
  const b = v128.load(at, 16)
  const c = v128.load(at, 32)
  const d = v128.load(at, 48)
  return v128.or(
    v128.or(v128.sub<T>(a, a), v128.sub<T>(b, b)),
    v128.or(v128.sub<T>(c, c), v128.sub<T>(d, d)),
  )
}
