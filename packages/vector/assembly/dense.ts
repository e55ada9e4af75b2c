// Dense float32 algebra for finding main directions. Vector lengths are multiples of 8. Nothing
// here needs to be accurate: a poor basis makes a search slow, never wrong.

export function dot(a: usize, b: usize, length: i32): f32 {
  let low = f32x4.splat(0)
  let high = low
  for (let at: usize = 0; at < (<usize>length) << 2; at += 32) {
    low = f32x4.add(low, f32x4.mul(v128.load(a + at), v128.load(b + at)))
    high = f32x4.add(high, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)))
  }
  const four = f32x4.add(low, high)
  const two = f32x4.add(four, f32x4.shuffle(four, four, 2, 3, 2, 3))
  return f32x4.extract_lane(two, 0) + f32x4.extract_lane(two, 1)
}

/** target += factor × source */
export function addScaled(target: usize, factor: f32, source: usize, length: i32): void {
  const scale = f32x4.splat(factor)
  for (let at: usize = 0; at < (<usize>length) << 2; at += 16) {
    const scaled = f32x4.mul(scale, v128.load(source + at))
    v128.store(target + at, f32x4.add(v128.load(target + at), scaled))
  }
}

/** Scales a vector to length 1, or to zero if it has no direction, and returns its old length. */
export function normalise(vector: usize, length: i32): f32 {
  const norm = sqrt(dot(vector, vector, length))
  const scale = f32x4.splat(norm > 1e-15 ? 1 / norm : 0)
  for (let at = vector; at < vector + (length << 2); at += 16) {
    v128.store(at, f32x4.mul(scale, v128.load(at)))
  }
  return norm
}

/** Makes row `row` a unit vector at right angles to the rows before it, or else zero. */
export function orthonormalise(matrix: usize, row: i32, length: i32): void {
  const vector = matrix + ((row * length) << 2)
  normalise(vector, length)
  for (let attempt = 0; attempt < 3; attempt++) {
    for (let earlier = matrix; earlier < vector; earlier += length << 2) {
      addScaled(vector, -dot(vector, earlier, length), earlier, length)
    }
    // When little is left, it is mostly rounding error, which points anywhere.
    if (normalise(vector, length) > 0.05) return
  }
  memory.fill(vector, 0, length << 2)
}

/** Copies a matrix with any steps between its rows and columns into one that has no gaps. */
export function copyMatrix(
  out: usize,
  matrix: usize,
  rows: i32,
  columns: i32,
  rowStep: i32,
  columnStep: i32,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      store<f32>(out, load<f32>(matrix + ((row * rowStep + column * columnStep) << 2)))
      out += 4
    }
  }
}

/**
 * out = A × B for four rows of A, where B is `inner` × `columns`. A steps `rowStep` elements from
 * row to row and `innerStep` along one, so it can be read transposed.
 */
export function multiplyFourRows(
  out: usize,
  a: usize,
  rowStep: i32,
  innerStep: i32,
  b: usize,
  inner: i32,
  columns: i32,
): void {
  const down = (<usize>rowStep) << 2
  const line = (<usize>columns) << 2
  for (let column: usize = 0; column < line; column += 32) {
    let low0 = f32x4.splat(0)
    let low1 = low0
    let low2 = low0
    let low3 = low0
    let high0 = low0
    let high1 = low0
    let high2 = low0
    let high3 = low0
    let fromA = a
    const end = b + column + inner * line
    for (let fromB = b + column; fromB < end; fromB += line) {
      const low = v128.load(fromB)
      const high = v128.load(fromB, 16)
      let weight = v128.load32_splat(fromA)
      low0 = f32x4.add(low0, f32x4.mul(weight, low))
      high0 = f32x4.add(high0, f32x4.mul(weight, high))
      weight = v128.load32_splat(fromA + down)
      low1 = f32x4.add(low1, f32x4.mul(weight, low))
      high1 = f32x4.add(high1, f32x4.mul(weight, high))
      weight = v128.load32_splat(fromA + 2 * down)
      low2 = f32x4.add(low2, f32x4.mul(weight, low))
      high2 = f32x4.add(high2, f32x4.mul(weight, high))
      weight = v128.load32_splat(fromA + 3 * down)
      low3 = f32x4.add(low3, f32x4.mul(weight, low))
      high3 = f32x4.add(high3, f32x4.mul(weight, high))
      fromA += innerStep << 2
    }
    storeEight(out + column, low0, high0)
    storeEight(out + column + line, low1, high1)
    storeEight(out + column + 2 * line, low2, high2)
    storeEight(out + column + 3 * line, low3, high3)
  }
}

function storeEight(address: usize, low: v128, high: v128): void {
  v128.store(address, low)
  v128.store(address, high, 16)
}
