/** Copies rows of `width` bytes to rows `stride` apart. It clears the 8 bytes after each, and reads 8 past it. */
export function paste(from: usize, width: usize, height: i32, to: usize, stride: usize): void {
  for (let row = 0; row < height; row++, from += width, to += stride) {
    for (let at: usize = 0; at < width; at += 8) store<u64>(to + at, load<u64>(from + at))
    store<u64>(to + width, 0)
  }
}
