import { createIndex } from '@nigh/indexes'
import type { Index } from '@nigh/metric-space'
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
    return this.colors[this.index.nearest(color, 1)[0].id]
  }

  /** Changes three channels a pixel in place. */
  async coerce(channels: Float64Array): Promise<void> {
    const found = await this.index.nearestAll(matrix(channels, 3), 1)
    found.visit?.(({ ids, from }, pixel) => {
      const color = this.colors[ids[from]]
      for (let i = 0; i < 3; i++) channels[3 * pixel + i] = color[i]
    })
  }
}
