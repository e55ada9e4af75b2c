import { createIndex } from '@nigh/indexes'
import { type Index, visitRows } from '@nigh/metric-space'
import { euclidean, matrix, type Vector } from '@nigh/vector'
import type { Color } from './color.js'

/** Coerces a colour to the nearest of some, in RGB. Of two that are as near, the first wins. */
export class Palette {
  private readonly colors: readonly Color[]
  private readonly index: Index<Vector>

  constructor(colors: readonly Color[]) {
    this.colors = [...new Map(colors.map((color) => [color.join(), color])).values()]
    this.index = createIndex(euclidean, this.colors)
  }

  nearest(color: Color): Color {
    return this.colors[this.index.nearest(color.map(tidy), 1)[0].id]
  }

  /** Changes three channels a pixel in place. */
  async coerce(channels: Float64Array): Promise<void> {
    for (let i = 0; i < channels.length; i++) channels[i] = tidy(channels[i])
    const found = await this.index.nearestAll(matrix(channels, 3), 1)
    visitRows(found, ({ ids, from }, pixel) => {
      const color = this.colors[ids[from]]
      for (let i = 0; i < 3; i++) channels[3 * pixel + i] = color[i]
    })
  }
}

/** Drops the last digits of a mean, so that its rounding errors do not settle a tie. */
function tidy(channel: number): number {
  return channel + 2 ** 24 - 2 ** 24
}
