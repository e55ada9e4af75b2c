// The image distortion model, as `src/distortion/method.ts` defines it. It goes a row at a time, so
// that it can stop once the sum is past a limit.
import { paste } from './paste'

let width: i32 = 0
let height: i32 = 0
let range: i32 = 0
/** In pixels: the length of a canvas's row, its area, and the place of the image's first pixel. */
let stride: i32 = 0
let area: i32 = 0
let origin: i32 = 0
/** The image as given, and on its canvas. */
let given: usize = 0
let pixels: usize = 0
/** Canvases with two int16 for each pixel: the gradient across and down. */
let own: usize = 0
let other: usize = 0
/** int32 by column: the least box so far. */
let least: usize = 0
/** For each shift and four columns: the last row's sums of three across, and the last two rows' together. */
let partials: usize = 0

/** Returns the address that each image must be written to. */
export function useDistortion(workspace: usize, columns: i32, rows: i32, shift: i32): usize {
  width = columns
  height = rows
  range = shift
  stride = (columns + 2 * shift + 12 + 7) & ~7
  area = stride * (rows + 2 * shift + 6)
  origin = (shift + 3) * stride + shift + 2
  given = workspace
  pixels = given + area
  own = pixels + area
  other = own + 4 * area
  least = other + 4 * area
  partials = least + 4 * stride
  memory.fill(workspace, 0, least - workspace)
  return given
}

export function aimDistortion(): void {
  writeGradients(own)
}

/** The sum over the query's pixels, or some part of it that is above `most`. */
export function sumDistortion(most: f64): f64 {
  writeGradients(other)
  const rowSize: usize = ((width << 2) + 15) & ~15
  let total: i64 = 0
  // A row's boxes are whole once the row below it is in.
  for (let row = -1; row <= height; row++) {
    const start = (origin + row * stride - 1) << 2
    for (let at = least; at < least + rowSize; at += 16) v128.store(at, i32x4.splat(i32.MAX_VALUE))
    let partial = partials
    for (let down = -range; down <= range; down++) {
      for (let across = -range; across <= range; across++, partial += 2 * rowSize) {
        const shifted = other + start + ((down * stride + across) << 2)
        inline.always(addRow(own + start, shifted, partial, least, rowSize))
      }
    }
    if (row < 1) continue
    for (let column = 0; column < width; column++) total += load<i32>(least + (column << 2))
    if (<f64>total > most) break
  }
  return <f64>total
}

function addRow(a: usize, b: usize, partial: usize, best: usize, size: usize): void {
  let left = inline.always(squaredGaps(a, b))
  for (let at: usize = 0; at < size; at += 16, partial += 32) {
    const right = inline.always(squaredGaps(a + at + 16, b + at + 16))
    const pair = i32x4.add(
      i32x4.shuffle(left, right, 1, 2, 3, 4),
      i32x4.shuffle(left, right, 2, 3, 4, 5),
    )
    const three = i32x4.add(left, pair)
    const box = i32x4.add(three, v128.load(partial, 16))
    v128.store(partial, i32x4.add(three, v128.load(partial)), 16)
    v128.store(partial, three)
    v128.store(best + at, i32x4.min_s(box, v128.load(best + at)))
    left = right
  }
}

function squaredGaps(a: usize, b: usize): v128 {
  const gaps = i16x8.sub(v128.load(a), v128.load(b))
  return i32x4.dot_i16x8_s(gaps, gaps)
}

/** Sobel's, for the image's rows and the one above and below. The rest stay 0. */
function writeGradients(out: usize): void {
  const step: usize = stride
  paste(given, width, height, pixels + origin, step)
  const first = pixels + (range + 2) * step
  for (let at = first; at < first + (height + 2) * step; at += 8) {
    const falling = i16x8.sub(v128.load8x8_u(at + step + 1), v128.load8x8_u(at - step - 1))
    const rising = i16x8.sub(v128.load8x8_u(at - step + 1), v128.load8x8_u(at + step - 1))
    const level = i16x8.sub(v128.load8x8_u(at + 1), v128.load8x8_u(at - 1))
    const upright = i16x8.sub(v128.load8x8_u(at + step), v128.load8x8_u(at - step))
    const gx = i16x8.add(i16x8.add(falling, rising), i16x8.shl(level, 1))
    const gy = i16x8.add(i16x8.sub(falling, rising), i16x8.shl(upright, 1))
    const to = out + ((at - pixels) << 2)
    v128.store(to, i16x8.shuffle(gx, gy, 0, 8, 1, 9, 2, 10, 3, 11))
    v128.store(to, i16x8.shuffle(gx, gy, 4, 12, 5, 13, 6, 14, 7, 15), 16)
  }
}
