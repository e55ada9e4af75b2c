// Small SIMD helpers.

export function sumOfDoubles(x: v128): f64 {
  return f64x2.extract_lane(x, 0) + f64x2.extract_lane(x, 1)
}

export function sumOfIntegers(x: v128): i32 {
  const half = i32x4.add(x, i32x4.shuffle(x, x, 2, 3, 2, 3))
  return i32x4.extract_lane(half, 0) + i32x4.extract_lane(half, 1)
}

export function largestOfIntegers(x: v128): i32 {
  const half = i32x4.max_s(x, i32x4.shuffle(x, x, 2, 3, 2, 3))
  return max(i32x4.extract_lane(half, 0), i32x4.extract_lane(half, 1))
}

/** The sums of four vectors of int32, as one vector. */
export function sumsOfFour(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7))
  const cd = i32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7))
  return i32x4.add(i64x2.shuffle(ab, cd, 0, 2), i64x2.shuffle(ab, cd, 1, 3))
}

/** One bit for each int32 lane of four comparisons. */
export function bitsOfFour(a: v128, b: v128, c: v128, d: v128): u32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)))
}

/** A mask of the lowest `count` bits, or of all 32. */
export function lowBits(count: i32): u32 {
  return count >= 32 ? u32.MAX_VALUE : (1 << count) - 1
}

export function aligned(size: usize): usize {
  return (size + 63) & ~63
}
