import { HALF } from './color.js'
import type { Picture } from './picture.js'
import type { Size } from './scene.js'

/** Some rows of a picture, which may be a draft of a larger view. Its pixels are counted from 0. */
export class Band implements Size {
  readonly width: number
  readonly pixels: Int32Array
  private readonly channels: Uint8Array
  private readonly across: number
  private readonly down: number

  constructor(
    picture: Picture,
    view: Size,
    private readonly top: number,
    readonly height: number,
  ) {
    const { data, width } = picture
    this.width = width
    this.pixels = new Int32Array(data.buffer, 4 * top * width, height * width)
    this.channels = new Uint8Array(data.buffer, 4 * top * width, 4 * height * width)
    this.across = view.width / width
    this.down = view.height / picture.height
  }

  /** Writes where a pixel's centre is in the view. */
  locate(pixel: number, places: Float32Array, at: number): void {
    const row = (pixel / this.width) | 0
    places[at] = (pixel - row * this.width + 0.5) * this.across - 0.5
    places[at + 1] = (this.top + row + 0.5) * this.down - 0.5
  }

  /** Rounds three channels for each pixel. */
  write(colors: Float64Array): void {
    const { channels } = this
    for (let i = 0, at = 0; i < colors.length; i += 3, at += 4) {
      channels[at] = colors[i] + HALF
      channels[at + 1] = colors[i + 1] + HALF
      channels[at + 2] = colors[i + 2] + HALF
    }
  }
}
