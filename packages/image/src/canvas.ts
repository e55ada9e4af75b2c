import type { Size } from './image.js'

/** An image with a margin of zeros, so that a filter needs no tests at the edges. */
export class Canvas {
  readonly stride: number
  readonly pixels: Uint8Array
  /** The place of the image's first pixel. */
  readonly origin: number

  constructor(
    readonly size: Size,
    margin: number,
  ) {
    this.stride = size.width + 2 * margin
    this.pixels = new Uint8Array(this.stride * (size.height + 2 * margin))
    this.origin = margin * this.stride + margin
  }

  draw(image: Uint8Array): this {
    const { pixels, origin, stride, size } = this
    for (let y = 0, i = 0; y < size.height; y++) {
      for (let x = 0, at = origin + y * stride; x < size.width; x++) pixels[at++] = image[i++]
    }
    return this
  }

  /** Bilinear, anywhere. It needs a margin of 1. */
  sample(x: number, y: number): number {
    const { pixels, stride, size } = this
    if (!(x > -1 && y > -1 && x < size.width && y < size.height)) return 0
    const left = Math.floor(x) | 0
    const top = Math.floor(y) | 0
    const at = this.origin + top * stride + left
    const upper = pixels[at] + (x - left) * (pixels[at + 1] - pixels[at])
    const lower = pixels[at + stride] + (x - left) * (pixels[at + stride + 1] - pixels[at + stride])
    return upper + (y - top) * (lower - upper)
  }

  /** Sobel's gradient, unnormalised, at a place that is not on the canvas's own edge. */
  sobelX(at: number): number {
    const { pixels, stride } = this
    const corners =
      pixels[at - stride + 1] -
      pixels[at - stride - 1] +
      pixels[at + stride + 1] -
      pixels[at + stride - 1]
    return corners + 2 * (pixels[at + 1] - pixels[at - 1])
  }

  sobelY(at: number): number {
    const { pixels, stride } = this
    const corners =
      pixels[at + stride - 1] -
      pixels[at - stride - 1] +
      pixels[at + stride + 1] -
      pixels[at - stride + 1]
    return corners + 2 * (pixels[at + stride] - pixels[at - stride])
  }
}
